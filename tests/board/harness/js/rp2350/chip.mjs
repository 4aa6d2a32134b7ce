// The Pico 2's RP2350, on rp2350js. It starts from its boot ROM, on the first Arm core alone.
import { createRequire } from 'node:module';
import { Chip } from '../chip.mjs';
import { Shortcut } from '../fast/shortcut.mjs';
import { recast } from '../memory.mjs';
import { Core } from './core.mjs';
import { fillGaps } from './gaps.mjs';

const CLOCK_HZ = 150e6;
const TIMER_ADDRESS = 0x400b0000;
const ROM_TABLE_POINTER = 0x14;
const SECURE_ARM_FUNCTION = 0x4;

// Found as rp2040js is, but only when needed: it is slow to load.
const library = () => createRequire(import.meta.url)('rp2350js');
const newMcu = () => new (library().RP2350)({ coreArch: 'arm' });
const countBits = (bits) => bits.toString(2).replaceAll('0', '').length;

export class Rp2350 extends Chip {
  static SRAM_SIZE = 520 * 1024;

  static ownRom() {
    return new Uint8Array(newMcu().bootrom.buffer);
  }

  // 150 MHz, rounded to a binary fraction so that sums of cycles are exact in any order.
  cycle = 6827 / 1024;
  thumb2 = true;

  constructor(memory, executor, random, previous) {
    const mcu = newMcu();
    const core = new Core(mcu, memory.freshRegisters(), library().conditionPassed);
    super(mcu, core, memory, executor, previous);
    mcu.clkSys = mcu.clkPeri = CLOCK_HZ;
    mcu.bootrom = recast(memory.rom, Uint32Array);
    for (const name of ['flash', 'sram']) {
      mcu[name] = memory[name];
      mcu[`${name}16`] = recast(memory[name], Uint16Array);
      mcu[`${name}32`] = recast(memory[name], Uint32Array);
    }
    core.onBreak = (code) => this.hitBreakpoint(code);
    core.onFault = (reason) => this.fail(reason);
    executor.attach(this);
    fillGaps(this, random);
    core.reset();
  }

  get watchdog() {
    return this.mcu.watchdog;
  }

  get interruptPending() {
    const { nvicPending: pending, nvicEnabled: enabled } = this.core.nvic;
    return ((pending[0] & enabled[0]) | (pending[1] & enabled[1])) !== 0;
  }

  get exceptionPending() {
    const { pendingNMI, pendingPendSV, pendingSystick } = this.core.nvic;
    return pendingNMI || pendingPendSV || pendingSystick;
  }

  shortcut(registers) {
    return new Shortcut(this.mcu, registers, TIMER_ADDRESS, null);
  }

  // An entry is a code, flags, and a halfword for each flag that is set.
  findInRom(code) {
    const half = (address) => this.rom.getUint16(address, true);
    let entry = half(ROM_TABLE_POINTER);
    while (half(entry) !== Buffer.from(code).readUint16LE()) {
      entry += 4 + 2 * countBits(half(entry + 2));
    }
    return half(entry + 4 + 2 * countBits(half(entry + 2) & (SECURE_ARM_FUNCTION - 1)));
  }
}
