import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";

const SLICE_MS = 30;

/** Has the coach review a game, a slice at a time. Returns the percentage that is done. */
export function useReviewing(serial: number, wanted = true): number {
  const [percent, setPercent] = useState(0);
  const [fault, setFault] = useState<unknown>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const work = () => {
      const until = performance.now() + SLICE_MS;
      let done = 0;
      try {
        while (done < 100 && performance.now() < until) done = ask("work_on_review", { serial });
      } catch (error) {
        return setFault(error);
      }
      setPercent(done);
      if (done < 100) timer = setTimeout(work);
    };
    if (wanted) work();
    return () => clearTimeout(timer);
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
