import { useLayoutEffect } from "preact/hooks";
import { address } from "../shell/router.ts";
import { speaker } from "./cue.ts";
import { playerOn } from "./synthesis.ts";

const IDLE_MS = 30_000;

/** Sounds the cues for as long as it is drawn. */
export function Speaker() {
  useLayoutEffect(() => {
    let audio: { context: AudioContext; play: ReturnType<typeof playerOn> } | undefined;
    let idle: ReturnType<typeof setTimeout> | undefined;

    /** Safari starts sound only in a press, and a running context drains a battery. */
    const wake = () => {
      if (!audio) {
        const context = new AudioContext();
        audio = { context, play: playerOn(context) };
      }
      const { context } = audio;
      if (context.state !== "running") context.resume().catch(() => undefined);
      clearTimeout(idle);
      idle = setTimeout(() => context.suspend(), IDLE_MS);
      return audio;
    };
    if (!("AudioContext" in window)) return undefined;

    speaker.play = (name) => {
      // Before a first press the browser would keep the sounds, and then play them all at once.
      if (!document.hidden && navigator.userActivation.hasBeenActive) wake().play(name);
    };
    if (address.peek().startsWith("/settings")) speaker.play("score"); // a sample
    addEventListener("click", wake, true);
    return () => {
      speaker.play = undefined;
      removeEventListener("click", wake, true);
      clearTimeout(idle);
      audio?.context.close();
    };
  }, []);
  return null;
}
