import { useState } from "preact/hooks";
import type { Answer } from "../engine/api.ts";
import { attemptLater } from "../engine/engine.ts";
import { useKeys } from "../shell/keys.ts";
import { Dialog } from "./Dialog.tsx";
import { SideBySide } from "./SideBySide.tsx";

/** A button for the reasons of the rivals' last moves. With no serial, in the game in progress. */
export function RivalsWhy({ serial = 0 }: { serial?: number }) {
  const [moves, setMoves] = useState<Answer<"rivals_reasons">>();
  const ask = async () => setMoves(await attemptLater("rivals_reasons", { serial }));
  useKeys({ w: ask });
  return (
    <>
      <button type="button" class={serial ? "button" : "why"} onClick={ask}>
        {serial ? "Why those last moves?" : "Why?"}
      </button>
      {moves && (
        <Dialog title="The last moves first" onClose={() => setMoves(undefined)}>
          {moves.map(({ title, owned, why }, at) => (
            <div key={at} class="stack">
              <h3>{title}</h3>
              {owned && <p class="behind">{owned}</p>}
              <SideBySide why={why} />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
