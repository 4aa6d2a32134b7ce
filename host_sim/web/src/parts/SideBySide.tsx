import type { Why } from "../engine/api.ts";
import { Hand } from "./Dice.tsx";

/** Two moves with their chances, one sentence on what the best gains, and the sums on request. */
export function SideBySide({ why }: { why: Why }) {
  return (
    <>
      <div class="sides">
        {why.sides.map(({ title, move, chances }, side) => (
          <div key={title} class={side ? "other" : "best"}>
            <b class={side ? "behind" : "ahead"}>{title}</b>
            <Hand dice={why.dice} held={move.held} />
            <p>{move.words}</p>
            {chances.map(({ name, words, bar }) => (
              <p key={name} class="chance" style={{ "--chance": `${bar}%` }}>
                {name} <b>{words}</b>
              </p>
            ))}
          </div>
        ))}
      </div>
      <p>
        <b>{why.gain}</b>
      </p>
      {why.sums.length > 0 && (
        <details>
          <summary>The sums</summary>
          <p class="quiet">{why.sumsTitle}, in points on average:</p>
          <dl class="sums">
            {why.sums.map(([source, points]) => (
              <div key={source} class="spread">
                <dt>{source}</dt>
                <dd>{points}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
