import { useErrorBoundary } from "preact/hooks";
import { useAnswer } from "../engine/engine.ts";
import { Later } from "../parts/Later.tsx";

/** Has the speaker fetched while sound is on. If it can't be, play goes on in silence. */
export function Sound() {
  const [failed] = useErrorBoundary();
  const { audible } = useAnswer("settings", {});
  return audible && !failed ? <Later show={({ Speaker }) => <Speaker />} /> : null;
}
