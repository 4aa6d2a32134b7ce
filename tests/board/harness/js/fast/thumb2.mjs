// What the Cortex-M33 adds to thumb.mjs, with the cycle counts that rp2350js gives it.
// Floating point, the coprocessors and rare instructions are left out for the interpreter.
import { advanceIt, parseEncoding, signed } from '../encodings.mjs';
import * as alu from './arithmetic.mjs';
import { a, b, R, result, state } from './state.mjs';
import * as thumb from './thumb.mjs';
import * as io from './transfers.mjs';
import * as w from './wasm.mjs';

const PC = R[15];
const ALWAYS = 14;

const KINDS = [io.BYTE, io.HALF, io.WORD, null, io.SIGNED_BYTE, io.SIGNED_HALF];
const SHIFTS = [alu.shiftLeft, alu.shiftRight, alu.shiftRightSigned, alu.rotateRight];
const EXTENSIONS = {
  0: w.extend16,
  1: (x) => w.and(x, 0xffff),
  4: w.extend8,
  5: (x) => w.and(x, 0xff),
};

// By their codes. Only the logical ones take the carry out of their operand's shift.
const LOGICAL = {
  0: w.and,
  1: (x, y) => w.and(x, alu.not(y)),
  2: (x, y) => (x === PC ? y : w.or(x, y)),
  3: (x, y) => (x === PC ? alu.not(y) : w.or(x, alu.not(y))),
  4: w.xor,
};
const ARITHMETIC = {
  8: alu.add,
  10: alu.addWithCarry,
  11: (x, y) => alu.addWithCarry(x, alu.not(y)),
  13: alu.subtract,
  14: (x, y) => alu.subtract(y, x),
};

// As in thumb.mjs. The field f says whether to set the flags, and l whether to load.
const ENCODINGS = [
  // Branches
  ['1011 z0i1 iiiii nnn', branchOnZero],
  ['10111111 00000000', (s) => s.spend(1)],
  ['10111111 iiiiiiii', (s, { i }) => i & 0xf && !s.inItBlock && ifThen(s, i)],
  ['11110 x iiiiiiiiii 11 j 1 j iiiiiiiiiii', (s, fields) => thumb.call(s, fields, 4)],
  ['11110 x iiiiiiiiii 10 j 1 j iiiiiiiiiii', branchFar],
  ['11101000 1101 nnnn 11110000 000h mmmm', branchByTable],

  // Masking interrupts and barriers, which lie among the conditional branches
  ['1111001111101111 1000 dddd 00010000', (s, { d }) => put(s, d, state.primask, 2)],
  ['111100111000 nnnn 10001000 00010000', (s, { n }) => [thumb.restorePrimask(s, n), s.spend(2)]],
  ['1111001110111111 10001111 010x xxxx', (s) => s.spend(2)],
  ['11110 x cccc iiiiii 10 j 0 k iiiiiiiiiii', branchFarIf],

  // Computing
  ['11110 i 0 oooo f nnnn 0 iii dddd iiiiiiii', (s, f) => compute(s, f, expand(f.i))],
  ['1110101 oooo f nnnn 0 iii dddd ii kk mmmm', (s, f) => f.m !== PC && compute(s, f, shift(f))],
  ['11110 i 100000 nnnn 0 iii dddd iiiiiiii', (s, f) => addConstant(s, f, f.i)],
  ['11110 i 101010 nnnn 0 iii dddd iiiiiiii', (s, f) => addConstant(s, f, -f.i)],
  ['11110 i 100100 hhhh 0 iii dddd iiiiiiii', (s, { d, h, i }) => put(s, d, (h << 12) | i)],
  ['11110 0 11u100 nnnn 0 iii dddd ii0 wwwww', extractBits],
  ['11110 0 110110 nnnn 0 iii dddd ii0 hhhhh', insertBits],
  ['11111010 0kkf nnnn 1111 dddd 0000 mmmm', (s, f) => keep(s, f, SHIFTS[f.k](f.n, f.m))],
  ['11111010 0kkk nnnn 1111 dddd 10rr mmmm', extend],
  ['11111010 1011 xxxx 1111 dddd 1000 mmmm', (s, { d, m }) => put(s, d, w.leadingZeros(m))],
  ['11111011 0000 nnnn tttt dddd 000k mmmm', multiply],
  ['11111011 0001 nnnn 1111 dddd 0000 mmmm', multiplyHalves],
  ['11111011 10u0 nnnn tttt dddd 0000 mmmm', multiplyLong],
  ['11111011 10u1 nnnn 1111 dddd 1111 mmmm', divide],

  // Loads and stores
  ['11111000 u101 1111 tttt iiiiiiiiiiii', loadConstant],
  ['1111100k 1kkl nnnn tttt iiiiiiiiiiii', (s, f) => transfer(s, f, w.add(f.n, f.i))],
  ['1111100k 0kkl nnnn tttt 1puw iiiiiiii', (s, f) => transfer(s, f, ...indexing(f, f.i))],
  ['1111100k 0kkl nnnn tttt 000000 ii mmmm', (s, f) => transfer(s, f, scaled(f.n, f.m, f.i))],
  ['1110100 0 10wl nnnn rrrrrrrrrrrrrrrr', (s, f) => transferMany(s, f, true)],
  ['1110100 1 00wl nnnn rrrrrrrrrrrrrrrr', (s, f) => transferMany(s, f, false)],
  // The SDK's spin locks. With one core running, an exclusive store always succeeds.
  ['11101000 1101 nnnn tttt 1111 1100 1111', (s, { t, n }) => io.load(io.BYTE)(s, t, n)],
  ['11101000 1100 nnnn tttt 1111 1000 1111', (s, { t, n }) => io.store(io.BYTE)(s, t, n)],
  ['11101000 1100 nnnn tttt 1111 0100 dddd', storeExclusive],
  ['1110100p u1wl nnnn tttt dddd iiiiiiii', (s, f) => (f.p || f.w) && transferPair(s, f)],
].map(parseEncoding);

