import { useAnswer } from "../engine/engine.ts";

const MARKS = [
  ["sound", "", "cost under a point"],
  ["doubtful", "?", "cost a point or more"],
  ["costly", "!", "cost 5 points or more"],
];

/** The squares fill in as the coach goes through the game. */
export function Verdict({ serial, percent }: { serial: number; percent: number }) {
  const { marks, rounds, words } = useAnswer("verdict", { serial, percent });
  return (
    <div class="verdict">
      <p class="spread">
        <b>{words?.play ?? (percent < 100 && "The coach is looking…")}</b> {words?.cost}
      </p>
      <ol class="squares" aria-label="Rounds">
        {Array.from({ length: rounds }, (_, round) => {
          const [kind, sign, meaning = "not judged"] = MARKS[marks[round] ?? -1] ?? [];
          return (
            <li key={round} class={kind}>
              <span aria-hidden="true">{sign}</span>
              <span class="unseen">
                Round {round + 1}: {meaning}
              </span>
            </li>
          );
        })}
      </ol>
      <p>{words?.luck}</p>
      <p>{words?.match}</p>
    </div>
  );
}
