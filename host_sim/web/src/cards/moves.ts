import { attempt } from "../engine/engine.ts";
import { askOnceToKeep } from "../shell/keeping.ts";
import { say } from "../shell/messages.ts";
import { go } from "../shell/router.ts";
import { cue } from "../sound/cue.ts";
import type { CardsGame, Made } from "./api.ts";

export interface Playing {
  game: CardsGame;
  /** The move that left the game as it is, if it was made here. */
  last: Made | null;
  onMade(made: Made): void;
}

export function announce({ news, game, scored, best }: Made): void {
  say(`${news} ${game.prompt}`);
  cue(best ? "best" : game.over ? "end" : scored ? "capture" : "release");
}

/** Logs a game that is over, unless its last move did, and opens its result. */
export function finish({ mode, at }: CardsGame, last: Made | null): void {
  const made = last?.logged ? last : attempt("cards_finish", { mode, at });
  if (!made?.logged) return;
  if (made !== last && made.best) cue("best");
  askOnceToKeep();
  go(`/result/${made.logged}`, true);
}
