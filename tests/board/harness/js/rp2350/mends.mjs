// The instructions in CircuitPython that rp2350js 2.0.1 lacks or gets wrong, done properly.
// Each is given the Core, whose PC has already moved on, and its fields, and returns its cycles.
import { decode, parseEncoding } from '../encodings.mjs';
import { DOUBLES, saturate } from './doubles.mjs';

const PC = 15;

// The SIO's registers for pins, by the coprocessor's CRm and then its operation.
const PIN_REGISTERS = { 0: 0x10, 4: 0x30 }; // output, output enable
const [PUT, TOGGLE, SET, CLEAR] = [0x00, 0x18, 0x08, 0x10];
const PIN_OPERATIONS = [PUT, TOGGLE, SET, CLEAR];

const toEven = (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));
const awayFromZero = (x) => Math.sign(x) * Math.round(Math.abs(x));
const ROUNDINGS = [awayFromZero, toEven, Math.ceil, Math.floor];

// A single-precision register's number is split: its low bit is the capital letter's field.
const MENDS = [
  // The GPIO coprocessor
  ['11101110 0oo 0 0000 tttt 0000 000 1 cccc', (core, { o, t, c }) => writePins(core, c, o, t)],
  ['11101110 1oo 0 0000 tttt 0000 000 1 cccc', (core, { o, t, c }) => writePin(core, c, o, t, 1)],
  ['11101100 0100 uuuu tttt 0000 01oo cccc', writePinIf],

  ...DOUBLES,

  // Floating point. Moves go by bits, because JavaScript may change a NaN's.
  ['11101101 uD0l nnnn dddd 101w iiiiiiii', transferFloat],
  ['11101100 1Dwl nnnn dddd 101x iiiiiiii', (core, f) => transferFloats(core, f, true)],
  ['11101101 0Dwl nnnn dddd 101x iiiiiiii', (core, f) => transferFloats(core, f, false)],
  ['11101110 1D110000 dddd 1010 01M0 mmmm', copySingle],
  ['11101110 1D111000 dddd 1010 s1M0 mmmm', fromInteger],
  ['11101110 1D11110s dddd 1010 11M0 mmmm', toInteger],
  ['11101110 1D111o1u dddd 1010 11I0 iiii', convertFixedPoint],
  ['11101110 0D0a nnnn dddd 1010 NpM0 mmmm', multiplyAndAdd],
  ['11101110 000l nnnn tttt 1010 N0010000', moveSingle],
  ['11101100 010l uuuu tttt 1011 00M1 mmmm', moveDouble],
  ['11111110 1D1110rr dddd 1010 01M0 mmmm', (core, f) => round(core, f, ROUNDINGS[f.r])],
  ['11101110 1D110110 dddd 1010 z1M0 mmmm', (core, f) => round(core, f, f.z ? Math.trunc : toEven)],

  // Integers
  ['11111011 1100 nnnn llll hhhh 0000 mmmm', (core, f) => accumulate(core, f, (x) => x | 0)],
  ['11111011 1110 nnnn llll hhhh 0000 mmmm', (core, f) => accumulate(core, f, (x) => x)],
  ['11111011 1110 nnnn llll hhhh 0110 mmmm', accumulateBoth],
  ['11110011 10r0 nnnn 0iii dddd ii0w wwww', saturateUnsigned],
  ['11101010 1100 nnnn 0iii dddd ii00 mmmm', packHalves],
].map(parseEncoding);

const known = new Map();

/** A function that executes this wide instruction on a Core, or null if rp2350js can. */
export function findMend(firstHalf, secondHalf) {
  const bits = (firstHalf << 16) | secondHalf;
  let mend = known.get(bits);
  if (mend === undefined) {
    const found = decode(MENDS, firstHalf, secondHalf);
    mend = found && ((core) => found.meaning(core, found.fields));
    known.set(bits, mend);
  }
  return mend;
}

// A Pico 2 has no pins above 31, so what is written to those is dropped.
function writeSio(core, bank, operation, bits) {
  if (bank in PIN_REGISTERS) core.mcu.sio.writeUint32(PIN_REGISTERS[bank] + operation, bits, 0);
  return 1;
}

function writePins(core, bank, operation, register) {
  return writeSio(core, bank, PIN_OPERATIONS[operation], core.registers[register]);
}

