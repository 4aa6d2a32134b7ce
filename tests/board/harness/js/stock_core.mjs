/** The emulator's own interpreter: slow, and the standard that any other core must match. */
export class StockCore {
  attach(chip) {
    this.chip = chip;
  }

  /** Execute until the core sleeps or something sets `chip.paused`. */
  run() {
    const { chip } = this;
    const { core, cycle } = chip;
    const { clock } = chip.mcu;
    while (!core.waiting && !chip.paused) {
      clock.tick(core.executeInstruction() * cycle);
    }
  }
}
