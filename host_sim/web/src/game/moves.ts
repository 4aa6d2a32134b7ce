import { useState } from "preact/hooks";
import type { Game, Moved } from "../engine/api.ts";
import { attempt } from "../engine/engine.ts";
import { say } from "../shell/messages.ts";
import { go } from "../shell/router.ts";

/** The moves of a game in progress. Each is announced, and one that ends it opens the result. */
export function useMoves(game: Game) {
  const [scored, setScored] = useState<Moved["scored"]>(null);
  const at = { mode: game.mode, at: game.at };

  const made = (moved: Moved | undefined): boolean => {
    if (!moved) return false;
    setScored(moved.scored);
    say(moved.said);
    if (moved.logged) {
      navigator.storage?.persist?.(); // there is now a history that the browser should not evict
      go(`/result/${moved.logged}`, true);
    }
    return true;
  };

  return {
    /** The last move's facts, if it was a score. */
    scored,
    hold(die: number, aloud: boolean) {
      const moved = attempt("hold", { ...at, die });
      if (moved && aloud) say(moved.said);
    },
    roll: () => made(attempt("roll", at)),
    score: (line: number, faces?: number[]) => made(attempt("score", { ...at, line, faces })),
    undo: () => made(attempt("undo", at)),
    finish: () => made(attempt("finish", at)),
    hint: () => attempt("hint", at),
  };
}

export type Moves = ReturnType<typeof useMoves>;
