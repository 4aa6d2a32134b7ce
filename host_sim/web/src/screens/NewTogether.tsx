import type { Mode } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { useDiscarding } from "../parts/discarding.tsx";
import { RulesChoice } from "../parts/RulesChoice.tsx";
import { Screen } from "../parts/Screen.tsx";
import { start } from "../shell/starting.ts";
import { RivalsChoice } from "./Rivals.tsx";
import { Seating } from "./Seating.tsx";

export function NewTogether({ mode, title }: { mode: Mode; title: string }) {
  const { rules, ids } = useAnswer("next_game", { mode });
  const { guard, question } = useDiscarding(useAnswer("home", {}).games[mode]?.begun, "game");
  const begin = () => start(mode, "start_together", { mode, rules, ids }, { instead: true });
  return (
    <Screen title={title}>
      <Seating mode={mode} ids={ids} />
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
