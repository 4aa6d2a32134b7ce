import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/engine.ts";

/** Single keys, by their lower case. They rest while a dialog is open, and can be turned off. */
export function useKeys(actions: Record<string, (() => void) | false | undefined>): void {
  const off = useAnswer("settings", {}).nokeys;
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      // By the key's place too, since some keyboards need Shift for a digit.
      const action = actions[event.key.toLowerCase()] || actions[event.code.replace("Digit", "")];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (off || !action || modified) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
