import { useState } from "preact/hooks";
import type { Month } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Icon } from "../parts/Icon.tsx";
import { start } from "../shell/starting.ts";

const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function Day({ date, today, begun, game }: Month["days"][number]) {
  const day = date[2];
  return (
    <td aria-current={today ? "date" : undefined}>
      {game ? (
        <a
          class={game.total === null || game.replay ? "" : "counted"}
          href={`#/result/${game.serial}`}
        >
          {day}
          <span class="unseen">
            {game.total === null ? ", given up" : game.replay ? ", replayed for" : ", scored"}
          </span>{" "}
          <b aria-hidden={game.total === null}>{game.total ?? "×"}</b>
        </a>
      ) : begun ? (
        <button type="button" onClick={() => start("daily", "start_daily", { date })}>
          <span>
            {day}
            <span class="unseen">, not played. Play it</span>
          </span>
        </button>
      ) : (
        <span class="future">{day}</span>
      )}
    </td>
  );
}

/** A month of Dailies. */
export function Calendar() {
  const [back, setBack] = useState(0);
  const { title, blanks, earlier, days } = useAnswer("month", { back });
  const weeks = Array.from({ length: Math.ceil((blanks + days.length) / 7) }, (_, week) =>
    WEEK.map((_, weekday) => days[7 * week + weekday - blanks]),
  );
  const turn = (label: string, by: number, possible: boolean) => (
    <button
      type="button"
      class="round"
      data-light
      aria-label={label}
      aria-disabled={!possible}
      onClick={() => possible && setBack(back + by)}
    >
      <Icon name={by > 0 ? "back" : "next"} />
    </button>
  );
  return (
    <section class="card">
      <div class="spread">
        {turn("Earlier month", 1, earlier)}
        <h2 aria-live="polite">{title}</h2>
        {turn("Later month", -1, back > 0)}
      </div>
      <table class="calendar" aria-label={`Dailies of ${title}`}>
        <thead>
          <tr>
            {WEEK.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day, at) => (day ? <Day key={at} {...day} /> : <td key={at} />))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">Press any past day to play its dice. Only today's can count.</p>
    </section>
  );
}
