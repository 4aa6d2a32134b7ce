// What CircuitPython needs of an RP2350's peripherals that rp2350js 2.0.1 lacks or gets wrong.
import { fillCommonGaps } from '../chip_gaps.mjs';
import { BasePeripheral } from '../rp2040js.mjs';

const PLACES = {
  rosc: 0x400e8,
  roscStatus: 0x1c,
  roscRandomBit: 0x20,
  resets: 0x40020,
  i2cResetBit: 4,
};

const POWMAN = 0x40100;
const POWMAN_CHIP_RESET = 0x2c;
const HAD_POWER_ON_RESET = 1 << 16;

const TRNG = 0x400f0;

// rp2350js has kept the RP2040's fault of counting twice a microsecond.
const WATCHDOG_HZ = 1e6;

const I2C_ENABLE_STATUS = 0x9c;
const I2C_SPIKE_LENGTH = 0xa0;
const SPIKE_LENGTH_AT_RESET = 7;

const PIO_CONTROL = 0x00;

const QMI = 0x400d0;
const [DIRECT_CSR, DIRECT_TX, DIRECT_RX] = [0x0, 0x4, 0x8];
const CSR_SETTINGS = 0xffc000cd;
const CSR_SELECTED = 1 << 2;
const CSR_TX_EMPTY = 1 << 11;
const CSR_RX_EMPTY = 1 << 16;
const TX_NO_REPLY = 1 << 20;
const READ_ID = 0x9f;
const FLASH_ID = [0xef, 0x40, 0x16]; // a Winbond W25Q32: the last byte gives the size

export function fillGaps(chip, random) {
  const { mcu } = chip;
  fillCommonGaps(chip, random, PLACES);
  mcu.peripherals[QMI] = new FlashInterface(mcu);
  mcu.peripherals[POWMAN].regs[POWMAN_CHIP_RESET / 4] = HAD_POWER_ON_RESET;
  mcu.peripherals[TRNG].nextWord = () => random.word();
  mcu.watchdog.timer.frequency = WATCHDOG_HZ;
  mcu.i2c.forEach(completeI2c);
  mcu.pio.forEach(runPioAsRp2040jsDoes);
  chip.replaceRomRoutine('RB', () => chip.fail('the board entered its USB bootloader'));
}

// Two registers that rp2040js gained after rp2350js was forked from it.
function completeI2c(i2c) {
  const [read, write] = [i2c.readUint32.bind(i2c), i2c.writeUint32.bind(i2c)];
  i2c.spikelen = SPIKE_LENGTH_AT_RESET;
  i2c.readUint32 = (offset) => {
    if (offset === I2C_ENABLE_STATUS) return i2c.enable & 1;
    return offset === I2C_SPIKE_LENGTH ? i2c.spikelen : read(offset);
  };
  i2c.writeUint32 = (offset, value) => {
    if (offset === I2C_SPIKE_LENGTH) i2c.spikelen = value;
    else write(offset, value);
  };
}

// For chip_gaps.mjs: `run` is called when a machine starts, and a step is a whole instruction.
function runPioAsRp2040jsDoes(pio) {
  const write = pio.writeUint32.bind(pio);
  pio.writeUint32 = (offset, value) => {
    write(offset, value);
    if (offset === PIO_CONTROL) pio.run();
  };
  for (const machine of pio.machines) {
    const step = machine.step.bind(machine);
    machine.step = () => {
      machine.curClockPhase = machine.clockDiv;
      step();
    };
  }
}

/** The QMI's direct mode, through which CircuitPython asks the flash chip for its size. */
class FlashInterface extends BasePeripheral {
  constructor(mcu) {
    super(mcu, 'QMI');
    this.settings = 0;
    this.sent = [];
    this.replies = [];
  }

  readUint32(offset) {
    if (offset === DIRECT_RX) return this.replies.shift() ?? 0;
    if (offset !== DIRECT_CSR) return 0;
    return (this.settings | CSR_TX_EMPTY | (this.replies.length ? 0 : CSR_RX_EMPTY)) >>> 0;
  }

  writeUint32(offset, value) {
    if (offset === DIRECT_CSR) {
      this.settings = value & CSR_SETTINGS;
      if (!(value & CSR_SELECTED)) this.sent = [];
    } else if (offset === DIRECT_TX && !(value & TX_NO_REPLY)) {
      const reply = this.sent[0] === READ_ID ? FLASH_ID[this.sent.length - 1] : 0;
      this.sent.push(value & 0xff);
      this.replies.push(reply ?? 0);
    }
  }
}
