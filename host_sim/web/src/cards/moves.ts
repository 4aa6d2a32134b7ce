import { attempt } from "../engine/engine.ts";
import { askOnceToKeep } from "../shell/keeping.ts";
import { say } from "../shell/messages.ts";
import { go } from "../shell/router.ts";
import type { CardsGame, Made } from "./api.ts";

export interface Playing {
  game: CardsGame;
  /** The move that left the game as it is, if it was made here. */
  last: Made | null;
  onMade(made: Made): void;
}

export const announce = ({ news, game }: Made) => say(`${news} ${game.prompt}`);

/** Logs a game that is over, unless its last move did, and opens its result. */
export function finish({ mode, at }: CardsGame, last: Made | null): void {
  const serial = last?.logged || attempt("cards_finish", { mode, at })?.logged;
  if (!serial) return;
  askOnceToKeep();
  go(`/result/${serial}`, true);
}
