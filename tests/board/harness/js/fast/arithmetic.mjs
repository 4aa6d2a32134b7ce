// Code for the Thumb instructions that compute. Each function leaves its answer in `result`.
import { a, b, result, state } from './state.mjs';
import * as w from './wasm.mjs';

const flag = (slot) =>
  Object.assign([...slot], { set: (x) => Object.assign(slot.set(x), { setsFlag: true }) });
const [negative, nonZero, overflow] = [state.negative, state.nonZero, state.overflow].map(flag);
export const carry = flag(state.carry);

/** The same computation, leaving the flags as they were. */
export function withoutFlags(code) {
  if (!Array.isArray(code)) return code;
  return code.setsFlag ? [] : code.map(withoutFlags);
}

export const bit = (word, index) => w.and(w.shiftRight(word, index), 1);

export const not = (x) => w.xor(x, -1);

/** Set N and Z only. */
export const logical = (x) => [result.set(x), negative.set(result), nonZero.set(result)];

export const add = (x, y) => [
  [a.set(x), b.set(y), logical(w.add(a, b))],
  carry.set(w.below(result, a)),
  overflow.set(w.and(w.xor(a, result), w.xor(b, result))),
];

export const subtract = (x, y) => [
  [a.set(x), b.set(y), logical(w.subtract(a, b))],
  carry.set(w.notBelow(a, b)),
  overflow.set(w.and(w.xor(a, result), w.xor(a, b))),
];

export const addWithCarry = (x, y) => [
  [a.set(x), b.set(y), logical(w.add(w.add(a, b), carry))],
  carry.set(w.choose(carry, w.notAbove(result, a), w.below(result, a))),
  overflow.set(w.and(w.xor(a, result), w.xor(b, result))),
];

// Shifts by a constant, where 0 means 32 except to the left.

export const shiftLeftBy = (x, count) => [
  count ? carry.set(bit(x, 32 - count)) : [],
  logical(w.shiftLeft(x, count)),
];

export const shiftRightBy = (x, count) => [
  carry.set(bit(x, (count || 32) - 1)),
  logical(count ? w.shiftRight(x, count) : 0),
];

export const shiftRightSignedBy = (x, count) => [
  carry.set(bit(x, (count || 32) - 1)),
  logical(w.shiftRightSigned(x, count || 31)),
];

// Shifts of `a` by `b`, the low byte of a register. WebAssembly would count modulo 32.

const shiftByRegister = (shifted, lastBitOut) => (x, count) => [
  [a.set(x), b.set(w.and(count, 0xff)), logical(shifted)],
  carry.set(w.choose(b, lastBitOut, carry)),
];
const zeroFrom = (limit, x) => w.choose(w.below(b, limit), x, 0);
const atMost = (limit) => w.choose(w.below(b, limit), b, limit);

export const shiftLeft = shiftByRegister(
  zeroFrom(32, w.shiftLeft(a, b)),
  zeroFrom(33, bit(a, w.subtract(32, b))),
);
export const shiftRight = shiftByRegister(
  zeroFrom(32, w.shiftRight(a, b)),
  zeroFrom(33, bit(a, w.subtract(b, 1))),
);
export const shiftRightSigned = shiftByRegister(
  w.shiftRightSigned(a, atMost(31)),
  bit(a, w.subtract(atMost(32), 1)),
);
export const rotateRight = shiftByRegister(w.rotateRight(a, b), bit(result, 31));

const equal = w.isZero(nonZero);
const less = w.lessSigned(w.xor(negative, overflow), 0);

/** Each is 0 or 1, in the order of their codes: EQ, NE, CS, CC, MI, PL, VS, VC, HI, LS, GE… */
export const CONDITIONS = [
  equal,
  carry,
  w.lessSigned(negative, 0),
  w.lessSigned(overflow, 0),
  w.and(carry, w.isZero(equal)),
  w.isZero(less),
  w.isZero(w.or(less, equal)),
].flatMap((condition) => [condition, w.isZero(condition)]);
