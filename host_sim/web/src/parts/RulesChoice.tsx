import { useAnswer } from "../engine/engine.ts";
import { Choice } from "./Fields.tsx";

const ABOUT: Record<string, string> = {
  rollcall: "The Daily's rules. The coach knows only these.",
  joker: "As on the American box: five alike can be a joker.",
  yatzy: "The Scandinavian game, with Pair and Two pairs.",
};

export function RulesChoice(props: { value: string; onChange(rules: string): void }) {
  const { ruleSets } = useAnswer("guide", {});
  return (
    <>
      <Choice legend="Rules" options={ruleSets} {...props} />
      <p class="quiet">{ABOUT[props.value]}</p>
    </>
  );
}