/** The code for the instruction at `site`, or something false if it must be interpreted. */
export function translate(site, firstHalf, secondHalf) {
  const code = thumb.translateBy(ENCODINGS, site, firstHalf, secondHalf);
  return code || (site.size === 2 && thumb.translate(site, firstHalf, secondHalf));
}

// The block is translated here, as part of its IT. The code that the page has at each of its
// instructions' own addresses is unconditional, and is never reached from inside a block.
function ifThen(site, firstState) {
  const code = [site.spend(1)];
  let offset = 2;
  for (let itState = firstState; itState; itState = advanceIt(itState)) {
    const inner = site.conditional(offset);
    const condition = alu.CONDITIONS[itState >> 4] ?? [w.isZero(0)];
    code.push(state.itState.set(itState), inner.enter(), inner.bodyIf(condition));
    offset += inner.size;
  }
  return [code, state.itState.set(0), site.jump(site.address + offset)];
}

function branchOnZero(site, { z: ifNot, i, n }) {
  const taken = ifNot ? w.differ(n, 0) : w.isZero(n);
  return [a.set(taken), site.spend(w.add(a, 1)), site.jumpIf(a, site.address + 4 + 2 * i)];
}

function branchFar(site, fields) {
  return [site.spend(3), site.jump(thumb.farTarget(site, fields))];
}

function branchFarIf(site, { x, c, i, j, k }) {
  const distance = 2 * signed((x << 19) | (k << 18) | (j << 17) | i, 20);
  return c < ALWAYS && [site.spend(1), site.jumpIf(alu.CONDITIONS[c], site.address + 4 + distance)];
}

function branchByTable(site, { n, h, m }) {
  const next = site.address + 4;
  const kind = KINDS[h];
  return [
    io.prepareRead(site, scaled(n === PC ? next : n, m, h), kind.size),
    thumb.jumpTo(site, scaled(next, kind.load(a), 1), 3),
  ];
}

function scaled(base, index, places) {
  return w.add(base, w.shiftLeft(index, places));
}

function put(site, register, value, cycles = 1) {
  return register !== PC && [register.set(value), site.spend(cycles)];
}

// The comparisons and tests are written as operations whose answer goes to the PC.
function keep(site, { d, f: setsFlags }, computation) {
  const code = setsFlags ? computation : alu.withoutFlags(computation);
  return [code, d === PC ? [] : d.set(result), site.spend(1)];
}

/** `operand` is a value, and the carry that comes with it if there is one. */
function compute(site, fields, operand) {
  if (!operand) return null;
  const { o, n } = fields;
  const { value, carry } = operand;
  if (o in ARITHMETIC) return keep(site, fields, ARITHMETIC[o](n, value));
  const setCarry = carry === undefined ? [] : alu.carry.set(carry);
  return o in LOGICAL && keep(site, fields, [alu.logical(LOGICAL[o](n, value)), setCarry]);
}

function expand(bits) {
  if (bits < 0x400) return { value: (bits & 0xff) * [1, 0x10001, 0x1000100, 0x1010101][bits >> 8] };
  const value = (0x80 | (bits & 0x7f)) << (32 - (bits >> 7));
  return { value, carry: value >>> 31 };
}

