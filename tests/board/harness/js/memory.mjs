// The ROM, flash and SRAM. They belong to the board, not the chip, because they outlast a reset.
//
// All three lie in one WebAssembly memory, where translated code can reach them. Each has a
// 4 MiB window there, chosen by the top digit of its address.

export const FLASH_START = 0x10000000;
export const SRAM_START = 0x20000000;

export const WINDOW_SHIFT = 6;
export const WINDOW_BITS = 0xc00000;
export const OFFSET_BITS = 0x3fffff;
export const WINDOWS_END = 0x1000000;
/** An address with any of these bits set is in no window. */
export const OUTSIDE_WINDOWS = ~((WINDOW_BITS << WINDOW_SHIFT) | OFFSET_BITS);

export const REGISTER_COUNT = 16;

const WASM_PAGE_SIZE = 0x10000;

/** Where `address` lies in the WebAssembly memory. */
export function locate(address) {
  return ((address >>> WINDOW_SHIFT) & WINDOW_BITS) | (address & OFFSET_BITS);
}

/** The same bytes, as another kind of typed array. */
export function recast(bytes, Type) {
  return new Type(bytes.buffer, bytes.byteOffset, bytes.length / Type.BYTES_PER_ELEMENT);
}

export function viewOf(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export class Memory {
  constructor(rom, flash, sramSize) {
    // One page more than the windows need, for the registers.
    this.wasm = new WebAssembly.Memory({ initial: WINDOWS_END / WASM_PAGE_SIZE + 1 });
    // rp2040js reads all ones where there is nothing.
    const windows = new Uint8Array(this.wasm.buffer, 0, WINDOWS_END).fill(0xff);
    const region = (start, size) => windows.subarray(locate(start), locate(start) + size).fill(0);
    this.rom = region(0, rom.length);
    this.flash = region(FLASH_START, flash.length);
    this.sram = region(SRAM_START, sramSize);
    this.rom.set(rom);
    this.flash.set(flash);
  }

  /** The core's registers, zeroed as at a reset. */
  freshRegisters() {
    return new Uint32Array(this.wasm.buffer, WINDOWS_END, REGISTER_COUNT).fill(0);
  }
}
