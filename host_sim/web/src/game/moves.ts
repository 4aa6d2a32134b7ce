import { useState } from "preact/hooks";
import type { Game, Moved } from "../engine/api.ts";
import { attempt, attemptLater, useAnswer } from "../engine/engine.ts";
import { askOnceToKeep } from "../shell/keeping.ts";
import { say, tell } from "../shell/messages.ts";
import { go } from "../shell/router.ts";
import { type Cue, cue } from "../sound/cue.ts";
import type { Judged } from "./training.ts";

/** The moves of a game in progress. Each is announced, and one that ends it opens the result. */
export function useMoves(game: Game) {
  const [last, setLast] = useState<Moved | null>(null);
  const at = { mode: game.mode, at: game.at };
  const trained = useAnswer("settings", {}).trainer && game.allowsHint;
  const [latest, setJudged] = useState<Judged>();
  const judged = trained && latest?.place === game.place ? latest : undefined;
  const withdraw = () => setJudged(judged && { ...judged, stop: null });

  const made = (moved: Moved | undefined, sound: Cue = "roll") => {
    if (!moved) return cue("refusal");
    setLast(moved);
    setJudged(undefined);
    say(moved.said);
    cue(
      moved.best
        ? "best"
        : moved.logged
          ? "end"
          : moved.scored
            ? moved.scored.special
              ? "special"
              : "score"
            : sound,
    );
    if (moved.logged) {
      askOnceToKeep();
      go(`/result/${moved.logged}`, true);
    }
  };

  /** Scores the line or, with none, rolls, unless the trainer steps in. */
  const play = async (line: number | null) => {
    if (!trained)
      return made(line === null ? attempt("roll", at) : attempt("score", { ...at, line }));
    const now = await attemptLater("trained_move", { ...at, line, warned: judged?.warned ?? "" });
    if (!now?.stop) made(now?.moved ?? undefined);
    if (now) setJudged(now);
    if (!now?.remark) return;
    cue(now.remark.best ? "praise" : "doubt");
    if (now.moved?.logged) tell(now.remark.words);
  };

  return {
    /** The last move's facts, if it was a score. */
    scored: last?.scored,
    /** What the last move took back, if it was an undo. */
    undone: last?.undone,
    /** The trainer's, on the last move. */
    remark: judged?.remark,
    /** The move that the trainer is asking about, until withdraw() or any other move. */
    stop: judged?.stop?.at === game.at ? judged.stop : null,
    withdraw,
    hold(die: number, aloud: boolean) {
      const moved = attempt("hold", { ...at, die });
      if (moved && aloud) say(moved.said);
      cue(moved ? (game.board.held[die] ? "release" : "hold") : "refusal");
      withdraw();
    },
    play,
    enter: (face: number) => made(attempt("enter_face", { at: game.at, face }), "hold"),
    correct: (turn: number) => made(attempt("begin_correction", { at: game.at, turn }), "hold"),
    undo: () => made(attempt("undo", at), "release"),
    finish: () => made(attempt("finish", at)),
    forRival: async (hurry: boolean) =>
      made(await attemptLater("make_rivals_move", { at: game.at, hurry })),
    hint: () => attempt("hint", at),
  };
}
