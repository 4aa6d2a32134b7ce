import { useState } from "preact/hooks";
import { Bests } from "../cards/Bests.tsx";
import { useAnswer } from "../engine/engine.ts";
import { Row } from "../parts/Row.tsx";
import { Screen } from "../parts/Screen.tsx";
import { Calendar } from "./Calendar.tsx";
import { Habits } from "./Habits.tsx";
import { Ladder } from "./Rivals.tsx";
import { Trend } from "./Trend.tsx";

/** The player's `own` games, or those that others played together without them. */
function History({ own, player }: { own: boolean; player: string }) {
  const [most, setMost] = useState(8);
  const { games, more } = useAnswer("history", { most, own });
  if (!own && !games.length) return null;
  return (
    <section class="card list">
      <h2>{own ? "History" : `Played without ${player}`}</h2>
      {games.map(({ serial, title, detail, total }) => (
        <Row
          key={serial}
          title={title}
          detail={detail}
          end={total === null ? undefined : <b class="total">{total}</b>}
          to={`/result/${serial}`}
        />
      ))}
      {!games.length && <p class="quiet">No game {player && `of ${player}'s `}has ended yet.</p>}
      {more && <Row title="Earlier games" to={() => setMost(most + 40)} />}
    </section>
  );
}

export function Statistics() {
  const { player, streak, bestStreak, tallies, wins } = useAnswer("statistics", {});
  return (
    <Screen title="Statistics" subtitle={player} wide>
      <div class="stack">
        <section class="card felt centred">
          <dl class="tiles">
            <div>
              <dt>Streak</dt>
              <dd>{streak}</dd>
            </div>
            <div>
              <dt>Longest streak</dt>
              <dd>{bestStreak}</dd>
            </div>
          </dl>
        </section>
        <Calendar />
        <Trend key={player} />
        <Habits />
      </div>
      <div class="stack">
        <section class="card">
          <table class="figures" aria-label="Games that counted">
            <thead>
              <tr>
                {["Mode", "Games", "Best", "Average"].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {tallies.map(({ title, games, best, average }) => (
                <tr key={title}>
                  <th scope="row">{title}</th>
                  <td>{games}</td>
                  <td>{games ? best : "–"}</td>
                  <td>{games ? average : "–"}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="quiet">Replays and assisted games are left out.</p>
        </section>
        {wins.length > 0 && (
          <section class="card">
            <h2>Together</h2>
            {wins.map(({ name, tally }) => (
              <p key={name} class="spread">
                <b>{name}</b> {tally}
              </p>
            ))}
          </section>
        )}
        <Bests />
        <Ladder />
        <History own player={player} />
        <History own={false} player={player} />
      </div>
    </Screen>
  );
}
