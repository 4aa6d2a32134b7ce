// Code for loads and stores. Anything but an aligned access to plain memory is handed back to
// the interpreter before the instruction has changed anything.
import * as memory from '../memory.mjs';
import { a, R } from './state.mjs';
import * as w from './wasm.mjs';

export const WORD = { size: 4, load: w.load32, store: w.store32 };
export const HALF = { size: 2, load: w.load16, store: w.store16 };
export const BYTE = { size: 1, load: w.load8, store: w.store8 };
export const SIGNED_HALF = { size: 2, load: w.load16Signed };
export const SIGNED_BYTE = { size: 1, load: w.load8Signed };

const SRAM = memory.locate(memory.SRAM_START);
const TRANSFER_CYCLES = 2;

/** The code for what `locate` computes. */
export const located = (address) =>
  w.or(
    w.and(w.shiftRight(address, memory.WINDOW_SHIFT), memory.WINDOW_BITS),
    w.and(address, memory.OFFSET_BITS),
  );

/** Leave in `a` the place to read `address` from. */
export const prepareRead = (site, address, size) => [
  a.set(address),
  site.handBackIf(w.and(a, memory.OUTSIDE_WINDOWS | (size - 1))),
  a.set(located(a)),
];

/** Leave in `a` the offset into SRAM for `count` items of `size` bytes. */
function prepareWrite(site, address, size, count) {
  // Rotating sends a misaligned address's low bits to the top, so one comparison tests both.
  const index = w.rotateRight(a, Math.log2(size));
  return [
    a.set(w.subtract(address, memory.SRAM_START)),
    site.handBackIf(w.below(site.sramSize / size - count, index)),
  ];
}

export const load = (kind) => (site, register, address) => [
  prepareRead(site, address, kind.size),
  register.set(kind.load(a)),
  site.spend(TRANSFER_CYCLES),
];

export const store = (kind) => (site, register, address) => [
  prepareWrite(site, address, kind.size, 1),
  kind.store(a, register, SRAM),
  site.spend(TRANSFER_CYCLES),
];

export const loadConstant = (site, register, address) => [
  register.set(w.load32(0, memory.locate(address))),
  site.spend(TRANSFER_CYCLES),
];

/** The registers whose bits are set in `mask`. */
export const listed = (mask) => R.filter((_, index) => mask & (1 << index));

/** Follows `prepareRead`. */
export const loadEach = (registers) => registers.map((r, i) => r.set(w.load32(a, 4 * i)));

export const storeEach = (site, registers, address) => [
  prepareWrite(site, address, 4, registers.length),
  registers.map((register, i) => w.store32(a, register, SRAM + 4 * i)),
];
