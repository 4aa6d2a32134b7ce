import { attempt, useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { Tick } from "../parts/Fields.tsx";
import { RulesChoice } from "../parts/RulesChoice.tsx";
import { Screen } from "../parts/Screen.tsx";
import { start } from "../shell/starting.ts";
import { AddPlayer } from "./Players.tsx";
import { RivalsChoice } from "./Rivals.tsx";

export function NewTogether({ mode }: { mode: "party" | "pad" }) {
  const { players } = useAnswer("players", {});
  const { rules, ids } = useAnswer("next_game", { mode });
  const { guard, question } = useDiscarding(useAnswer("home", {}).games[mode]?.begun, "game");
  const begin = () => start(mode, "start_together", { mode, rules, ids }, { instead: true });
  return (
    <Screen title={mode === "pad" ? "Scorepad" : "Pass and play"}>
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
        <AddPlayer />
        <a href={`#/players/new/${mode}`}>Rename or remove players</a>
      </section>
      {mode === "party" && <RivalsChoice rules={rules} />}
      <section class="card">
        <RulesChoice mode={mode} />
        <button type="button" class="button primary" onClick={() => guard(begin)}>
          Start the game
        </button>
      </section>
      {question}
    </Screen>
  );
}
