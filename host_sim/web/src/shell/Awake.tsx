import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/engine.ts";

/** Keeps the screen on, and returns what lets it sleep again. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = () => lock?.then((held) => held?.release());
  const hold = () => {
    if (document.hidden) return; // the browser has let go of it, and would refuse another
    release();
    lock = navigator.wakeLock?.request("screen").catch(() => undefined); // a low battery may refuse
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    release();
  };
}

/** A phone that keeps the score lies untouched while the real dice are rolled. */
export function useAwake(playing: boolean): void {
  useEffect(() => (playing ? stayAwake() : undefined), [playing]);
}

export function AwakeForScorepad() {
  useAwake(Boolean(useAnswer("game", { mode: "pad" })));
  return null;
}
