// A PC that enumerates the board and opens each of its serial ports.
import { tapConsole } from './early_console.mjs';
import { UsbBus } from './usb_bus.mjs';
import { MICROSECOND, MILLISECOND } from './units.mjs';

const PORT_COUNT = 2;
const CONSOLE = 0;

// Far shorter than a real host's, so that the ports are open as soon as the firmware allows.
const BUS_RESET_TIME = MICROSECOND;
const SETUP_TIME = 15 * MICROSECOND;

const TO_HOST = 0x80;
const SET_ADDRESS = [0x00, 0x05];
const GET_DESCRIPTOR = [TO_HOST, 0x06];
const SET_CONFIGURATION = [0x00, 0x09];
const SET_CONTROL_LINE_STATE = [0x21, 0x22];
const DTR_AND_RTS = 0b11;

const CONFIGURATION_DESCRIPTOR = 2;
const INTERFACE_DESCRIPTOR = 4;
const ENDPOINT_DESCRIPTOR = 5;
const LONGEST_DESCRIPTOR = 1023;
const CDC_CONTROL_CLASS = 2;
const CDC_DATA_CLASS = 10;

export class UsbHost {
  constructor() {
    this.ports = Array.from({ length: PORT_COUNT }, () => ({
      connected: true,
      reading: true,
      unsent: Buffer.alloc(0),
    }));
    this.received = [];
    this.stopOnPort = null;
  }

  attach(chip) {
    const controller = chip.mcu.usbCtrl;
    this.chip = chip;
    this.bus = new UsbBus(chip);
    this.interfaces = [];
    this.requests = [];
    this.setupAlarm = chip.alarm(() => controller.sendSetupPacket(this.requests[0].setup));
    controller.onUSBEnabled = () => {
      controller.resetAlarm.schedule(BUS_RESET_TIME);
      tapConsole(chip, (bytes) => this.#receive(CONSOLE, bytes));
    };
    controller.onResetReceived = () => this.#enumerate();
  }

  write(port, bytes) {
    this.ports[port].unsent = Buffer.concat([this.ports[port].unsent, bytes]);
    this.bus.poll();
  }

  setReading(port, reading) {
    this.ports[port].reading = reading;
    this.bus.poll();
  }

  setConnected(port, connected) {
    this.ports[port].connected = connected;
    if (port < this.interfaces.length) this.#sendLineState(port);
    this.bus.poll();
  }

  #enumerate() {
    this.interfaces = [];
    this.requests = [];
    this.bus.pipes = this.#controlPipes();
    this.#request(SET_ADDRESS, { value: 1 });
    const wanted = { value: CONFIGURATION_DESCRIPTOR << 8, length: LONGEST_DESCRIPTOR };
    this.#request(GET_DESCRIPTOR, wanted, (descriptors) => {
      this.#request(SET_CONFIGURATION, { value: 1 });
      this.interfaces = serialInterfaces(descriptors);
      // The console comes last, so that it opens just as the tap on it ends.
      for (const port of [...this.interfaces.keys()].reverse()) {
        this.#sendLineState(port);
        this.bus.pipes.push(...this.#serialPipes(port));
      }
    });
  }

  #sendLineState(port) {
    const value = this.ports[port].connected ? DTR_AND_RTS : 0;
    this.#request(SET_CONTROL_LINE_STATE, { value, index: this.interfaces[port].number });
  }

  #request([type, code], { value, index = 0, length = 0 }, onReply = () => {}) {
    const words = [value, index, length].flatMap((word) => [word & 0xff, word >> 8]);
    const setup = Uint8Array.of(type, code, ...words);
    this.requests.push({ setup, expectsData: length > 0, reply: [], onReply });
    if (this.requests.length === 1) this.setupAlarm.schedule(SETUP_TIME);
  }

  #finishRequest() {
    const { reply, onReply } = this.requests.shift();
    if (this.requests.length) this.setupAlarm.schedule(SETUP_TIME);
    onReply(reply);
    if (!this.requests.length) this.chip.watchCalls(null);
  }

  // A request ends with an empty packet: the host's if the device sent data, else the device's.
  #controlPipes() {
    const ready = () => this.requests.length > 0;
    const receive = (bytes) => {
      if (this.requests[0].expectsData) this.requests[0].reply.push(...bytes);
      else this.#finishRequest();
    };
    const send = () => {
      this.#finishRequest();
      return [];
    };
    return [
      { endpoint: 0, toHost: true, ready, receive },
      { endpoint: 0, toHost: false, ready, send },
    ];
  }

  #receive(port, bytes) {
    this.received.push([this.chip.now / MILLISECOND, port, Buffer.from(bytes).toString('hex')]);
    if (this.stopOnPort === port) this.chip.stop();
  }

  #serialPipes(index) {
    const port = this.ports[index];
    const { endpointIn, endpointOut } = this.interfaces[index];
    const receive = (bytes) => this.#receive(index, bytes);
    const send = (room) => {
      const packet = port.unsent.subarray(0, room);
      port.unsent = port.unsent.subarray(room);
      return packet;
    };
    // A PC sends nothing until it has finished opening the ports.
    const hasData = () => port.unsent.length > 0 && !this.requests.length;
    return [
      { endpoint: endpointIn, toHost: true, ready: () => port.connected && port.reading, receive },
      { endpoint: endpointOut, toHost: false, ready: hasData, send },
    ];
  }
}

/** The serial ports that a configuration's descriptors list: the console, then the data port. */
function serialInterfaces(descriptors) {
  const found = [];
  let interfaceClass = null;
  for (let at = 0; at < descriptors.length; at += descriptors[at]) {
    const [, type, number, , , classCode] = descriptors.slice(at);
    if (type === INTERFACE_DESCRIPTOR) {
      interfaceClass = classCode;
      if (classCode === CDC_CONTROL_CLASS) found.push({ number });
    } else if (type === ENDPOINT_DESCRIPTOR && interfaceClass === CDC_DATA_CLASS) {
      found.at(-1)[number & TO_HOST ? 'endpointIn' : 'endpointOut'] = number & ~TO_HOST;
    }
  }
  return found;
}
