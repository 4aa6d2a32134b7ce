// Turns a page of the firmware into one WebAssembly function, from an address to the next.
//
// Every halfword is translated as though an instruction began there, so there is no need to
// tell code from data or to find where branches land. The function has this shape:
//
//   block exit { loop dispatch { block { block { branch by address } first } second } ... } }
import { locate, SRAM_START } from '../memory.mjs';
import { cyclesLeft, HAND_BACK, pc, state } from './state.mjs';
import * as w from './wasm.mjs';

export const PAGE_BITS = 9;
export const PAGE_SIZE = 1 << PAGE_BITS;
/** The halfwords past a page's end that it may need: an IT block of four wide instructions. */
export const OVERHANG = 8;

const HALFWORDS = PAGE_SIZE / 2;
const INDEXES = [...Array(HALFWORDS).keys()];
const FIRST_WIDE_OPCODE = 0xe800;

/** An instruction's place in its page, and the ways out of it. */
class Site {
  inItBlock = false;

  constructor(page, index) {
    this.page = page;
    this.index = index;
    this.sramSize = page.sramSize;
    this.address = page.start + 2 * index;
    // Each instruction further down the page follows the end of a block that we are inside.
    this.blocksAhead = HALFWORDS - 1 - index;
    this.dispatchDepth = this.blocksAhead;
    this.halves = page.halfwords.subarray(index, index + 2);
    this.size = this.halves[0] < FIRST_WIDE_OPCODE ? 2 : 4;
  }

  spend(cycles) {
    return cyclesLeft.set(w.subtract(cyclesLeft, cycles));
  }

  handBackIf(condition) {
    return w.branchIf(condition, this.dispatchDepth + 1);
  }

  /** `target` is an address, or code that computes one. */
  jump(target) {
    return this.#leave(target, w.branch);
  }

  jumpIf(condition, target) {
    return this.#leave(target, (depth) => w.branchIf(condition, depth));
  }

  #leave(target, branch) {
    const { start } = this.page;
    const blocksLeft = typeof target === 'number' ? HALFWORDS - 1 - (target - start) / 2 : -1;
    if (blocksLeft >= 0 && blocksLeft < this.blocksAhead) {
      return branch(this.dispatchDepth - blocksLeft - 1);
    }
    return [pc.set(target), branch(this.dispatchDepth)];
  }

  /** What comes before every instruction: the chances to hand it back untouched. */
  enter() {
    return [
      pc.set(this.address | HAND_BACK),
      this.handBackIf(w.atMostSigned(cyclesLeft, 0)),
      this.address >= SRAM_START ? this.#checkUnchanged() : [],
    ];
  }

  body() {
    return this.page.translate(this, ...this.halves) || this.handBackIf(1);
  }

  /** The instruction `offset` bytes on, as part of this one's IT block. */
  conditional(offset) {
    const site = new ConditionalSite(this.page, this.index + offset / 2);
    site.blocksAhead = this.blocksAhead;
    site.dispatchDepth = this.dispatchDepth;
    return site;
  }

  // CircuitPython runs its hottest code from SRAM, where anything may be overwritten.
  #checkUnchanged() {
    const place = locate(this.address);
    const [firstHalf, secondHalf] = this.halves;
    return this.handBackIf(
      this.size === 2
        ? w.differ(w.load16(0, place), firstHalf)
        : w.differ(w.load32(0, place), firstHalf | (secondHalf << 16)),
    );
  }
}

class ConditionalSite extends Site {
  inItBlock = true;

  /** Only the last instruction of a block may branch, and so ends it. */
  jump(target) {
    return [state.itState.set(0), super.jump(target)];
  }

  jumpIf() {
    return this.handBackIf(1);
  }

  bodyIf(condition) {
    this.dispatchDepth++;
    const code = [w.when(condition), this.body(), w.ELSE, this.spend(1), w.END];
    this.dispatchDepth--;
    return code;
  }
}

/** `page` has its `start`, `halfwords` with the overhang, `sramSize` and `translate`. */
export function translatePage(page) {
  const index = w.rotateRight(w.subtract(pc, page.start), 1);
  return [
    cyclesLeft.set(state.cyclesLeft),
    [w.BLOCK, w.LOOP, INDEXES.map(() => w.BLOCK)],
    w.branchByIndex(index, INDEXES, HALFWORDS + 1),
    INDEXES.map((i) => [w.END, instruction(new Site(page, i))]),
    [pc.set(page.start + PAGE_SIZE), w.END, w.END],
    state.cyclesLeft.set(cyclesLeft),
    pc,
  ];
}

function instruction(site) {
  return [site.enter(), site.body(), site.size === 4 ? site.jump(site.address + 4) : []];
}
