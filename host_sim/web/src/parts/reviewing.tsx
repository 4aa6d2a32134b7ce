import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { inSlices } from "./working.ts";

/** Has the coach review a game, a slice at a time. Returns the percentage that is done. */
export function useReviewing(serial: number, wanted = true): number {
  const [percent, setPercent] = useState(0);
  const [fault, setFault] = useState<unknown>(null);
  useEffect(() => {
    if (!wanted) return undefined;
    const step = () => ask("work_on_review", { serial });
    return inSlices({ step, onProgress: setPercent, onFault: setFault });
  }, [serial, wanted]);
  if (fault) throw fault;
  return wanted ? percent : 100;
}

export function ReviewProgress({ percent }: { percent: number }) {
  return (
    <label class="card">
      The coach is going through your game. <progress max={100} value={percent} />
    </label>
  );
}
