import { useEffect, useState } from "preact/hooks";
import type { Game } from "../engine/api.ts";
import { attemptLater } from "../engine/engine.ts";
import { say } from "../shell/messages.ts";

const PAUSE_MS = 1100;

interface Turn {
  /** Changes with each roll. */
  roll: string;
  /** Its dice are not yet in view. */
  waiting: boolean;
  take(): void;
  move(): unknown;
}

/** Takes a rival through its turn: each move is shown, and then made. Returns the one on show. */
export function useWatching(game: Game, { roll, waiting, take, move }: Turn) {
  const [shown, setShown] = useState<{ roll: string; said: string; line: number | null }>();
  const meant = game.rival && shown?.roll === roll ? shown : undefined;
  const show = async () => {
    const answer = await attemptLater("show_rivals_move", { at: game.at });
    if (!answer) return;
    setShown({ ...answer, roll });
    say(answer.said);
  };
  useEffect(() => {
    if (!game.rival) return setShown(undefined);
    const step = waiting ? take : meant ? move : show;
    const unwatched = () => document.hidden || document.querySelector("dialog[open]");
    const timer = setInterval(() => unwatched() || step(), PAUSE_MS);
    return () => clearInterval(timer);
  }, [game.at, waiting, meant]);
  return meant;
}
