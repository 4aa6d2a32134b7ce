import type { Cue } from "./cue.ts";

/** Hz, ms, Hz, ms, and so on. 0 Hz is a rest. */
type Notes = number[];

/** JSON, from the firmware's `tones.py`. The build would put an object into the first load. */
declare const HANDHELDS_TUNES: string;
type Effect = "hold" | "release" | "roll" | "refusal" | "score" | "roll_call";
const EFFECTS: Record<Effect, Notes> = JSON.parse(HANDHELDS_TUNES);

export interface Tune {
  notes: Notes;
  /** A `chime` rings on, a `tap` is short and wooden, and a `clack` is one die on another. */
  voice: "chime" | "tap" | "clack";
  /** It waits for the tune before it to end. */
  follows?: boolean;
}

/** A piezo needs its notes high and quick. */
const eased = (notes: Notes, lower: number, slower: number): Notes =>
  notes.map((value, at) => (at % 2 ? value * slower : value / lower));

export const TUNES: Record<Cue, Tune> = {
  roll: { voice: "clack", notes: eased([...EFFECTS.roll, 0, 34, ...EFFECTS.roll], 1, 1.6) },
  hold: { voice: "tap", notes: eased(EFFECTS.hold, 3, 1.2) },
  release: { voice: "tap", notes: eased(EFFECTS.release, 2, 1.2) },
  score: { voice: "chime", notes: eased(EFFECTS.score, 2, 1.4) },
  special: { voice: "chime", notes: eased(EFFECTS.roll_call, 2, 1.4) },
  refusal: { voice: "tap", notes: eased(EFFECTS.refusal, 1.5, 1.2) },
  praise: { voice: "chime", notes: [1333, 90], follows: true },
  doubt: { voice: "tap", notes: [500, 110, 400, 140], follows: true },
  warning: { voice: "chime", notes: [595, 150, 500, 220] },
  throw: { voice: "clack", notes: [600, 25, 900, 25, 1400, 40] },
  knock: { voice: "clack", notes: [2200, 12] },
  capture: { voice: "chime", notes: [667, 80, 1000, 140], follows: true },
  end: { voice: "chime", notes: [800, 140, 667, 140, 600, 140, 800, 360] },
  best: {
    voice: "chime",
    notes: [400, 110, 500, 110, 600, 110, 800, 220, 600, 110, 800, 110, 1000, 110, 1200, 420],
  },
};
