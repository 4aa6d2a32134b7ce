// A chip from one reset to the next, and the loop that moves its time.
import { viewOf } from './memory.mjs';

const PERIPHERALS_START = 0x40000000;
const PWM_FUNCTION = 4;
const PWM_SLICES = 8;
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

const BKPT = 0xbe00;
const BX_LR = 0x4770;
// The firmware's own breakpoints use 0.
const FIRST_BREAKPOINT = 1;

/**
 * What the RP2040 and the RP2350 have in common. A subclass gives the emulator's `mcu`, a `core`
 * with the interface of rp2040js's, and these:
 *
 *   cycle             the system clock's period
 *   watchdog          the peripheral
 *   thumb2            whether the core has the whole of Thumb-2
 *   interruptPending  whether an enabled interrupt is waiting, masked or not
 *   exceptionPending  the same for the core's own exceptions
 *   shortcut(slots)   see fast/shortcut.mjs
 *   findInRom(code)   the address of the routine with that two-letter code
 */
export class Chip {
  /** `previous` is the chip whose reset this one follows, or null at power-on. */
  constructor(mcu, core, memory, executor, previous) {
    this.mcu = mcu;
    this.core = core;
    this.rom = viewOf(memory.rom);
    this.executor = executor;
    this.bootTime = previous?.now ?? 0;
    this.busyTime = previous?.busyTime ?? 0;
    this.stalledUntil = 0;
    this.paused = false;
    this.stopped = false;
    this.wantsReset = false;
    this.watchingCalls = false;
    this.fault = null;
    this.breakpoints = new Map();
    this.deadline = this.alarm(() => this.stop());

    mcu.logger = SILENT;
    this.#wireWatchdog(previous);
  }

  /** Time since power-on. The chip's own clock restarts at each reset. */
  get now() {
    return this.bootTime + this.mcu.clock.nanos;
  }

  alarm(callback) {
    return this.mcu.clock.createAlarm(callback);
  }

  /** Run until `time`, or until something calls `stop`. */
  runTo(time) {
    const { core } = this;
    const { clock } = this.mcu;
    this.stopped = false;
    this.deadline.schedule(time - this.now);
    while (!this.stopped) {
      const start = this.now;
      if (start < this.stalledUntil) {
        clock.tick(Math.min(this.stalledUntil - start, clock.nanosToNextAlarm));
      } else if (core.waiting && !this.interruptPending) {
        // Both emulators sleep through an interrupt that was pending at the WFI. Silicon doesn't.
        clock.tick(clock.nanosToNextAlarm);
        continue;
      } else {
        core.waiting = false;
        this.paused = false;
        this.executor.run();
      }
      this.busyTime += this.now - start;
    }
  }

  stop() {
    this.stopped = this.paused = true;
  }

  /** Keep the core busy for `duration` without executing anything. */
  stall(duration) {
    this.stalledUntil = this.now + duration;
    this.paused = true;
  }

  /** Call `watcher` as each subroutine is entered; null stops that. */
  watchCalls(watcher) {
    this.watchingCalls = Boolean(watcher);
    this.core.blTaken = watcher ?? (() => {});
  }

  /** The byte at `address`, or 0 among the peripherals, where even reading changes things. */
  peek(address) {
    return address < PERIPHERALS_START ? this.mcu.readUint8(address) : 0;
  }

  /** How much of the time a pin is high, from 0 to 1, or null if it is neither driven nor pulled. */
  driveOf(number) {
    const pin = this.mcu.gpio[number];
    if (pin.functionSelect === PWM_FUNCTION) {
      const { cc, top } = this.mcu.pwm.channels[(number >> 1) % PWM_SLICES];
      return Math.min(1, ((cc >>> (number & 1 ? 16 : 0)) & 0xffff) / (top + 1));
    }
    if (pin.outputEnable && !pin.outputDisable) return Number(pin.outputValue);
    return pin.pullupEnabled || pin.pulldownEnabled ? Number(pin.pullupEnabled) : null;
  }

  fail(reason) {
    this.fault = reason;
    this.stop();
  }

  /** Have `routine` carried out in place of the ROM's. */
  replaceRomRoutine(code, routine) {
    const address = this.findInRom(code) & ~1;
    const breakpoint = FIRST_BREAKPOINT + this.breakpoints.size;
    this.rom.setUint16(address, BKPT | breakpoint, true);
    this.rom.setUint16(address + 2, BX_LR, true);
    this.breakpoints.set(breakpoint, routine);
  }

  hitBreakpoint(code) {
    const handler = this.breakpoints.get(code);
    if (handler) handler();
    else this.fail(`the core hit a breakpoint at 0x${this.core.PC.toString(16)}`);
  }

  #wireWatchdog(previous) {
    const { watchdog } = this;
    watchdog.onWatchdogTrigger = () => {
      // Left armed at zero, it would fire for ever without time passing.
      watchdog.alarm.enable = false;
      this.wantsReset = true;
      this.stop();
    };
    if (previous) {
      // The firmware reads these to learn why it restarted.
      const { reason, scratchData } = previous.watchdog;
      Object.assign(watchdog, { reason, scratchData });
    }
  }
}
