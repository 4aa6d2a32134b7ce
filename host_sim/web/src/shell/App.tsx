import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { explain, useAnswer } from "../engine/engine.ts";
import { Later } from "../parts/Later.tsx";
import { Screen } from "../parts/Screen.tsx";
import { Friends } from "../screens/Friends.tsx";
import { Home } from "../screens/Home.tsx";
import { Result } from "../screens/Result.tsx";
import { Review } from "../screens/Review.tsx";
import { Settings } from "../screens/Settings.tsx";
import { Shared } from "../screens/Shared.tsx";
import { Sound } from "../sound/Sound.tsx";
import { modes, screenOf } from "./games.tsx";
import { applyLook } from "./look.ts";
import { Messages, SavingTrouble } from "./Notices.tsx";
import { address } from "./router.ts";

const isLink = (path: string) => path !== "" && !path.startsWith("/");

function Problem({ words }: { words: string }) {
  return (
    <Screen title={isLink(address.value) ? "This link can't be opened" : "That can't be shown"}>
      <section class="card">
        <p>{words}</p>
        <a class="button primary" href="#/">
          Go to today's game
        </a>
        {isLink(address.value) && (
          <a class="button" href="#/friends">
            Paste the whole message
          </a>
        )}
      </section>
    </Screen>
  );
}

function screenAt(path: string) {
  if (isLink(path)) return <Shared text={`#${path}`} />;
  const [, name = "", ...rest] = path.split("/");
  const [given] = rest;
  const from = given?.includes("-") ? given : `/${rest.join("/")}`; // only a shared game has hyphens
  const back = given
    ? { to: from, label: given === "rivals" ? "Back" : "Back to the game" }
    : undefined;
  const serial = Number.parseInt(given ?? "", 10) || 0;
  const mode = modes().find(({ key }) => key === (name === "new" ? given : name));
  const game = mode && screenOf(mode, name === "new" ? "begin" : "play");
  if (game) return game;
  switch (name) {
    case "":
      return <Home />;
    case "rivals":
      return <Later show={({ Rivals }) => <Rivals />} />;
    case "result":
      return <Result serial={serial} />;
    case "review":
      return <Review serial={serial} />;
    case "retry":
      return <Later show={({ Retry }) => <Retry serial={serial} turn={rest[1]} />} />;
    case "statistics":
      return <Later show={({ Statistics }) => <Statistics />} />;
    case "players":
      return <Later show={({ Players }) => <Players back={back} />} />;
    case "friends":
      return <Friends />;
    case "help":
      return <Later show={({ Help }) => <Help back={back} />} />;
    case "settings":
      return <Settings back={back} />;
    default:
      return <Problem words="Roll Call has no page at this address." />;
  }
}

function Guarded({ path }: { path: string }) {
  const [error] = useErrorBoundary();
  return error ? <Problem words={explain(error)} /> : screenAt(path);
}

function Look() {
  const settings = useAnswer("settings", {});
  useLayoutEffect(() => applyLook(settings), [settings]);
  return null;
}

export function App() {
  return (
    <>
      <Look />
      <Sound />
      <SavingTrouble />
      <Guarded key={address.value} path={address.value} />
      <Messages />
    </>
  );
}
