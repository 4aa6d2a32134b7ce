// The I2C bus as the chip's controller drives it, taking as long as its clock says.
import { answerProbes } from './i2c_probe.mjs';
import { I2CMode } from './rp2040js.mjs';

const CLOCKS_PER_BYTE = 9; // eight bits and the acknowledge
const CLOCK_OVERHEAD_CYCLES = 8; // RP2040 datasheet, section 4.3.14
const TX_EMPTY = 1 << 4;

/** `devices` is by address. Each has `begin(reading, time)`, `write(byte, time)` and `read()`. */
export class I2cBus {
  constructor(wiring, devices) {
    this.wiring = wiring;
    this.devices = devices;
  }

  attach(chip) {
    const { gpio } = chip.mcu;
    const i2c = chip.mcu.i2c[(this.wiring.sda >> 1) & 1];
    // The pull-up resistors are on the modules: without one, both lines stay low.
    if (this.devices.size) answerProbes(gpio[this.wiring.sda], gpio[this.wiring.scl], this.devices);

    let device;
    let pending;
    const alarm = chip.alarm(() => pending());
    const after = (clocks, action) => {
      const cycles = i2c.sclHighPeriod + i2c.sclLowPeriod + i2c.spikelen + CLOCK_OVERHEAD_CYCLES;
      pending = action;
      alarm.schedule(clocks * cycles * chip.cycle);
    };

    i2c.onStart = () => after(1, () => i2c.completeStart());
    i2c.onStop = () => after(1, () => i2c.completeStop());
    i2c.onConnect = (address, mode) =>
      after(CLOCKS_PER_BYTE, () => {
        device = this.devices.get(address);
        device?.begin(mode === I2CMode.Read, chip.now);
        i2c.completeConnect(Boolean(device));
        // A refusal empties the queue, and the SDK waits for a flag that rp2040js forgets.
        if (!device) i2c.setInterrupts(TX_EMPTY);
      });
    i2c.onWriteByte = (byte) =>
      after(CLOCKS_PER_BYTE, () => {
        device.write(byte, chip.now);
        i2c.completeWrite(true);
      });
    i2c.onReadByte = () => after(CLOCKS_PER_BYTE, () => i2c.completeRead(device.read()));
  }
}
