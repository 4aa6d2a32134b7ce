import type { SoloResult, TogetherResult } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { AllSheets } from "../parts/AllSheets.tsx";
import { Confetti } from "../parts/Confetti.tsx";
import { Giving } from "../parts/Giving.tsx";
import { Later } from "../parts/Later.tsx";
import { named } from "../parts/named.ts";
import { RivalsWhy } from "../parts/RivalsWhy.tsx";
import { Row } from "../parts/Row.tsx";
import { useReviewing } from "../parts/reviewing.tsx";
import { Screen } from "../parts/Screen.tsx";
import { SheetTable } from "../parts/SheetTable.tsx";
import { go } from "../shell/router.ts";
import { start } from "../shell/starting.ts";
import { Comparisons } from "./Comparisons.tsx";
import { ShareButton } from "./ShareButton.tsx";
import { Verdict } from "./Verdict.tsx";

export function Result({ serial }: { serial: number }) {
  const result = useAnswer("result", { serial });
  if ("game" in result)
    return <Later show={({ CardsResult }) => <CardsResult serial={serial} />} />;
  return (
    <Screen title={result.title} subtitle={named(result.player, result.subtitle)} wide>
      {"seats" in result ? (
        <Together serial={serial} result={result} />
      ) : (
        <Solo serial={serial} result={result} />
      )}
    </Screen>
  );
}

function RetryButton({ serial }: { serial: number }) {
  return (
    <a class="button" href={`#/retry/${serial}`}>
      Retry your mistakes
    </a>
  );
}

function RetryIfAny({ serial }: { serial: number }) {
  return useAnswer("review", { serial }).toRetry.length ? <RetryButton serial={serial} /> : null;
}

function Solo({ serial, result }: { serial: number; result: SoloResult }) {
  const percent = useReviewing(serial, result.coached);
  const { practice } = useAnswer("home", {}).games;
  const again = () => start("practice", "start_practice", { code: "", rules: result.rules });
  return (
    <>
      <div class="stack">
        <section class="card felt centred">
          {result.cheered && <Confetti />}
          <h2>
            <small>Final score</small> <span class="score">{result.sheet.total}</span>
          </h2>
          {result.standing.length > 0 && <p class="streak">{result.standing.join(" ")}</p>}
          {result.coached && <Verdict serial={serial} percent={percent} />}
          <ShareButton serial={serial} />
          {/* It is there from the start, so that the rows below don't move under a finger. */}
          {result.coached &&
            (percent < 100 ? <RetryButton serial={serial} /> : <RetryIfAny serial={serial} />)}
        </section>
        <Comparisons serial={serial} />
        <nav class="card list" aria-label="What next">
          {result.coached && (
            <Row
              icon="chart"
              title="Review"
              detail="Your luck, your costliest moves, and par"
              to={`/review/${serial}`}
            />
          )}
          {result.date && (
            <Row
              icon="undo"
              title="Replay these dice"
              detail="With hints and undo. It won't count"
              to={() => start("daily", "start_daily", { date: result.date })}
            />
          )}
          <Row
            icon="die"
            title={practice ? "Continue Practice" : "New Practice game"}
            to={practice ? "/practice" : again}
          />
          <Giving serial={serial} />
        </nav>
      </div>
      <section class="stack final">
        <h2>{result.player ? `${result.player}'s` : "Your"} sheet</h2>
        <SheetTable sheet={result.sheet} caption="Score sheet" />
      </section>
    </>
  );
}

function Together({ serial, result }: { serial: number; result: TogetherResult }) {
  const again = () => attempt("choose_as_in", { serial }) === null && go(`/new/${result.mode}`);
  const coached = result.rivals && result.movable;
  const percent = useReviewing(serial, coached);
  return (
    <>
      <section class="card felt centred">
        {result.cheered && <Confetti />}
        <h2>{result.winners}</h2>
        <ol class="podium">
          {result.seats.map(({ place, name, colour, sheet, wins }, at) => (
            <li key={at} data-colour={colour}>
              <b>{place}</b>
              <span class="grow">
                {name} <small>{wins}</small>
              </span>
              <b>{sheet.total}</b>
            </li>
          ))}
        </ol>
        <button type="button" class="button primary" onClick={again}>
          Play again
        </button>
        {coached && <h3>Your own moves</h3>}
        {coached && <Verdict serial={serial} percent={percent} />}
      </section>
      <div class="card">
        <AllSheets seats={result.seats} />
        {result.rivals && <RivalsWhy serial={serial} />}
        {coached && <Row icon="chart" title="Review your moves" to={`/review/${serial}`} />}
        {coached && <Row icon="undo" title="Retry your mistakes" to={`/retry/${serial}`} />}
        {result.movable && <Giving serial={serial} />}
      </div>
    </>
  );
}
