// What the site adds to the engine's list of games: each game's screens, and each mode's row on Home.
import type { VNode } from "preact";
import type { Listed, Mode } from "../engine/api.ts";
import { ask } from "../engine/engine.ts";
import { Play } from "../game/Play.tsx";
import type { IconName } from "../parts/Icon.tsx";
import { Later } from "../parts/Later.tsx";
import { NewPractice } from "../screens/NewPractice.tsx";
import { AwakeForScorepad } from "./Awake.tsx";

/** At #/MODE, and at #/new/MODE. */
type Screens = Record<"play" | "begin", (mode: Listed) => VNode>;

const SCREENS: Record<string, Screens> = {
  sheet: { play: ({ key }) => <Play mode={key} />, begin: () => <NewPractice /> },
  together: {
    play: ({ key }) => (
      <>
        <Play mode={key} />
        {key === "pad" && <AwakeForScorepad />}
      </>
    ),
    begin: ({ key, title }) => (
      <Later show={({ NewTogether }) => <NewTogether mode={key} title={title} />} />
    ),
  },
  cards: {
    play: ({ key }) => <Later show={({ Cards }) => <Cards mode={key} />} />,
    begin: ({ key }) => <Later show={({ NewCards }) => <NewCards mode={key} />} />,
  },
};

const ROWS: Record<Mode, { icon: IconName; about: string }> = {
  cards: { icon: "cards", about: "Flick dice onto a row of cards" },
  table: { icon: "table", about: "Referee Cards with real dice" },
  party: { icon: "people", about: "Two to six players, on this device" },
  pad: { icon: "pencil", about: "Keep the score of real dice" },
};

let known: Listed[] | undefined;

export const modes = () => (known ??= ask("modes", {}));

export const screenOf = (mode: Listed, which: keyof Screens) => SCREENS[mode.game]?.[which](mode);

/** For Home, where the sheet game's modes have places of their own. */
export const listed = () =>
  modes()
    .filter(({ game }) => game !== "sheet")
    .map((mode) => ({ ...mode, ...ROWS[mode.key] }));
