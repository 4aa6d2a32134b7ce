import { attempt, useAnswer } from "../engine/engine.ts";
import { Confetti } from "../parts/Confetti.tsx";
import { useDiscarding } from "../parts/discarding.tsx";
import { Giving } from "../parts/Giving.tsx";
import { named } from "../parts/named.ts";
import { Row } from "../parts/Row.tsx";
import { Screen } from "../parts/Screen.tsx";
import { go } from "../shell/router.ts";
import { start } from "../shell/starting.ts";
import { Scores, Won } from "./Scores.tsx";

export function CardsResult({ serial }: { serial: number }) {
  const result = useAnswer("cards_result", { serial });
  const { mode, title, cards, seats } = result;
  const [alone] = seats.length > 1 ? [] : seats;
  const begun = useAnswer("home", {}).games[mode]?.begun;
  const { guard, question } = useDiscarding(begun, `game of ${title}`);
  const asBefore = () => attempt("cards_choose_as_in", { serial }) === null;
  const again = () => guard(() => asBefore() && start(mode, "start_cards", { mode }));
  return (
    <Screen title={title} subtitle={named(result.player, result.subtitle)}>
      <section class="card felt centred">
        {result.cheered && <Confetti />}
        {result.total ? (
          <h2>
            <small>Final score</small> <span class="score">{result.total}</span>
          </h2>
        ) : (
          <h2>{result.ending}</h2>
        )}
        {result.standing.length > 0 && <p class="streak">{result.standing.join(" ")}</p>}
        {alone ? <Won cards={cards} seat={alone} /> : <Scores cards={cards} seats={seats} />}
        <button type="button" class="button primary" onClick={again}>
          Play again
        </button>
      </section>
      <nav class="card list" aria-label="What next">
        <Row icon="settings" title="Other options" to={() => asBefore() && go(`/new/${mode}`)} />
        {result.movable && <Giving serial={serial} />}
      </nav>
      {question}
    </Screen>
  );
}
