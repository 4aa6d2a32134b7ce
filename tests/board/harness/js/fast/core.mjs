// A core that translates the firmware to WebAssembly as it warms up, and keeps the emulator's time.
//
// Translated code touches only registers and plain memory, and stops at the instruction where
// an alarm falls due. Peripherals and exceptions are left to the emulator, one instruction at a
// time. So no part of the chip can tell the cores apart.
import { locate, OUTSIDE_WINDOWS, WINDOWS_END } from '../memory.mjs';
import { OVERHANG, PAGE_BITS, PAGE_SIZE, translatePage } from './page.mjs';
import { HAND_BACK, LOCAL_COUNT, pc, Slot } from './state.mjs';
import { translate as thumb } from './thumb.mjs';
import { translate as thumb2 } from './thumb2.mjs';
import { located } from './transfers.mjs';
import * as w from './wasm.mjs';

const PAGE_COUNT = WINDOWS_END / PAGE_SIZE;
/** A page is translated once this many of its instructions have been interpreted. */
const HOT = 2000;
const MOST_CYCLES = 2 ** 24;

// Runs page after page, until one jumps outside plain memory or hands back more than a shortcut.
const DISPATCHER = [
  [w.BLOCK, w.LOOP],
  [w.when(w.and(pc, HAND_BACK)), pc.set(w.callHelper(pc)), w.END],
  w.branchIf(w.and(pc, OUTSIDE_WINDOWS | HAND_BACK), 1),
  pc.set(w.callFromTable(w.shiftRight(located(pc), PAGE_BITS), pc)),
  [w.branch(0), w.END, w.END, pc],
];
const UNTRANSLATED = w.or(pc, HAND_BACK);

export class FastCore {
  constructor({ wasm: memory, sram }) {
    this.sramSize = sram.length;
    this.memory = memory;
    this.slots = new Int32Array(memory.buffer, WINDOWS_END);
    this.halfwords = new Uint16Array(memory.buffer);
    this.heat = new Uint16Array(PAGE_COUNT);
    this.sources = new Map();
    this.table = new WebAssembly.Table({ element: 'anyfunc', initial: 0 });
    this.table.grow(PAGE_COUNT, w.compile(UNTRANSLATED, 0, { memory }));
    const helper = (handedBack) => this.#tryShortcut(handedBack);
    this.dispatch = w.compile(DISPATCHER, 0, { memory, table: this.table, helper });
    // What `cyclesLeft` was when the clock last caught up with it.
    this.cyclesLeftAtTick = 0;
  }

  attach(chip) {
    this.chip = chip;
    this.shortcut = chip.shortcut(this.slots);
  }

  /** Execute until the core sleeps or something sets `chip.paused`. */
  run() {
    const { chip } = this;
    const { core, cycle } = chip;
    const { clock } = chip.mcu;
    while (!core.waiting && !chip.paused) {
      const allowed = Math.min(Math.ceil(clock.nanosToNextAlarm / cycle), MOST_CYCLES);
      if (allowed > 0 && !core.interruptsUpdated && !core.itState) {
        this.#runTranslated(allowed);
        this.#catchUpClock();
        if (this.slots[Slot.cyclesLeft] <= 0) continue;
      }
      this.#warm(core.PC & ~1);
      clock.tick(core.executeInstruction() * cycle);
    }
  }

  /** No instruction starts once `allowed` cycles have been used. */
  #runTranslated(allowed) {
    const { chip, slots } = this;
    const { core } = chip;
    slots[Slot.negative] = core.N ? -1 : 0;
    slots[Slot.nonZero] = core.Z ? 0 : 1;
    slots[Slot.carry] = core.C ? 1 : 0;
    slots[Slot.overflow] = core.V ? -1 : 0;
    slots[Slot.primask] = core.PM ? 1 : 0;
    slots[Slot.interruptPending] = chip.interruptPending || chip.exceptionPending ? 1 : 0;
    slots[Slot.watchingCalls] = chip.watchingCalls ? 1 : 0;
    slots[Slot.cyclesLeft] = this.cyclesLeftAtTick = allowed;

    core.PC = this.dispatch(core.PC & ~1) & ~HAND_BACK;

    core.N = slots[Slot.negative] < 0;
    core.Z = slots[Slot.nonZero] === 0;
    core.C = slots[Slot.carry] !== 0;
    core.V = slots[Slot.overflow] < 0;
    core.PM = slots[Slot.primask] !== 0;
    if (slots[Slot.itState]) core.itState = slots[Slot.itState];
    slots[Slot.itState] = 0;
  }

  #catchUpClock() {
    const left = this.slots[Slot.cyclesLeft];
    this.chip.mcu.clock.tick((this.cyclesLeftAtTick - left) * this.chip.cycle);
    this.cyclesLeftAtTick = left;
  }

  /** Returns the address to go on from, or `handedBack` again if the interpreter is needed. */
  #tryShortcut(handedBack) {
    if (this.slots[Slot.cyclesLeft] <= 0 || this.slots[Slot.itState]) return handedBack;
    this.#catchUpClock();
    const address = handedBack & ~HAND_BACK;
    const cycles = this.shortcut.execute(this.halfwords[locate(address) >> 1]);
    this.slots[Slot.cyclesLeft] -= cycles;
    return cycles ? address + 2 : handedBack;
  }

  #warm(address) {
    const page = locate(address) >> PAGE_BITS;
    if (++this.heat[page] < HOT) return;
    this.heat[page] = 0;
    if (address & OUTSIDE_WINDOWS) return;

    // A page that is already translated needs it again only if its code has been replaced.
    const first = (page * PAGE_SIZE) / 2;
    const index = (address % PAGE_SIZE) / 2;
    if (this.sources.get(page)?.[index] === this.halfwords[first + index]) return;

    const source = this.halfwords.slice(first, first + PAGE_SIZE / 2 + OVERHANG);
    const code = translatePage({
      start: address - (address % PAGE_SIZE),
      halfwords: source,
      sramSize: this.sramSize,
      translate: this.chip.thumb2 ? thumb2 : thumb,
    });
    this.table.set(page, w.compile(code, LOCAL_COUNT, { memory: this.memory }));
    this.sources.set(page, source);
  }
}
