const SLICE_MS = 30;

interface Work {
  /** Does a little, and returns the percentage that is done. */
  step(): number;
  onProgress(percent: number): void;
  onFault(error: unknown): void;
}

/** Does long work a slice at a time, so that the page stays alive. Returns what stops it. */
export function inSlices({ step, onProgress, onFault }: Work): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const work = () => {
    const until = performance.now() + SLICE_MS;
    let done = 0;
    try {
      while (done < 100 && performance.now() < until) done = step();
    } catch (error) {
      return onFault(error);
    }
    onProgress(done);
    if (done < 100) timer = setTimeout(work);
  };
  work();
  return () => clearTimeout(timer);
}
