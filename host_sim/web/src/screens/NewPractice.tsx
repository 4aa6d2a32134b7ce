import { attempt, useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { Entry } from "../parts/Fields.tsx";
import { RulesChoice } from "../parts/RulesChoice.tsx";
import { Screen } from "../parts/Screen.tsx";
import { start } from "../shell/starting.ts";

export function NewPractice() {
  const { rules } = useAnswer("next_game", { mode: "practice" });
  const { games, player } = useAnswer("home", {});
  const { guard, question } = useDiscarding(games.practice?.begun, "Practice game");
  const begin = (code: string) =>
    guard(() => start("practice", "start_practice", { code, rules }, { instead: true }));
  return (
    <Screen title="Practice" subtitle={player}>
      <section class="card">
        <RulesChoice mode="practice" />
        <button type="button" class="button primary" onClick={() => begin("")}>
          Play fresh dice
        </button>
      </section>
      <section class="card">
        <Entry
          label="Or a friend's code, for the same dice"
          action="Play"
          numeric
          onEnter={(typed, refuse) => {
            const code = attempt("practice_code", { typed }, refuse);
            if (code) begin(code);
          }}
        />
      </section>
      {question}
    </Screen>
  );
}
