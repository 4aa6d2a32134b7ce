import type { Mode } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Tick } from "../parts/Fields.tsx";
import { AddPlayer } from "./Players.tsx";

/** Who will be in the mode's next game. */
export function Seating({ mode, ids, note }: { mode: Mode; ids: number[]; note?: string }) {
  const { players } = useAnswer("players", {});
  return (
    <section class="card">
      <fieldset>
        <legend>Who is playing?</legend>
        {players.map(({ id, called }) => (
          <Tick
            key={id}
            label={called}
            on={ids.includes(id)}
            onChange={(chosen) => attempt("choose_player", { id, chosen })}
          />
        ))}
      </fieldset>
      {note && <p class="quiet">{note}</p>}
      <AddPlayer />
      <a href={`#/players/new/${mode}`}>Rename or remove players</a>
    </section>
  );
}
