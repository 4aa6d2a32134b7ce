// Turns one Thumb instruction into WebAssembly, with the cycle count that rp2040js gives it.
// Rare instructions, and those that involve exceptions, are left out for the interpreter.
import { decode, parseEncoding, signed } from '../encodings.mjs';
import * as alu from './arithmetic.mjs';
import { a, b, R, result, state } from './state.mjs';
import * as io from './transfers.mjs';
import * as w from './wasm.mjs';

const [SP, LR, PC] = R.slice(13);
const THUMB_BIT = 1;
const FIRST_EXCEPTION_RETURN = 0xf0000000;

// The fields d, n, m and t are register numbers, and arrive as the registers. `s` is the Site: see
// page.mjs.
const ENCODINGS = [
  // Shift, add, subtract, move and compare
  ['00000 iiiii mmm ddd', (s, { d, m, i }) => keep(s, d, alu.shiftLeftBy(m, i))],
  ['00001 iiiii mmm ddd', (s, { d, m, i }) => keep(s, d, alu.shiftRightBy(m, i))],
  ['00010 iiiii mmm ddd', (s, { d, m, i }) => keep(s, d, alu.shiftRightSignedBy(m, i))],
  ['0001100 mmm nnn ddd', (s, { d, n, m }) => keep(s, d, alu.add(n, m))],
  ['0001101 mmm nnn ddd', (s, { d, n, m }) => keep(s, d, alu.subtract(n, m))],
  ['0001110 iii nnn ddd', (s, { d, n, i }) => keep(s, d, alu.add(n, i))],
  ['0001111 iii nnn ddd', (s, { d, n, i }) => keep(s, d, alu.subtract(n, i))],
  ['00100 ddd iiiiiiii', (s, { d, i }) => keep(s, d, alu.logical(i))],
  ['00101 nnn iiiiiiii', (s, { n, i }) => test(s, alu.subtract(n, i))],
  ['00110 ddd iiiiiiii', (s, { d, i }) => keep(s, d, alu.add(d, i))],
  ['00111 ddd iiiiiiii', (s, { d, i }) => keep(s, d, alu.subtract(d, i))],

  // Two low registers
  ['0100000000 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(w.and(d, m)))],
  ['0100000001 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(w.xor(d, m)))],
  ['0100000010 mmm ddd', (s, { d, m }) => keep(s, d, alu.shiftLeft(d, m))],
  ['0100000011 mmm ddd', (s, { d, m }) => keep(s, d, alu.shiftRight(d, m))],
  ['0100000100 mmm ddd', (s, { d, m }) => keep(s, d, alu.shiftRightSigned(d, m))],
  ['0100000101 mmm ddd', (s, { d, m }) => keep(s, d, alu.addWithCarry(d, m))],
  ['0100000110 mmm ddd', (s, { d, m }) => keep(s, d, alu.addWithCarry(d, alu.not(m)))],
  ['0100000111 mmm ddd', (s, { d, m }) => keep(s, d, alu.rotateRight(d, m))],
  ['0100001000 mmm nnn', (s, { n, m }) => test(s, alu.logical(w.and(n, m)))],
  ['0100001001 mmm ddd', (s, { d, m }) => keep(s, d, alu.subtract(0, m))],
  ['0100001010 mmm nnn', (s, { n, m }) => test(s, alu.subtract(n, m))],
  ['0100001011 mmm nnn', (s, { n, m }) => test(s, alu.add(n, m))],
  ['0100001100 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(w.or(d, m)))],
  ['0100001101 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(w.multiply(d, m)))],
  ['0100001110 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(w.and(d, alu.not(m))))],
  ['0100001111 mmm ddd', (s, { d, m }) => keep(s, d, alu.logical(alu.not(m)))],
  ['1011001000 mmm ddd', (s, { d, m }) => move(s, d, w.extend16(m))],
  ['1011001001 mmm ddd', (s, { d, m }) => move(s, d, w.extend8(m))],
  ['1011001010 mmm ddd', (s, { d, m }) => move(s, d, w.and(m, 0xffff))],
  ['1011001011 mmm ddd', (s, { d, m }) => move(s, d, w.and(m, 0xff))],
  ['1011101000 mmm ddd', (s, { d, m }) => move(s, d, w.rotateRight(swapBytes(m), 16))],
  ['1011101001 mmm ddd', (s, { d, m }) => move(s, d, swapBytes(m))],

  // Any registers, and addresses
  ['01000100 d mmmm ddd', (s, { d, m }) => move(s, d, w.add(read(s, d), read(s, m)))],
  ['01000101 n mmmm nnn', (s, { n, m }) => n !== PC && m !== PC && test(s, alu.subtract(n, m))],
  ['01000110 d mmmm ddd', (s, { d, m }) => move(s, d, read(s, m))],
  ['10100 ddd iiiiiiii', (s, { d, i }) => move(s, d, constantPool(s) + 4 * i)],
  ['10101 ddd iiiiiiii', (s, { d, i }) => move(s, d, w.add(SP, 4 * i))],
  ['101100000 iiiiiii', (s, { i }) => move(s, SP, w.add(SP, 4 * i))],
  ['101100001 iiiiiii', (s, { i }) => move(s, SP, w.subtract(SP, 4 * i))],

  // Loads and stores
  ['01001 ddd iiiiiiii', (s, { d, i }) => io.loadConstant(s, d, constantPool(s) + 4 * i)],
  ['0101000 mmm nnn ddd', indexed(io.store, io.WORD)],
  ['0101001 mmm nnn ddd', indexed(io.store, io.HALF)],
  ['0101010 mmm nnn ddd', indexed(io.store, io.BYTE)],
  ['0101011 mmm nnn ddd', indexed(io.load, io.SIGNED_BYTE)],
  ['0101100 mmm nnn ddd', indexed(io.load, io.WORD)],
  ['0101101 mmm nnn ddd', indexed(io.load, io.HALF)],
  ['0101110 mmm nnn ddd', indexed(io.load, io.BYTE)],
  ['0101111 mmm nnn ddd', indexed(io.load, io.SIGNED_HALF)],
  ['01100 iiiii nnn ddd', offset(io.store, io.WORD)],
  ['01101 iiiii nnn ddd', offset(io.load, io.WORD)],
  ['01110 iiiii nnn ddd', offset(io.store, io.BYTE)],
  ['01111 iiiii nnn ddd', offset(io.load, io.BYTE)],
  ['10000 iiiii nnn ddd', offset(io.store, io.HALF)],
  ['10001 iiiii nnn ddd', offset(io.load, io.HALF)],
  ['10010 ddd iiiiiiii', offset(io.store, io.WORD)],
  ['10011 ddd iiiiiiii', offset(io.load, io.WORD)],
  ['1011010 x rrrrrrrr', (s, { x, r }) => push(s, io.listed(r), x)],
  ['1011110 x rrrrrrrr', (s, { x, r }) => pop(s, io.listed(r), x)],
  ['11000 nnn rrrrrrrr', (s, { n, r }) => storeMany(s, n, io.listed(r))],
  ['11001 nnn rrrrrrrr', (s, { n, r }) => loadMany(s, n, io.listed(r))],

  // Branches
  ['1101 cccc iiiiiiii', (s, { c, i }) => branchIf(s, alu.CONDITIONS[c], 2 * signed(i, 8))],
  ['11100 iiiiiiiiiii', (s, { i }) => [s.spend(2), s.jump(s.address + 4 + 2 * signed(i, 11))]],
  ['010001110 mmmm 000', (s, { m }) => m !== PC && [checkReturn(s, m), jumpTo(s, m, 2)]],
  ['010001111 mmmm 000', (s, { m }) => m !== PC && m !== LR && [link(s, 2), jumpTo(s, m, 2)]],
  ['11110 x iiiiiiiiii 11 j 1 j iiiiiiiiiii', call],

  // Masking interrupts, barriers and NOP
  ['1011011001110010', (s) => move(s, state.primask, 1)],
  ['1011011001100010', (s) => [s.handBackIf(state.interruptPending), move(s, state.primask, 0)]],
  ['1111001111101111 10000 ddd 00010000', (s, { d }) => system(s, d.set(state.primask))],
  ['1111001110000 nnn 10001000 00010000', (s, { n }) => system(s, restorePrimask(s, n))],
  ['1111001110111111 10001111 010x xxxx', (s) => system(s, [])],
  ['1011111100000000', (s) => s.spend(1)],
].map(parseEncoding);

/** The code for the instruction at `site`, or something false if it must be interpreted. */
export function translate(site, firstHalf, secondHalf) {
  return translateBy(ENCODINGS, site, firstHalf, secondHalf);
}

export function translateBy(encodings, site, firstHalf, secondHalf) {
  const found = decode(encodings, firstHalf, secondHalf);
  if (!found) return null;
  const { meaning, fields } = found;
  for (const letter of 'dnmt') if (letter in fields) fields[letter] = R[fields[letter]];
  return meaning(site, fields);
}

function test(site, computation) {
  return [computation, site.spend(1)];
}

function keep(site, register, computation) {
  const code = site.inItBlock ? alu.withoutFlags(computation) : computation;
  return [code, register.set(result), site.spend(1)];
}

function read(site, register) {
  return register === PC ? site.address + 4 : register;
}

function move(site, register, value) {
  if (register === PC) return jumpTo(site, value, 2);
  return [register.set(register === SP ? w.and(value, ~3) : value), site.spend(1)];
}

function swapBytes(halves) {
  return w.or(w.and(w.shiftLeft(halves, 8), 0xff00ff00), w.and(w.shiftRight(halves, 8), 0xff00ff));
}

export function constantPool(site) {
  return (site.address & ~3) + 4;
}

function indexed(transfer, kind) {
  return (site, { d, n, m }) => transfer(kind)(site, d, w.add(n, m));
}

function offset(transfer, kind) {
  return (site, { d, n = SP, i }) => transfer(kind)(site, d, w.add(n, kind.size * i));
}

function push(site, registers, withLink) {
  const all = withLink ? [...registers, LR] : registers;
  const top = w.subtract(SP, 4 * all.length);
  // rp2040js charges nothing for pushing the link register.
  return [io.storeEach(site, all, top), SP.set(top), site.spend(1 + registers.length)];
}

function pop(site, registers, andReturn) {
  const size = 4 * registers.length;
  const cycles = 1 + registers.length;
  return [
    io.prepareRead(site, SP, 4),
    andReturn ? [b.set(w.load32(a, size)), checkReturn(site, b)] : [],
    io.loadEach(registers),
    SP.set(w.add(SP, size + 4 * andReturn)),
    andReturn ? jumpTo(site, b, cycles + 2) : site.spend(cycles),
  ];
}

function storeMany(site, base, registers) {
  return [io.storeEach(site, registers, base), stepOver(site, base, registers)];
}

function loadMany(site, base, registers) {
  return [io.prepareRead(site, base, 4), io.loadEach(registers), stepOver(site, base, registers)];
}

function stepOver(site, base, registers) {
  return [
    registers.includes(base) ? [] : base.set(w.add(base, 4 * registers.length)),
    site.spend(1 + registers.length),
  ];
}

function branchIf(site, condition, distance) {
  if (!condition) return null;
  return [a.set(condition), site.spend(w.add(a, 1)), site.jumpIf(a, site.address + 4 + distance)];
}

export function checkReturn(site, target) {
  return site.handBackIf(w.notBelow(target, FIRST_EXCEPTION_RETURN));
}

export function jumpTo(site, target, cycles) {
  return [site.spend(cycles), site.jump(w.and(target, ~THUMB_BIT))];
}

function link(site, instructionSize) {
  const back = (site.address + instructionSize) | THUMB_BIT;
  return [site.handBackIf(state.watchingCalls), LR.set(back)];
}

export function farTarget(site, { x: backwards, j, i }) {
  const highBits = (backwards << 2) | (backwards ? j : j ^ 0b11);
  return site.address + 4 + 2 * signed((highBits << 21) | i, 24);
}

export function call(site, fields, cycles = 3) {
  return [link(site, 4), site.spend(cycles), site.jump(farTarget(site, fields))];
}

export function restorePrimask(site, register) {
  return [site.handBackIf(state.interruptPending), state.primask.set(w.and(register, 1))];
}

function system(site, code) {
  return [code, site.spend(3)];
}
