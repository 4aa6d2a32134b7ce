import type { Comparison, Turn } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Hand } from "../parts/Dice.tsx";
import { signed } from "../parts/signed.ts";

function Scored({ turn }: { turn: Turn | null }) {
  if (!turn) return <td class="quiet">Gave up</td>;
  return (
    <td>
      <Hand dice={turn.dice} />
      <b>
        {turn.points}
        {turn.more > 0 && ` +${turn.more}`}
      </b>{" "}
      {turn.name}
    </td>
  );
}

function Rounds({ comparison }: { comparison: Comparison }) {
  return (
    <table class="figures versus" aria-label={`You and ${comparison.name}, round by round`}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Round</span>
          </th>
          <th scope="col">You</th>
          <th scope="col">{comparison.name}</th>
          <th scope="col">Lead</th>
        </tr>
      </thead>
      <tbody>
        {comparison.rounds.map(({ number, mine, theirs, lead }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            <Scored turn={mine} />
            <Scored turn={theirs} />
            <td class={lead < 0 ? "behind" : "ahead"}>{signed(lead)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The player's game beside the shared one in `text`, or else beside all on the same dice. */
export function Comparisons({ serial, text = "" }: { serial: number; text?: string }) {
  const comparisons = useAnswer("comparisons", { serial, text });
  return comparisons.map((comparison) => (
    <section key={comparison.link} class="card">
      <h2>{comparison.outcome[0]}</h2>
      <p class="quiet">{comparison.outcome.slice(1).join(" ")}</p>
      <details open={comparisons.length === 1}>
        <summary>Round by round</summary>
        <Rounds comparison={comparison} />
      </details>
      {!text && !comparison.kept && (
        <a class="button" href={`#${comparison.link}`}>
          Keep their game under a name
        </a>
      )}
    </section>
  ));
}
