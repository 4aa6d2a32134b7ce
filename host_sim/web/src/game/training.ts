// What python/page/training.py answers.
import type { Advice, Mode, Moved } from "../engine/api.ts";

/** A move that the trainer has stepped in before. It has not been made. */
export interface Stop {
  /** The game as it then stood. */
  at: string;
  line: number | null;
  move: string;
  words: string;
}

export interface Judged {
  /** The game's `place` afterwards. The rest is out of date once that has changed. */
  place: string;
  /** The moves that it has stopped there, to be sent back with the next. */
  warned: string;
  stop: Stop | null;
  moved: Moved | null;
  remark: { words: string; best: boolean } | null;
}

type At = { mode: Mode; at: string };

declare module "../engine/api.ts" {
  interface Game {
    /** It changes with each roll, score or undo, but not with a hold or with help. */
    place: string;
  }
  interface Moved {
    /** It ended the game with a new best. */
    best?: boolean;
  }
  interface Requests {
    trained_move: [At & { line: number | null; warned: string }, Judged];
    show_better: [At & { move: string }, Advice];
    explain_last_move: [At, Advice];
  }
}
