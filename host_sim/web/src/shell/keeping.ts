// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.
import { signal } from "@preact/signals";
import { tell, told } from "./messages.ts";
import { isSettled, settle } from "./once.ts";

const REASON = "Allow storage, so that this browser never clears your games to make room.";
/** Firefox puts the question to the player. Others answer sooner than this, and need no reason. */
const UNPROMPTED_MS = 300;

/** Whether the browser has agreed, or null if it can't be asked. */
export const kept = signal<boolean | null>(null);

navigator.storage?.persisted?.().then(
  (answer) => (kept.value = answer),
  () => undefined,
);

export async function askToKeep(): Promise<boolean> {
  const prompted = setTimeout(() => tell(REASON), UNPROMPTED_MS);
  const agreed = await navigator.storage.persist().catch(() => false);
  clearTimeout(prompted);
  if (told.peek() === REASON) tell("");
  kept.value = agreed;
  return agreed;
}

/** For when a game has ended. After the first time, only Settings asks. */
export function askOnceToKeep(): void {
  if (kept.peek() === false && !isSettled("keeping") && settle("keeping")) askToKeep();
}
