import { useState } from "preact/hooks";
import type { Game, Moved } from "../engine/api.ts";
import { attempt, attemptLater } from "../engine/engine.ts";
import { askOnceToKeep } from "../shell/keeping.ts";
import { say } from "../shell/messages.ts";
import { go } from "../shell/router.ts";

/** The moves of a game in progress. Each is announced, and one that ends it opens the result. */
export function useMoves(game: Game) {
  const [last, setLast] = useState<Moved | null>(null);
  const at = { mode: game.mode, at: game.at };

  const made = (moved: Moved | undefined): boolean => {
    if (!moved) return false;
    setLast(moved);
    say(moved.said);
    if (moved.logged) {
      askOnceToKeep();
      go(`/result/${moved.logged}`, true);
    }
    return true;
  };

  return {
    /** The last move's facts, if it was a score. */
    scored: last?.scored,
    /** What the last move took back, if it was an undo. */
    undone: last?.undone,
    hold(die: number, aloud: boolean) {
      const moved = attempt("hold", { ...at, die });
      if (moved && aloud) say(moved.said);
    },
    roll: () => made(attempt("roll", at)),
    score: (line: number) => made(attempt("score", { ...at, line })),
    enter: (face: number) => made(attempt("enter_face", { at: game.at, face })),
    correct: (turn: number) => made(attempt("begin_correction", { at: game.at, turn })),
    undo: () => made(attempt("undo", at)),
    finish: () => made(attempt("finish", at)),
    forRival: async (hurry: boolean) =>
      made(await attemptLater("make_rivals_move", { at: game.at, hurry })),
    hint: () => attempt("hint", at),
  };
}
