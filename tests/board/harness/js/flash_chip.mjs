// The flash chip's writes. Neither emulator has a flash controller, so the ROM routines that
// would drive one are carried out here.
import { MILLISECOND } from './units.mjs';

const SECTOR_SIZE = 4096;
const PAGE_SIZE = 256;
const SECTOR_ERASE_TIME = 45 * MILLISECOND;
const PAGE_PROGRAM_TIME = 0.4 * MILLISECOND;

export class FlashChip {
  constructor(memory, takesTime) {
    this.memory = memory;
    this.takesTime = takesTime;
    this.operations = [];
    this.cut = null;
    this.powerLost = false;
  }

  attach(chip) {
    this.chip = chip;
    const { registers } = chip.core;
    // The two-letter codes are those of the RP2040 datasheet, section 2.8.3, on both chips.
    chip.replaceRomRoutine('RE', () => this.#erase(registers[0], registers[1]));
    chip.replaceRomRoutine('RP', () => this.#program(registers[0], registers[1], registers[2]));
  }

  cutAfter(count, torn) {
    this.cut = { count, torn };
  }

  #erase(offset, size) {
    const done = this.#begin('erase', offset, size, (size / SECTOR_SIZE) * SECTOR_ERASE_TIME);
    this.memory.flash.fill(0xff, offset, offset + done);
  }

  #program(offset, source, size) {
    const done = this.#begin('program', offset, size, (size / PAGE_SIZE) * PAGE_PROGRAM_TIME);
    for (let i = 0; i < done; i++) {
      // Programming can only clear bits.
      this.memory.flash[offset + i] &= this.chip.mcu.readUint8(source + i);
    }
  }

  /** Log an operation, and return how many of its bytes are done while the power lasts. */
  #begin(kind, offset, size, duration) {
    this.operations.push([this.chip.now / MILLISECOND, kind, offset, size]);
    if (this.takesTime) this.chip.stall(duration);
    if (!this.cut || --this.cut.count > 0) return size;
    this.powerLost = true;
    this.chip.stop();
    return this.cut.torn ? size / 2 : size;
  }
}
