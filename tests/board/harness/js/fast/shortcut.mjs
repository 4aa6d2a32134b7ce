// Nearly all accesses to peripherals are divisions and looks at the time. Neither can raise an
// interrupt or move an alarm, so they can be done without leaving translated code.

const TRANSFER_MASK = 0xf000;
const WORD_TRANSFER = 0x6000; // LDR or STR with a constant offset
const LOADS = 0x0800;

// Addresses are signed here, as the registers are.
const SIO = 0xd0000000 | 0;
const SIO_DIVIDER = 0x060;
const SIO_SPINLOCKS_END = 0x180;
const SIO_CYCLES = 1;

const TIMER_SIZE = 0x44;
const TIMER_CYCLES = 4;

export class Shortcut {
  /** `sio` is null on a chip that divides by itself. */
  constructor(mcu, registers, timerAddress, sio) {
    this.sio = sio;
    this.timerAddress = timerAddress;
    this.timer = mcu.findPeripheral(timerAddress);
    this.registers = registers;
  }

  /** Execute `opcode` if it is such an access, and return its cycles. Otherwise return 0. */
  execute(opcode) {
    if ((opcode & TRANSFER_MASK) !== WORD_TRANSFER) return 0;
    const { registers, timerAddress } = this;
    const register = opcode & 7;
    const address = registers[(opcode >> 3) & 7] + 4 * ((opcode >> 6) & 0x1f);

    if (this.sio && address >= SIO + SIO_DIVIDER && address < SIO + SIO_SPINLOCKS_END) {
      if (opcode & LOADS) registers[register] = this.sio.readUint32(address - SIO);
      else this.sio.writeUint32(address - SIO, registers[register] >>> 0);
      return SIO_CYCLES;
    }
    if (opcode & LOADS && address >= timerAddress && address < timerAddress + TIMER_SIZE) {
      registers[register] = this.timer.readUint32(address - timerAddress);
      return TIMER_CYCLES;
    }
    return 0;
  }
}
