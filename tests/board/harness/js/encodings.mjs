// Tables of Thumb instructions. In a pattern, 0 and 1 must match and each letter names a field.

export const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);

export function parseEncoding([pattern, meaning]) {
  const encoding = { mask: 0, match: 0, fields: new Map(), meaning };
  const symbols = [...pattern.replaceAll(' ', '')];
  if (symbols.length % 16) throw new Error(`${pattern} is not one or two halfwords`);
  symbols.forEach((symbol, index) => {
    const position = 31 - index;
    if ('01'.includes(symbol)) {
      encoding.mask |= 1 << position;
      encoding.match |= Number(symbol) << position;
    } else {
      encoding.fields.set(symbol, [...(encoding.fields.get(symbol) ?? []), position]);
    }
  });
  return encoding;
}

/** The meaning and the fields of the first encoding that matches, or null. */
export function decode(encodings, firstHalf, secondHalf) {
  const bits = (firstHalf << 16) | secondHalf;
  const encoding = encodings.find(({ mask, match }) => (bits & mask) === match);
  if (!encoding) return null;
  const fields = {};
  for (const [letter, positions] of encoding.fields) {
    fields[letter] = positions.reduce((sum, position) => 2 * sum + ((bits >>> position) & 1), 0);
  }
  return { meaning: encoding.meaning, fields };
}

/** The state of an IT block after one more instruction: zero once the block is over. */
export const advanceIt = (state) => (state & 7 ? (state & 0xe0) | ((state << 1) & 0x1f) : 0);
