// The processor's state as translated code sees it: words that follow the memory windows.
import { REGISTER_COUNT, WINDOWS_END } from '../memory.mjs';
import { local, word } from './wasm.mjs';

// Flags are kept in the form that is cheapest to produce.
export const Slot = {
  negative: 16, // set if the word is below zero
  nonZero: 17, // Z is set if the word is zero
  carry: 18, // 0 or 1
  overflow: 19, // set if the word is below zero
  primask: 20,
  interruptPending: 21,
  watchingCalls: 22,
  cyclesLeft: 23,
  itState: 24, // not zero if an instruction of an IT block was handed back
};

const slot = (index) => word(WINDOWS_END + 4 * index);

export const R = Array.from({ length: REGISTER_COUNT }, (_, index) => slot(index));
export const state = Object.fromEntries(Object.entries(Slot).map(([name, i]) => [name, slot(i)]));

export const LOCAL_COUNT = 5;
// `a`, `b` and `result` are scratch space within one instruction.
export const [pc, cyclesLeft, a, b, result] = [...Array(LOCAL_COUNT).keys()].map(local);

/** Instructions lie at even addresses. An odd one asks the interpreter to take over there. */
export const HAND_BACK = 1;
