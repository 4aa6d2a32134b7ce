import type { Mode } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { Choice } from "../parts/Fields.tsx";
import { Screen } from "../parts/Screen.tsx";
import { Seating } from "../screens/Seating.tsx";
import { start } from "../shell/starting.ts";
import { Card } from "./Card.tsx";

export function NewCards({ mode }: { mode: Mode }) {
  const { title, options, seats, ids, best } = useAnswer("cards_options", { mode });
  const { games, player } = useAnswer("home", {});
  const { guard, question } = useDiscarding(games[mode]?.begun, `game of ${title}`);
  const begin = () => guard(() => start(mode, "start_cards", { mode }, { instead: true }));
  const note = `The first ${seats} who are ticked play. Guests take any seats that are left.`;
  return (
    <Screen title={title} subtitle={player} wide>
      <section class="card felt centred">
        <div class="fan">
          {[0, 1, 2, 3].map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <p>
          {mode === "table"
            ? "Lay real cards end to end, 30 cm away, and throw real dice. This keeps the score."
            : "Land a die on each card in turn. A card scores the highest face on it."}
        </p>
        {best > 0 && <p class="streak">Your best with these options is {best}.</p>}
        <button type="button" class="button primary" onClick={begin}>
          Start the game
        </button>
        <a class="button" href={`#/help/new/${mode}`}>
          How to play
        </a>
      </section>
      <div class="stack">
        <section class="card" aria-label="Options">
          {options.map(({ name, value, values }, option) => (
            <Choice
              key={name}
              legend={name}
              options={values}
              value={value}
              onChange={(value) => attempt("cards_choose", { mode, option, value })}
            />
          ))}
        </section>
        {seats > 1 && <Seating mode={mode} ids={ids} note={note} />}
        {seats > 1 && (
          <button type="button" class="button primary" onClick={begin}>
            Start with these players
          </button>
        )}
      </div>
      {question}
    </Screen>
  );
}
