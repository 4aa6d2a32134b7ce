import { useState } from "preact/hooks";
import { attempt, useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { Entry } from "../parts/Fields.tsx";
import { RulesChoice } from "../parts/RulesChoice.tsx";
import { Screen } from "../parts/Screen.tsx";
import { start } from "../shell/starting.ts";

export function NewPractice() {
  const [rules, setRules] = useState("rollcall");
  const { practice } = useAnswer("home", {}).games;
  const { guard, question } = useDiscarding(practice?.begun, "Practice game");
  const begin = (code: string) =>
    guard(() => start("practice", "start_practice", { code, rules }, { instead: true }));
  return (
    <Screen title="Practice">
      <section class="card">
        <RulesChoice value={rules} onChange={setRules} />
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
