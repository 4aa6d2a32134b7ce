import type { Arguments, Mode, Name } from "../engine/api.ts";
import { attempt } from "../engine/engine.ts";
import { tell } from "./messages.ts";
import { go } from "./router.ts";

type Start = Extract<Name, `start_${string}` | "play_shared">;

/** Starts a game and shows it. With `instead`, Back skips the screen that started it. */
export function start<N extends Start>(
  mode: Mode,
  name: N,
  given: Arguments<N>,
  { instead = false } = {},
): void {
  const news = attempt(name, given);
  if (news === undefined) return;
  go(`/${mode}`, instead);
  tell(news);
}
