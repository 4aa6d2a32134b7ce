// Answers each line of JSON on stdin, `[request, arguments]`, with one on stdout.
// Emulated time moves only during `run`.
import { createInterface } from 'node:readline';
import { Board } from './board.mjs';
import { MILLISECOND } from './units.mjs';

const decode = (text) => Buffer.from(text, 'base64');
const encode = (bytes) => Buffer.from(bytes).toString('base64');

let board;

const requests = {
  power_on({ rom, flash, ...options }) {
    board = new Board({ rom: rom && decode(rom), flash: decode(flash), ...options });
  },

  run({ toMs, stopOnPort }) {
    // Strictly past `toMs`, so that rounding never leaves Python waiting for a time just ahead.
    board.runTo(Math.floor(toMs * MILLISECOND) + 1, stopOnPort);
    return {
      ms: board.chip.now / MILLISECOND,
      busy_ms: board.chip.busyTime / MILLISECOND,
      display_ms: (board.display?.log.lastByteTime ?? 0) / MILLISECOND,
      resets: board.resets,
      packets: board.usb.received.splice(0),
      power_lost: board.flashChip.powerLost,
      fault: board.chip.fault,
    };
  },

  plan_edges({ pin, edges }) {
    const timed = edges.map(([ms, level]) => ({ time: Math.round(ms * MILLISECOND), level }));
    board.buttons.plan(pin, timed);
  },

  screen() {
    const { width, height, rgb } = board.display.picture();
    return { size: [width, height], rgb: encode(rgb) };
  },
  take_draws: () => board.display.log.takeDraws(),
  display_commands: () => board.display.log.commands,

  take_audio: () => board.audio?.take() ?? [[], []],

  pin: ({ pin }) => board.chip.driveOf(pin),

  write: ({ port, data }) => board.usb.write(port, decode(data)),
  set_reading: ({ port, reading }) => board.usb.setReading(port, reading),
  set_connected: ({ port, connected }) => board.usb.setConnected(port, connected),

  flash: () => encode(board.memory.flash),
  take_flash_ops: () => board.flashChip.operations.splice(0),
  cut_after: ({ count, torn }) => board.flashChip.cutAfter(count, torn),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, options] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(requests[name](options) ?? null)}\n`);
}
