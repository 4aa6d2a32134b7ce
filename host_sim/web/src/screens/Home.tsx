import type { UnderWay } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Icon, type IconName } from "../parts/Icon.tsx";
import { Row } from "../parts/Row.tsx";
import { Title } from "../parts/Screen.tsx";
import { backUp } from "../shell/files.ts";
import { listed } from "../shell/games.tsx";
import { Installing } from "../shell/Installing.tsx";
import { say } from "../shell/messages.ts";
import { start } from "../shell/starting.ts";
import { update, waiting } from "../shell/updates.ts";
import { DailyCard } from "./DailyCard.tsx";

const PLACES: [path: string, icon: IconName, title: string][] = [
  ["statistics", "chart", "Statistics"],
  ["friends", "link", "Friends"],
  ["help", "help", "How to play"],
  ["settings", "settings", "Settings"],
];

const going = (game?: UnderWay | null) =>
  game && (game.progress ? `Continue: ${game.progress} · ${game.subtitle}` : "Continue your game");

export function Home() {
  const home = useAnswer("home", {});
  const { practice } = home.games;
  const { key: rules, title } = home.practiceRules;
  const fresh = () => start("practice", "start_practice", { code: "", rules });
  const freshDice =
    rules === "rollcall" ? "Fresh dice, with hints and undo" : `Fresh dice, ${title} rules`;
  return (
    <div class="screen wide home">
      <header class="bar">
        <Title tab="">Roll Call</Title>
        <a class="chip" href="#/players">
          <Icon name="person" />
          {home.player && <span class="unseen">Players. Playing as </span>}
          {home.player || "Players"}
        </a>
      </header>
      <main>
        {waiting.value && (
          <p class="card spread across">
            A new version of Roll Call is ready.
            <button type="button" class="button" onClick={update}>
              Update
            </button>
          </p>
        )}
        <Installing once />
        <DailyCard home={home} />
        <div class="stack">
          {home.unsaved > 0 && (
            <section class="card" aria-label="Backup">
              <p>{home.unsaved} games are kept only in this browser. A backup keeps them safe.</p>
              <div class="buttons">
                <button type="button" class="button" onClick={backUp}>
                  Back up everyone
                </button>
                <button type="button" class="button" onClick={() => attempt("put_off_backup", {})}>
                  Not now
                </button>
              </div>
            </section>
          )}
          <nav class="card list" aria-label="Other games">
            {home.replays.map((replay) => (
              <Row
                key={replay.subtitle}
                icon="undo"
                title="Daily replay"
                detail={going(replay) ?? ""}
                to={() => start("daily", "start_daily", { date: replay.date })}
              />
            ))}
            <div class="spread">
              <Row
                icon="die"
                title="Practice"
                detail={going(practice) ?? freshDice}
                end=""
                to={practice ? "/practice" : fresh}
              />
              <a class="chip" href="#/new/practice">
                Code, rules
              </a>
            </div>
            <Row
              icon="rival"
              title="Play a rival"
              detail="The computer, at four levels"
              to="/rivals"
            />
            {listed().map(({ key, title, icon, about }) => (
              <Row
                key={key}
                icon={icon}
                title={title}
                detail={going(home.games[key]) ?? about}
                to={home.games[key] ? `/${key}` : `/new/${key}`}
              />
            ))}
          </nav>
          <nav class="places" aria-label="More">
            {PLACES.map(([path, icon, title]) => (
              <a key={path} href={`#/${path}`}>
                <Icon name={icon} />
                {title}
              </a>
            ))}
          </nav>
          {home.ranking.length > 0 && (
            <section class="card list">
              <h2>Today's Daily</h2>
              {home.ranking.map(({ id, place, name, state, playing }) => (
                <Row
                  key={id}
                  title={place ? `${place}. ${name}` : name}
                  detail={state}
                  end={<span class={playing ? "badge" : "chip"}>{playing ? "You" : "Switch"}</span>}
                  to={() => attempt("play_as", { id }) === null && say(`Playing as ${name}.`)}
                />
              ))}
            </section>
          )}
        </div>
      </main>
    </div>
  );
}
