import { createHash } from 'node:crypto';

/** The ring oscillator's noise, made repeatable: the hashes of a seed and a counter. */
export class RandomBits {
  constructor(seed) {
    this.seed = seed;
    this.taken = 0;
  }

  bit() {
    const index = this.taken++ % 256;
    if (index === 0) {
      this.block = createHash('sha256').update(`${this.seed}:${this.taken}`).digest();
    }
    return (this.block[index >> 3] >> (index & 7)) & 1;
  }

  word() {
    let word = 0;
    for (let i = 0; i < 32; i++) word = 2 * word + this.bit();
    return word;
  }
}
