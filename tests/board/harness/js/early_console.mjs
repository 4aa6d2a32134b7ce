// CircuitPython starts code.py before it answers the USB host, so no PC ever sees the line
// "code.py output:", or an error that comes at once. A test wants both. Until the console is
// open, this reads the text out of the calls that print it.

// The image has no symbols, so the printing routine is known by the first thing it is given.
const FIRST_TEXT = Buffer.from('\x1b[2K\x1b[0G');

export function tapConsole(chip, onText) {
  const { core } = chip;
  let printer = null;
  chip.watchCalls(() => {
    const [address, length] = core.registers;
    const text = () => Buffer.alloc(length).map((_, i) => chip.peek(address + i));
    if (printer === null && length === FIRST_TEXT.length && FIRST_TEXT.equals(text())) {
      printer = core.PC;
    }
    if (core.PC === printer) onText(text());
  });
}
