import type { Mode } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Choice } from "./Fields.tsx";

const ABOUT: Record<string, string> = {
  rollcall: "The Daily's rules. The coach knows only these.",
  joker: "As on the American box: five alike can be a joker.",
  yatzy: "The Scandinavian game, with Pair and Two pairs.",
};

/** The rules of the mode's next game. */
export function RulesChoice({ mode }: { mode: Mode }) {
  const { rules } = useAnswer("next_game", { mode });
  const ruleSets = useAnswer("rule_sets", {});
  return (
    <>
      <Choice
        legend="Rules"
        options={ruleSets}
        value={rules}
        onChange={(rules) => attempt("choose_rules", { mode, rules })}
      />
      <p class="quiet">{ABOUT[rules]}</p>
    </>
  );
}
