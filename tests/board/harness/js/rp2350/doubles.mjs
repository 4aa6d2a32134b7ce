// The double-precision coprocessor, which in rp2350js has other instructions than the RP2350's.
//
// The SDK works it in fixed sequences: write the operands X and Y, take some steps, and read the
// answer with an instruction that says which operation it was. So the steps do nothing here, and
// the whole operation is done at the read.

const PC = 15;
const words = new Uint32Array(2);
const double = new Float64Array(words.buffer);
const single = new Float32Array(words.buffer);

// By the instruction's first operation code.
const ANSWERS = {
  1: (x, y) => x + y,
  3: (x, y) => x - y,
  5: (x, y) => x * y,
  7: (x, y) => x / y,
  9: (x) => Math.sqrt(x),
};
const [WRITE_DOUBLE, WRITE_UNSIGNED, WRITE_SIGNED, WRITE_TO_CONVERT] = [1, 6, 7, 8];

/** In the form of the table in mends.mjs. */
export const DOUBLES = [
  ['11101100 0100 uuuu tttt 0100 oooo cccc', writeOperand],
  ['11101110 xxxx 0000 0000 0100 xxx0 xxxx', () => 1],
  ['11101100 0101 uuuu tttt 0100 oooo cccc', readDouble],
  ['111x1110 0001 0000 tttt 0100 0011 0000', readStatus],
  ['11101110 0001 0000 tttt 0100 1011 0010', readSingle],
  ['11101110 0001 0000 tttt 0100 00u1 0011', readInteger],
  ['111x 11xx xxxxxxxx xxxx 010x xxxxxxxx', refuse],
];

function writeOperand({ registers, operands }, { u, t, o, c: which }) {
  words.set([registers[t], registers[u]]);
  if (o === WRITE_DOUBLE) operands[which] = double[0];
  if (o === WRITE_TO_CONVERT) operands[0] = double[0];
  // An integer is converted by a subtraction.
  if (o === WRITE_UNSIGNED) operands.set([registers[t], 0]);
  if (o === WRITE_SIGNED) operands.set([registers[t] | 0, 0]);
  return 1;
}

function readDouble({ registers, operands }, { u, t, o }) {
  double[0] = ANSWERS[o]?.(...operands) ?? 0;
  [registers[t], registers[u]] = words;
  return 1;
}

// N says that an interrupted sequence must be saved, which the Core does at every interrupt.
function readStatus({ registers, regs, operands: [x, y] }, { t }) {
  const unordered = Number.isNaN(x) || Number.isNaN(y);
  if (t === PC) regs.setNZCV(false, x === y, unordered || x >= y, unordered);
  else registers[t] = 0;
  return 1;
}

function readSingle({ registers, operands }, { t }) {
  single[0] = operands[0];
  registers[t] = words[0];
  return 1;
}

function readInteger({ registers, operands }, { t, u: unsigned }) {
  registers[t] = saturate(operands[0], !unsigned);
  return 1;
}

/** To the range of a 32-bit integer. */
export function saturate(number, signed) {
  const least = signed ? -(2 ** 31) : 0;
  return Math.min(Math.max(number, least), least + 2 ** 32 - 1);
}

function refuse(core) {
  const address = (core.PC - 4).toString(16);
  core.onFault(`the double-precision instruction at 0x${address} is not emulated`);
  return 1;
}
