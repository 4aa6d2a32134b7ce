// rp2350js's Cortex-M33, with its faults mended, behind the interface of rp2040js's core.
import { advanceIt } from '../encodings.mjs';
import { findMend } from './mends.mjs';

const FIRST_WIDE_OPCODE = 0xe800;
const HARD_FAULT = 3;
const FIRST_INTERRUPT = 16;
const CALLER_SAVED_FLOATS = 16;

export class Core {
  constructor(mcu, registers, conditionPassed) {
    this.mcu = mcu;
    this.m33 = mcu.core[0];
    this.regs = this.m33.regs;
    this.nvic = this.m33.ppb();
    this.registers = this.regs.r = registers;
    this.floatBits = new Uint32Array(this.regs.s.buffer);
    this.operands = new Float64Array(2); // the double-precision coprocessor's
    this.conditionPassed = conditionPassed;
    this.onBreak = this.onFault = () => {};
    this.m33.onBreak = (code) => this.onBreak(code);
    this.#mendExceptions();
  }

  reset() {
    this.m33.reset();
  }

  /** Returns the cycles taken. */
  executeInstruction() {
    const { m33, mcu, regs } = this;
    if (m33.interruptsUpdated && m33.checkForInterrupts()) return 12;
    const { pc, itState } = regs;
    const firstHalf = mcu.readUint16(pc);
    const mend = firstHalf >= FIRST_WIDE_OPCODE && findMend(firstHalf, mcu.readUint16(pc + 2));
    if (mend && (!itState || this.conditionPassed(regs, itState >> 4))) {
      regs.pc = pc + 4;
      regs.itState = advanceIt(itState);
      return mend(this);
    }
    this.resumedItState = null;
    const cycles = m33.executeInstruction();
    // A return from inside an IT block would move on the block that it returns to.
    if (this.resumedItState !== null) regs.itState = this.resumedItState;
    return cycles;
  }

  // rp2350js never stacks the floating-point registers, and forgets an interrupt whose line is
  // still raised when its handler returns.
  #mendExceptions() {
    const { m33, mcu, regs, floatBits, operands } = this;
    const { exceptionEntry, exceptionReturn } = m33;
    const raised = [];
    const stacked = [];
    mcu.setInterrupt = (number, level) => {
      raised[number] = level;
      m33.setInterrupt(number, level);
    };
    m33.exceptionEntry = (exception) => {
      if (exception <= HARD_FAULT) this.onFault(`the core faulted at 0x${regs.pc.toString(16)}`);
      stacked.push([floatBits.slice(0, CALLER_SAVED_FLOATS), regs.fpscr, operands.slice()]);
      exceptionEntry.call(m33, exception);
    };
    m33.exceptionReturn = (kind) => {
      const number = regs.ipsr - FIRST_INTERRUPT;
      exceptionReturn.call(m33, kind);
      const [floats, fpscr, doubles] = stacked.pop();
      floatBits.set(floats);
      regs.fpscr = fpscr;
      operands.set(doubles);
      this.resumedItState = regs.itState;
      if (raised[number]) m33.setInterrupt(number, true);
    };
  }

  get PC() { return this.registers[15]; }
  set PC(value) { this.registers[15] = value; }
  get N() { return this.regs.N; }
  set N(value) { this.regs.N = value; }
  get Z() { return this.regs.Z; }
  set Z(value) { this.regs.Z = value; }
  get C() { return this.regs.C; }
  set C(value) { this.regs.C = value; }
  get V() { return this.regs.V; }
  set V(value) { this.regs.V = value; }
  get PM() { return this.regs.primask !== 0; }
  set PM(value) { this.regs.primask = Number(value); }
  get itState() { return this.regs.itState; }
  set itState(value) { this.regs.itState = value; }
  get waiting() { return this.m33.waiting; }
  set waiting(value) { this.m33.waiting = value; }
  get interruptsUpdated() { return this.m33.interruptsUpdated; }
  set blTaken(watcher) { this.m33.blTaken = watcher; }
}
