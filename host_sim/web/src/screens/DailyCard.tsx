import { useState } from "preact/hooks";
import type { Home } from "../engine/api.ts";
import { attempt } from "../engine/engine.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { Cube } from "../parts/Dice.tsx";
import { Icon } from "../parts/Icon.tsx";
import { start } from "../shell/starting.ts";

const play = () => start("daily", "start_daily", {});

function Standing({ home }: { home: Home }) {
  const [asking, setAsking] = useState(false);
  const game = home.games.daily;
  if (game) {
    return (
      <>
        <p>{game.today ? game.progress : `${home.unfinished} Today's follows it.`}</p>
        <a class="button primary" href="#/daily">
          {game.today ? "Continue the Daily" : `Finish ${game.subtitle}`}
        </a>
      </>
    );
  }
  if (home.open) {
    return (
      <>
        <p>The same dice for everyone. Your first go counts.</p>
        <button type="button" class="button primary" onClick={play}>
          Play today's Daily
        </button>
      </>
    );
  }
  if (home.played) {
    return (
      <>
        <p>{home.givenUp ? "You gave up today's." : "Done for today."} New dice at midnight.</p>
        <a class="button primary" href={`#/result/${home.played}`}>
          Result and sharing
        </a>
      </>
    );
  }
  return (
    <>
      <p>
        {home.later ? `You have played a later Daily, ${home.later}.` : "You have seen these dice."}{" "}
        Today's won't count.
      </p>
      <button type="button" class="button primary" onClick={play}>
        Play it as a replay
      </button>
      {home.later && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          That date is wrong
        </button>
      )}
      {asking && (
        <Confirm
          title="Correct the date?"
          action="Forget it"
          onConfirm={() => attempt("correct_date", {})}
          onClose={() => setAsking(false)}
        >
          If today is {home.date}, then {home.later} and its streak will be forgotten.
        </Confirm>
      )}
    </>
  );
}

export function DailyCard({ home }: { home: Home }) {
  return (
    <section class="card felt centred daily">
      <h2>
        Daily <small>{home.date}</small>
      </h2>
      {home.total === null ? (
        <div class="dice show" aria-hidden="true">
          {[2, 3, 4, 5, 6].map((face) => (
            <span key={face} class="die">
              <Cube face={face} />
            </span>
          ))}
        </div>
      ) : (
        <p class="score">
          <span class="unseen">You scored </span>
          {home.total}
        </p>
      )}
      <Standing home={home} />
      {home.streak > 0 && (
        <p class="streak">
          <Icon name="flame" /> {home.streak}-day streak
        </p>
      )}
    </section>
  );
}
