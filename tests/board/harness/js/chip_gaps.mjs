// What CircuitPython needs that both rp2040js 1.4.3 and its fork rp2350js lack or get wrong.
import { FLASH_START } from './memory.mjs';
import { BasePeripheral } from './rp2040js.mjs';
import { SECOND } from './units.mjs';

const ROSC_STABLE_AND_ENABLED = 0x80001000;
const RESETS_HELD = 0x00;
const PIO_BURST = 64; // instructions

const BOOTSEL_PAD = 1;
const PAD_INPUT_ENABLE = 0x40;
const SAFE_MODE_WAIT = SECOND;

/** `places` says where this chip has the registers concerned. */
export function fillCommonGaps(chip, random, places) {
  const { mcu } = chip;
  mcu.peripherals[places.rosc] = new ReadOnlyRegisters(mcu, {
    [places.roscStatus]: () => ROSC_STABLE_AND_ENABLED,
    [places.roscRandomBit]: () => random.bit(),
  });
  releaseBootsel(chip);
  correctDmaPacing(mcu);
  silencePwm(mcu);
  resetI2c(mcu, mcu.peripherals[places.resets], places.i2cResetBit);
  stepPioOnDemand(mcu);
}

export class ReadOnlyRegisters extends BasePeripheral {
  constructor(mcu, readers) {
    super(mcu, 'read-only registers');
    this.readers = readers;
  }

  readUint32(offset) {
    return this.readers[offset]?.() ?? 0;
  }

  writeUint32() {}
}

// CircuitPython polls BOOTSEL for a second at boot, in case the user wants safe mode. Nobody
// will press it, so the first look lets that second pass without executing the loop.
function releaseBootsel(chip) {
  const pad = chip.mcu.qspi[BOOTSEL_PAD];
  pad.padValue |= PAD_INPUT_ENABLE;
  pad.setInputValue(true);
  Object.defineProperty(pad, 'inputValue', {
    configurable: true,
    get() {
      // A ROM looks too, before the firmware starts.
      if (chip.core.PC < FLASH_START) return true;
      delete pad.inputValue;
      chip.stall(SAFE_MODE_WAIT);
      return true;
    },
  });
}

// A pacing timer fires X/Y times a cycle, but rp2040js waits X/Y cycles. Audio depends on it.
function correctDmaPacing(mcu) {
  const wrongMicroseconds = mcu.dma.getTimer.bind(mcu.dma);
  mcu.dma.getTimer = (request) => {
    const microsecondsPerCycle = 1e6 / mcu.clkSys;
    const firingsPerCycle = wrongMicroseconds(request) / microsecondsPerCycle;
    return firingsPerCycle && microsecondsPerCycle / firingsPerCycle;
  };
}

// A controller that is held in reset is disabled. CircuitPython takes any other for one in use.
function resetI2c(mcu, resets, firstBit) {
  const write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    mcu.i2c.forEach((i2c, number) => {
      if (offset === RESETS_HELD && value & (1 << (firstBit + number))) i2c.enable = 0;
    });
    write(offset, value);
  };
}

// rp2040js runs PIO on the PC's own timers. rotaryio's program only watches pins, so here it runs
// for a moment when it starts, and again whenever buttons.mjs makes an edge.
function stepPioOnDemand(mcu) {
  for (const pio of mcu.pio) {
    pio.run = () => {
      for (const machine of pio.machines.filter(({ enabled }) => enabled)) {
        for (let step = 0; step < PIO_BURST; step++) machine.step();
      }
    };
  }
}

// A PWM pin's edges would cost 100,000 alarms a second. audio_pin.mjs watches the duty instead.
function silencePwm(mcu) {
  for (const { alarmA, alarmB, alarmBottom } of mcu.pwm.channels) {
    for (const alarm of [alarmA, alarmB, alarmBottom]) {
      alarm.cancel();
      alarm.schedule = () => {};
    }
  }
}
