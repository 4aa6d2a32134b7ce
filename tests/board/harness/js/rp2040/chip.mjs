// The Pico's RP2040, on rp2040js.
import { Chip } from '../chip.mjs';
import { Shortcut } from '../fast/shortcut.mjs';
import { FLASH_START, recast, viewOf } from '../memory.mjs';
import { RP2040 } from '../rp2040js.mjs';
import { fillGaps } from './gaps.mjs';

const WATCHDOG = 0x40058;
const TIMER_ADDRESS = 0x40054000;
const ROM_TABLE_POINTER = 0x14;

export class Rp2040 extends Chip {
  static SRAM_SIZE = 264 * 1024;

  cycle = 8; // 125 MHz
  thumb2 = false;

  constructor(memory, executor, random, previous) {
    const mcu = new RP2040();
    super(mcu, mcu.core, memory, executor, previous);
    mcu.onBreak = (code) => this.hitBreakpoint(code);
    mcu.bootrom = recast(memory.rom, Uint32Array);
    mcu.flash = memory.flash;
    mcu.flashView = viewOf(memory.flash);
    mcu.sram = memory.sram;
    mcu.sramView = viewOf(memory.sram);
    mcu.core.registers = memory.freshRegisters();
    executor.attach(this);
    fillGaps(this, random);

    // The ROM's own start-up needs a real flash chip, so begin at the second-stage loader.
    mcu.core.reset();
    mcu.core.PC = FLASH_START;
  }

  get watchdog() {
    return this.mcu.peripherals[WATCHDOG];
  }

  get interruptPending() {
    return (this.core.pendingInterrupts & this.core.enabledInterrupts) !== 0;
  }

  get exceptionPending() {
    const { pendingNMI, pendingPendSV, pendingSVCall, pendingSystick } = this.core;
    return pendingNMI || pendingPendSV || pendingSVCall || pendingSystick;
  }

  shortcut(registers) {
    return new Shortcut(this.mcu, registers, TIMER_ADDRESS, this.mcu.sio);
  }

  findInRom(code) {
    const { rom } = this;
    let entry = rom.getUint16(ROM_TABLE_POINTER, true);
    while (String.fromCharCode(rom.getUint8(entry), rom.getUint8(entry + 1)) !== code) entry += 4;
    return rom.getUint16(entry + 2, true);
  }
}
