import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { inSlices } from "../parts/working.ts";

const LEAST_SCALE = 20;

/** What the choices cost in the latest Dailies. The bars come as the coach works them out. */
export function Trend() {
  const [costs, setCosts] = useState(() => ask("begin_trend", {}));
  const [fault, setFault] = useState<unknown>(null);
  useEffect(() => {
    const step = () => {
      const found = ask("work_on_trend", {});
      setCosts((known) => (String(known) === String(found) ? known : found));
      return found.includes(null) ? 0 : 100;
    };
    return inSlices({ step, onProgress: () => undefined, onFault: setFault });
  }, []);
  if (fault) throw fault;
  if (!costs.length) return null;
  const most = Math.max(LEAST_SCALE, ...costs.map(Number));
  return (
    <section class="card">
      <h2>What your choices cost</h2>
      <ol class="trend">
        {costs.map((cost, at) => (
          <li key={at} style={{ "--size": Number(cost) / most }}>
            {cost ?? "…"}
          </li>
        ))}
      </ol>
      <p class="quiet">In your latest Dailies, the oldest first. Lower is better.</p>
    </section>
  );
}
