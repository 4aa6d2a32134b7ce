// A Pico or Pico 2 and the parts wired to it, which keep their state when it resets.
import { AudioPin } from './audio_pin.mjs';
import { Buttons } from './buttons.mjs';
import { Ds3231 } from './ds3231.mjs';
import { FastCore } from './fast/core.mjs';
import { FlashChip } from './flash_chip.mjs';
import { I2cBus } from './i2c_bus.mjs';
import { Memory } from './memory.mjs';
import { Oled } from './oled.mjs';
import { RandomBits } from './random.mjs';
import { Rp2040 } from './rp2040/chip.mjs';
import { Rp2350 } from './rp2350/chip.mjs';
import { SpiBus } from './spi_bus.mjs';
import { StockCore } from './stock_core.mjs';
import { Supply } from './supply.mjs';
import { Tft } from './tft.mjs';
import { UsbHost } from './usb_host.mjs';

const CHIPS = { pico: Rp2040, pico2: Rp2350 };
const OLED_ADDRESS = 0x3c;
const CLOCK_ADDRESS = 0x68;

export class Board {
  constructor({ chip, rom, flash, kit, supply, seed, clock, buttons, held, flashTime, stockCore }) {
    this.Chip = CHIPS[chip];
    this.memory = new Memory(rom ?? this.Chip.ownRom(), flash, this.Chip.SRAM_SIZE);
    this.executor = stockCore ? new StockCore() : new FastCore(this.memory);
    this.random = new RandomBits(seed);
    this.flashChip = new FlashChip(this.memory, flashTime);
    this.buttons = new Buttons(buttons, held);
    this.usb = new UsbHost();
    this.audio = kit.sound === null ? null : new AudioPin(kit.sound);
    const fail = (reason) => this.chip.fail(reason);
    const { glass } = kit;
    this.display = glass && new (glass.colour ? Tft : Oled)(glass, fail);

    const i2cDevices = new Map();
    this.parts = [this.flashChip, this.buttons, this.usb];
    if (kit.i2c) this.parts.push(new I2cBus(kit.i2c, i2cDevices));
    if (this.audio) this.parts.push(this.audio);
    if (supply) this.parts.push(new Supply(supply));
    if (glass && kit.spi) this.parts.push(new SpiBus(kit.spi, this.display));
    else if (glass) i2cDevices.set(OLED_ADDRESS, this.display);
    if (clock) i2cDevices.set(CLOCK_ADDRESS, new Ds3231(clock.unixSeconds, clock.stopped));

    this.resets = 0;
    this.#boot(null);
  }

  /** Run until `time`, a power cut, a fault, or the next packet from `stopOnPort`. */
  runTo(time, stopOnPort) {
    this.usb.stopOnPort = stopOnPort;
    while (this.chip.now < time && !this.flashChip.powerLost && !this.chip.fault) {
      this.chip.runTo(time);
      if (!this.chip.wantsReset) return;
      this.resets++;
      this.#boot(this.chip);
    }
  }

  #boot(previous) {
    this.chip = new this.Chip(this.memory, this.executor, this.random, previous);
    for (const part of this.parts) part.attach(this.chip);
  }
}
