// All that the rest of the page knows of sound.

export type Cue =
  // A sheet game's moves. A `special` score is a Roll Call, an extra or the bonus.
  | "roll"
  | "hold"
  | "release"
  | "score"
  | "special"
  | "refusal"
  // The trainer, on the best move, on one that cost something, and stepping in.
  | "praise"
  | "doubt"
  | "warning"
  // Cards.
  | "throw"
  | "knock"
  | "capture"
  // Any game's end, and one that brings a new best.
  | "end"
  | "best";

/** It has a `play` only while sound is on. */
export const speaker: { play?: ((name: Cue) => void) | undefined } = {};

export function cue(name: Cue): void {
  speaker.play?.(name);
}
