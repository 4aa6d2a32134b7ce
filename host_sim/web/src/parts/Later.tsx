import type { VNode } from "preact";
import { type Later as Screens, useLater } from "../engine/engine.ts";

/** Shows something from later.ts, once that has been fetched. */
export function Later({ show }: { show: (later: Screens) => VNode | null }) {
  const later = useLater();
  return later ? show(later) : null;
}