function writePin(core, bank, operation, register, level) {
  const bit = 2 ** core.registers[register] >>> 0;
  if (operation === 0) return writeSio(core, bank, level ? SET : CLEAR, bit);
  return writeSio(core, bank, PIN_OPERATIONS[operation], level ? bit : 0);
}

function writePinIf(core, { o, t, u, c }) {
  return writePin(core, c, o, t, core.registers[u] & 1);
}

function transferFloat({ registers, floatBits, mcu }, { u, D, l, n, d, w, i }) {
  const base = n === PC ? registers[PC] & ~3 : registers[n];
  const address = base + (u ? 4 : -4) * i;
  const first = w ? 2 * d : 2 * d + D;
  for (let word = 0; word <= w; word++) {
    if (l) floatBits[first + word] = mcu.readUint32(address + 4 * word);
    else mcu.writeUint32(address + 4 * word, floatBits[first + word]);
  }
  return 2 + w;
}

function transferFloats({ registers, floatBits, mcu }, { D, w, l, n, d, i: count }, upwards) {
  const start = registers[n] - (upwards ? 0 : 4 * count);
  for (let word = 0; word < count; word++) {
    if (l) floatBits[2 * d + D + word] = mcu.readUint32(start + 4 * word);
    else mcu.writeUint32(start + 4 * word, floatBits[2 * d + D + word]);
  }
  if (w) registers[n] = upwards ? start + 4 * count : start;
  return 1 + count;
}

function copySingle({ floatBits }, { d, D, m, M }) {
  floatBits[2 * d + D] = floatBits[2 * m + M];
  return 1;
}

function fromInteger({ regs, floatBits }, { d, D, m, M, s: signed }) {
  regs.s[2 * d + D] = signed ? floatBits[2 * m + M] | 0 : floatBits[2 * m + M];
  return 1;
}

function toInteger({ regs, floatBits }, { d, D, m, M, s: signed }) {
  floatBits[2 * d + D] = saturate(regs.s[2 * m + M], signed);
  return 1;
}

function convertFixedPoint({ regs, floatBits }, { d, D, o: toFixed, u: unsigned, i, I }) {
  const [at, scale] = [2 * d + D, 2 ** (32 - 2 * i - I)];
  if (toFixed) floatBits[at] = saturate(regs.s[at] * scale, !unsigned);
  else regs.s[at] = (unsigned ? floatBits[at] : floatBits[at] | 0) / scale;
  return 1;
}

function multiplyAndAdd({ regs: { s } }, { d, D, n, N, m, M, a: negatesSum, p: negatesProduct }) {
  const product = Math.fround(s[2 * n + N] * s[2 * m + M]);
  s[2 * d + D] = (negatesSum ? -1 : 1) * s[2 * d + D] + (negatesProduct ? -product : product);
  return 3;
}

function moveSingle({ registers, floatBits }, { l, n, N, t }) {
  if (l) registers[t] = floatBits[2 * n + N];
  else floatBits[2 * n + N] = registers[t];
  return 1;
}

function moveDouble(core, { l, u, t, m }) {
  return moveSingle(core, { l, n: m, N: 0, t }) + moveSingle(core, { l, n: m, N: 1, t: u });
}

function round({ regs: { s } }, { d, D, m, M }, rounding) {
  s[2 * d + D] = rounding(s[2 * m + M]);
  return 1;
}

function writeLong(registers, low, high, value) {
  registers[low] = Number(BigInt.asUintN(32, value));
  registers[high] = Number(BigInt.asUintN(32, value >> 32n));
  return 2;
}

function accumulate({ registers: r }, { n, m, l, h }, read) {
  const product = BigInt(read(r[n])) * BigInt(read(r[m]));
  return writeLong(r, l, h, product + (BigInt(r[h]) << 32n) + BigInt(r[l]));
}

function accumulateBoth({ registers: r }, { n, m, l, h }) {
  return writeLong(r, l, h, BigInt(r[n]) * BigInt(r[m]) + BigInt(r[h]) + BigInt(r[l]));
}

function saturateUnsigned({ registers }, { r: right, n, d, i, w }) {
  const shifted = right ? registers[n] >> i : registers[n] << i;
  registers[d] = Math.min(Math.max(shifted, 0), 2 ** w - 1);
  return 1;
}

function packHalves({ registers }, { n, d, m, i }) {
  registers[d] = (registers[n] & 0xffff) | ((registers[m] << i) & 0xffff0000);
  return 1;
}
