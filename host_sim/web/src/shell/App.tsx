import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { explain, useAnswer } from "../engine/engine.ts";
import { Play } from "../game/Play.tsx";
import { Retry } from "../game/Retry.tsx";
import { Screen } from "../parts/Screen.tsx";
import { Friends } from "../screens/Friends.tsx";
import { Help } from "../screens/Help.tsx";
import { Home } from "../screens/Home.tsx";
import { NewPractice } from "../screens/NewPractice.tsx";
import { NewTogether } from "../screens/NewTogether.tsx";
import { Players } from "../screens/Players.tsx";
import { Result } from "../screens/Result.tsx";
import { Review } from "../screens/Review.tsx";
import { Settings } from "../screens/Settings.tsx";
import { Shared } from "../screens/Shared.tsx";
import { Statistics } from "../screens/Statistics.tsx";
import { Messages, SavingTrouble } from "./Notices.tsx";
import { address } from "./router.ts";
import { applyLook } from "./look.ts";

function Problem({ words }: { words: string }) {
  return (
    <Screen title="That can't be shown">
      <section class="card">
        <p>{words}</p>
        <a class="button primary" href="#/">
          Go to today's game
        </a>
      </section>
    </Screen>
  );
}

function screenAt(path: string) {
  if (path && !path.startsWith("/")) return <Shared text={`#${path}`} />;
  const [, name = "", given] = path.split("/");
  const serial = Number.parseInt(given ?? "", 10) || 0;
  switch (name) {
    case "":
      return <Home />;
    case "daily":
    case "practice":
    case "party":
    case "pad":
      return <Play mode={name} />;
    case "new":
      return given === "party" || given === "pad" ? <NewTogether mode={given} /> : <NewPractice />;
    case "result":
      return <Result serial={serial} />;
    case "review":
      return <Review serial={serial} />;
    case "retry":
      return <Retry serial={serial} />;
    case "statistics":
      return <Statistics />;
    case "players":
      return <Players />;
    case "friends":
      return <Friends />;
    case "help":
      return <Help />;
    case "settings":
      return <Settings />;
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
      <SavingTrouble />
      <Guarded key={address.value} path={address.value} />
      <Messages />
    </>
  );
}