function shift({ m, k: kind, i: count }) {
  if (!count) return kind === 0 && { value: m };
  const value = [w.shiftLeft, w.shiftRight, w.shiftRightSigned, w.rotateRight][kind](m, count);
  return { value, carry: alu.bit(m, kind === 0 ? 32 - count : count - 1) };
}

function addConstant(site, { d, n }, constant) {
  return n !== PC && put(site, d, w.add(n, constant));
}

function extractBits(site, { u: unsigned, n, d, i: lowest, w: widthLessOne }) {
  const atTop = w.shiftLeft(n, 31 - lowest - widthLessOne);
  return put(site, d, (unsigned ? w.shiftRight : w.shiftRightSigned)(atTop, 31 - widthLessOne));
}

function insertBits(site, { n, d, i: lowest, h: highest }) {
  const mask = 2 ** (highest + 1) - 2 ** lowest;
  const inserted = n === PC ? 0 : w.and(w.shiftLeft(n, lowest), mask);
  return put(site, d, w.or(w.and(d, ~mask), inserted));
}

function extend(site, { k, n, d, r, m }) {
  if (!(k in EXTENSIONS)) return null;
  return put(site, d, w.add(n === PC ? 0 : n, EXTENSIONS[k](w.rotateRight(m, 8 * r))));
}

function multiply(site, { k: subtracts, n, m, t, d }) {
  return put(site, d, (subtracts ? w.subtract : w.add)(t === PC ? 0 : t, w.multiply(n, m)), 2);
}

function multiplyHalves(site, { n, m, d }) {
  return put(site, d, w.multiply(w.extend16(n), w.extend16(m)));
}

function multiplyLong(site, { u: unsigned, n, m, t: low, d: high }) {
  const top = (unsigned ? w.multiplyTop : w.multiplyTopSigned)(n, m);
  return [a.set(top), low.set(w.multiply(n, m)), high.set(a), site.spend(2)];
}

function divide(site, { u: unsigned, n, m, d }) {
  // WebAssembly traps on a divisor of 0, and may on one of -1.
  const quotient = (unsigned ? w.divide : w.divideSigned)(n, m);
  return [site.handBackIf(w.below(w.add(m, 1), 2)), d.set(quotient), site.spend(12)];
}

function loadConstant(site, { u: up, t, i }) {
  return transfer(site, { k: 2, l: 1, t }, thumb.constantPool(site) + (up ? i : -i));
}

/** The address, and the code that updates the base afterwards. */
function indexing({ n, p: before, u: up, w: writesBack }, distance) {
  const moved = w.add(n, up ? distance : -distance);
  return [before ? moved : n, writesBack ? n.set(moved) : []];
}

function transfer(site, { k, l: loads, n, t }, address, writeBack = []) {
  const kind = KINDS[k];
  if (!kind || n === PC) return null;
  if (!loads) return kind.store && [io.store(kind)(site, t, address), writeBack];
  if (t !== PC) return [io.load(kind)(site, t, address), writeBack];
  if (kind !== io.WORD) return null;
  return [
    [io.prepareRead(site, address, 4), b.set(w.load32(a)), thumb.checkReturn(site, b)],
    [writeBack, thumb.jumpTo(site, b, 2)],
  ];
}

function storeExclusive(site, { t, n, d: failed }) {
  return [io.store(io.BYTE)(site, t, n), failed.set(0)];
}

function transferPair(site, fields) {
  const { l: loads, n, t, d, i } = fields;
  if (n === PC) return null;
  const [address, writeBack] = indexing(fields, 4 * i);
  const code = loads
    ? [io.prepareRead(site, address, 4), io.loadEach([t, d])]
    : io.storeEach(site, [t, d], address);
  return [code, writeBack, site.spend(3)];
}

function transferMany(site, { w: writesBack, l: loads, n, r }, upwards) {
  const registers = io.listed(r);
  const size = 4 * registers.length;
  const address = upwards ? n : w.subtract(n, size);
  const writeBack = writesBack ? n.set(w.add(n, upwards ? size : -size)) : [];
  const cycles = 1 + registers.length;
  if (!loads) return [io.storeEach(site, registers, address), writeBack, site.spend(cycles)];
  const returns = registers.includes(PC);
  return [
    io.prepareRead(site, address, 4),
    returns ? [b.set(w.load32(a, size - 4)), thumb.checkReturn(site, b)] : [],
    [writeBack, io.loadEach(registers.filter((register) => register !== PC))],
    returns ? thumb.jumpTo(site, b, cycles) : site.spend(cycles),
  ];
}
