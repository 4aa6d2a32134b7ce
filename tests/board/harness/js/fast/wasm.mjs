// Just enough of a WebAssembly assembler. Code is a nested array of bytes, built by calling
// these functions as one would write an expression; a plain number stands for a constant.

const I32 = 0x7f;
const NO_RESULT = 0x40;
const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const Section = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const Kind = { function: 0, table: 1, memory: 2 };

function unsigned(number) {
  const bytes = [];
  for (; number > 0x7f; number >>>= 7) bytes.push(0x80 | (number & 0x7f));
  bytes.push(number);
  return bytes;
}

function constant(number) {
  const bytes = [0x41];
  for (number |= 0; number < -0x40 || number > 0x3f; number >>= 7) {
    bytes.push(0x80 | (number & 0x7f));
  }
  bytes.push(number & 0x7f);
  return bytes;
}

const value = (operand) => (typeof operand === 'number' ? constant(operand) : operand);
const unary = (opcode) => (a) => [value(a), opcode];
const binary = (opcode) => (a, b) => [value(a), value(b), opcode];
const loader = (opcode) => (address, offset = 0) => [value(address), opcode, 0, unsigned(offset)];
const storer = (opcode) => (address, item, offset = 0) => [
  [value(address), value(item)],
  [opcode, 0, unsigned(offset)],
];

export const isZero = unary(0x45);
export const differ = binary(0x47);
export const lessSigned = binary(0x48);
export const below = binary(0x49);
export const atMostSigned = binary(0x4c);
export const notAbove = binary(0x4d);
export const notBelow = binary(0x4f);
export const leadingZeros = unary(0x67);
export const add = binary(0x6a);
export const subtract = binary(0x6b);
export const multiply = binary(0x6c);
export const divideSigned = binary(0x6d);
export const divide = binary(0x6e);
export const and = binary(0x71);
export const or = binary(0x72);
export const xor = binary(0x73);
export const shiftLeft = binary(0x74);
export const shiftRightSigned = binary(0x75);
export const shiftRight = binary(0x76);
export const rotateRight = binary(0x78);
export const extend8 = unary(0xc0);
export const extend16 = unary(0xc1);
export const choose = (condition, yes, no) => [value(yes), value(no), value(condition), 0x1b];

// The top word of a 64-bit product.
const productTop = (widen) => (a, b) => [
  [value(a), widen, value(b), widen, 0x7e],
  [0x42, 32, 0x88, 0xa7],
];
export const multiplyTopSigned = productTop(0xac);
export const multiplyTop = productTop(0xad);

export const load32 = loader(0x28);
export const load8Signed = loader(0x2c);
export const load8 = loader(0x2d);
export const load16Signed = loader(0x2e);
export const load16 = loader(0x2f);
export const store32 = storer(0x36);
export const store8 = storer(0x3a);
export const store16 = storer(0x3b);

/** A local variable: code that reads it, with a method that makes code to write it. */
export function local(index) {
  return Object.assign([0x20, index], { set: (item) => [value(item), 0x21, index] });
}

/** Like `local`, for a word at a fixed place in memory. */
export function word(address) {
  return Object.assign(load32(0, address), { set: (item) => store32(0, item, address) });
}

// A branch names its target by how many blocks and loops lie between them.
export const BLOCK = [0x02, NO_RESULT];
export const LOOP = [0x03, NO_RESULT];
export const when = (condition) => [condition, 0x04, NO_RESULT];
export const ELSE = 0x05;
export const END = 0x0b;
export const branchIf = (condition, depth) => [value(condition), 0x0d, unsigned(depth)];
export const branch = (depth) => [0x0c, unsigned(depth)];
export const branchByIndex = (index, depths, otherwise) => [
  [index, 0x0e, unsigned(depths.length)],
  [depths.map(unsigned), unsigned(otherwise)],
];
export const callHelper = (argument) => [argument, 0x10, 0];
export const callFromTable = (index, argument) => [argument, index, 0x11, 0, 0];

/**
 * Make a function from an integer, its local 0, to an integer. It may be given a `table` of such
 * functions to call, and a `helper` of the same type in JavaScript.
 */
export function compile(code, localCount, { memory, table, helper }) {
  const text = (name) => sized([...Buffer.from(name)]);
  const section = (id, ...items) => [id, sized([items.length, items])];
  const imports = [[text('env'), text('memory'), Kind.memory, 0, 0]];
  if (table) imports.push([text('env'), text('table'), Kind.table, FUNCTION_REFERENCE, 0, 0]);
  if (helper) imports.push([text('env'), text('helper'), Kind.function, 0]);
  const bytes = flatten([
    HEADER,
    section(Section.type, [FUNCTION_TYPE, 1, I32, 1, I32]),
    section(Section.import, ...imports),
    section(Section.function, 0),
    section(Section.export, [text('run'), Kind.function, helper ? 1 : 0]),
    section(Section.code, sized([1, localCount, I32, code, END])),
  ]);
  const module = new WebAssembly.Module(bytes);
  return new WebAssembly.Instance(module, { env: { memory, table, helper } }).exports.run;
}

function sized(code) {
  const bytes = flatten(code);
  return [unsigned(bytes.length), bytes];
}

// Array's own `flat` would take longer than compiling the result does.
const scratch = new Uint8Array(1 << 20);

function flatten(code) {
  return scratch.slice(0, append(code, 0));
}

function append(code, at) {
  if (code instanceof Uint8Array) {
    scratch.set(code, at);
    return at + code.length;
  }
  for (let i = 0; i < code.length; i++) {
    const item = code[i];
    if (typeof item === 'number') scratch[at++] = item;
    else at = append(item, at);
  }
  return at;
}
