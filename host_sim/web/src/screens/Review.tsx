import type { Review as Figures } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { named } from "../parts/named.ts";
import { ReviewProgress, useReviewing } from "../parts/reviewing.tsx";
import { Screen } from "../parts/Screen.tsx";
import { SideBySide } from "../parts/SideBySide.tsx";
import { signed } from "../parts/signed.ts";

export function Review({ serial }: { serial: number }) {
  const { title, subtitle, player } = useAnswer("result", { serial });
  const percent = useReviewing(serial);
  const back = { to: `/result/${serial}`, label: "Back to the result" };
  return (
    <Screen title="Review" subtitle={named(player, `${title}, ${subtitle}`)} back={back} wide>
      {percent < 100 ? <ReviewProgress percent={percent} /> : <Findings serial={serial} />}
    </Screen>
  );
}

function Rounds({ rounds }: Pick<Figures, "rounds">) {
  const up = Math.max(5, ...rounds.map(({ luck }) => luck));
  const down = Math.max(5, ...rounds.map(({ luck, lost }) => Math.max(-luck, lost)));
  const bar = (kind: string, points: number) => {
    const top = (up - Math.max(points, 0)) / (up + down);
    return <i class={kind} style={{ "--top": top, "--size": Math.abs(points) / (up + down) }} />;
  };
  return (
    <section class="card">
      <h2>Round by round</h2>
      <ol class="chart" style={{ "--zero": up / (up + down) }}>
        {rounds.map(({ luck, lost, words }, round) => (
          <li key={words}>
            <span class="unseen">{words}</span>
            <div aria-hidden="true">
              <span class="quiet">{round + 1}</span>
              <span class="bars">
                {bar("luck", luck)}
                {bar("lost", -lost)}
              </span>
              <span class="luck">{signed(luck)}</span>
              <span class="lost">{lost || "·"}</span>
            </div>
          </li>
        ))}
      </ol>
      <p class="legend" aria-hidden="true">
        <span class="luck">Luck of the dice</span>
        <span class="lost">Lost to choices</span>
      </p>
    </section>
  );
}

function Findings({ serial }: { serial: number }) {
  const review = useAnswer("review", { serial });
  const sum = {
    Expected: review.expected,
    Luck: signed(review.luck),
    Choices: signed(-review.lost),
    ...(review.forfeited > 0 && { "Giving up": signed(-review.forfeited) }),
    Score: review.score,
  };
  return (
    <>
      <div class="stack">
        <section class="card felt centred">
          <dl class="tiles">
            {Object.entries(sum).map(([name, figure]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <p>
            Par is <b>{review.par}</b>: the coach's score with the same dice.
          </p>
        </section>
        {review.rounds.length > 0 && <Rounds rounds={review.rounds} />}
      </div>
      <section class="stack">
        <h2>Costliest moves</h2>
        {review.mistakes.map(({ moment, why }) => (
          <article key={moment} class="card">
            <h3>{moment}</h3>
            <SideBySide why={why} />
          </article>
        ))}
        {!review.mistakes.length && <p class="card">{review.noMistakes}</p>}
        {review.toRetry.length > 0 && (
          <a class="button primary" href={`#/retry/${serial}`}>
            Retry your mistakes
          </a>
        )}
      </section>
    </>
  );
}
