import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, attempt, useAnswer } from "../engine/engine.ts";
import { MainButton, SideButton } from "../game/Controls.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { cue } from "../sound/cue.ts";
import type { CardsGame, Made, Setting } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { limited } from "./flick.ts";
import { announce, finish, type Playing } from "./moves.ts";
import { Stage } from "./Stage.tsx";

/** How long the dice lie, once they have stopped, before any is picked up. */
const LINGER_MS = 1300;
const KEYS = { "←→": "aim", "↑↓": "strength", R: "throw", T: "take" };

interface SliderProps {
  name: string;
  value: number;
  /** Of each value. */
  words: string[];
  onChange(value: number): void;
}

function Slider({ name, value, words, onChange }: SliderProps) {
  const said = words[value]?.slice(0, -1);
  return (
    <div class="slider">
      <span aria-hidden="true">{said}</span>
      <input
        type="range"
        data-light
        aria-label={name}
        aria-valuetext={said}
        max={words.length - 1}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
      />
    </div>
  );
}

/** Cards. The engine makes and saves a throw at once, and the screen then catches up with it. */
export function Throwing({ game, last, onMade }: Playing) {
  const { mode, at, cards } = game;
  const reach = useMemo(() => ask("cards_reach", { cards: cards.length }), [cards.length]);
  const { animation } = useAnswer("settings", {});
  const still = !animation || matchMedia("(prefers-reduced-motion: reduce)").matches;

  // After a throw the dice fly, then linger, and only then is the table ready for the next.
  const [watched, setWatched] = useState<{ before: CardsGame; flying: boolean } | null>(null);
  const flight = watched && last?.flight;
  const flying = Boolean(flight && watched.flying);
  const shown = flight && flying ? watched.before : game;
  const land = () => {
    setWatched(watched && { ...watched, flying: false });
    if (last) announce(last);
  };
  const hurry = () => (flying ? land() : setWatched(null));
  useEffect(() => {
    if (!watched || flying) return;
    const lingering = setTimeout(() => setWatched(null), LINGER_MS);
    return () => clearTimeout(lingering);
  }, [watched, flying]);

  // What was set for one round is not kept for the next.
  const round = `${shown.seat} ${shown.lying.card}`;
  const [chosen, setChosen] = useState<{ round: string; setting: Setting } | null>(null);
  const suited = { aim: reach.straight, strength: reach.forCard[shown.lying.card] ?? 0 };
  const setting = chosen?.round === round ? chosen.setting : suited;
  const set = (change: Partial<Setting>) => {
    const now = limited({ ...setting, ...change }, reach);
    setChosen({ round, setting: now });
    if (!flying) setWatched(null);
    return now;
  };
  const aimBy = (steps: number) => say(reach.aims[set({ aim: setting.aim + steps }).aim] ?? "");
  const sendWith = (strength: number) =>
    say(reach.strengths[set({ strength }).strength]?.words ?? "");
  useKeys({
    arrowleft: () => aimBy(-1),
    arrowright: () => aimBy(1),
    arrowup: () => sendWith(setting.strength + 1),
    arrowdown: () => sendWith(setting.strength - 1),
    n: () => sendWith(reach.forCard.find((it) => it > setting.strength + 2) ?? suited.strength),
  });

  const made = (move: Made | undefined) => {
    if (!move) return cue("refusal");
    onMade(move);
    if (move.flight) cue("throw");
    setWatched(move.flight && { before: game, flying: !still });
    if (still || !move.flight) announce(move);
  };
  const throwIt = (how: Setting & { flicked: boolean }) =>
    made(attempt("cards_throw", { mode, at, ...how }));
  const take = () => (flying ? land() : !game.over && made(attempt("cards_take", { mode, at })));
  const goOn = () => {
    if (flying) land();
    else if (game.over) finish(game, last);
    else throwIt({ ...setting, flicked: false });
  };

  const lying = flight && !flying ? flight.landed : shown.lying;
  const score = shown.over ? 0 : shown.lying.score;
  return (
    <Frame
      game={shown}
      news={flying ? "" : (last?.news ?? "")}
      tip={flying || shown.over ? "" : "Flick the die up the table."}
      keys={KEYS}
      table={
        <Stage
          game={shown}
          reach={reach}
          lying={lying}
          setting={flight || game.over ? null : setting}
          flight={(flying && flight) || null}
          still={still}
          onLanded={land}
          onTouch={hurry}
          onThrow={throwIt}
        />
      }
    >
      <div class="sliders">
        {!shown.over && (
          <>
            <Slider
              name="Aim"
              value={setting.aim}
              words={reach.aims}
              onChange={(aim) => set({ aim })}
            />
            <Slider
              name="Strength"
              value={setting.strength}
              words={reach.strengths.map(({ words }) => words)}
              onChange={(strength) => set({ strength })}
            />
          </>
        )}
      </div>
      <div class="actions">
        <SideButton
          icon="check"
          label={score ? `Take ${score}` : "Take"}
          shortcut="t"
          idle={!score}
          onPress={take}
        />
        <MainButton onPress={goOn}>
          {shown.over ? "See the result" : "Throw"}{" "}
          {!shown.over && <small>{shown.throwsLeftWords}</small>}
        </MainButton>
      </div>
    </Frame>
  );
}
