import { useEffect, useState } from "preact/hooks";
import { ask, useAnswer } from "../engine/engine.ts";
import { tabsPlayer } from "../engine/tab.ts";
import { Hand } from "../parts/Dice.tsx";
import { inSlices } from "../parts/working.ts";

interface Habit extends Record<"title" | "cost" | "howOften" | "meaning" | "advice", string> {
  /** The rest is of its costliest move. */
  serial: number;
  turn: number;
  dice: number[];
  held: boolean[];
  played: string;
}

interface Study {
  games: number;
  done: number;
  /** If there is any, it is to be kept, and given to the next `begin_habits`. */
  known: string;
  found: { source: string; habits: Habit[] } | null;
}

declare module "../engine/api.ts" {
  interface Requests {
    begin_habits: [{ known: string }, Study];
    work_on_habits: [Record<string, never>, Study | null];
  }
}

/** Where storage is full or refused, the work lasts until the page closes. */
const unsaved = new Map<string, string>();

function recall(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function remember(key: string, known: string): void {
  try {
    localStorage.setItem(key, known);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, known);
  }
}

function useStudy(): Study | undefined {
  const history = useAnswer("history", { most: 1, own: true }); // asked anew when the saves change
  const [study, setStudy] = useState<Study>();
  const [fault, setFault] = useState<unknown>(null);
  useEffect(() => {
    const key = `rollcall.habits.${tabsPlayer()}`;
    let latest: Study | undefined;
    const step = () => {
      latest = (latest && ask("work_on_habits", {})) ?? ask("begin_habits", { known: recall(key) });
      if (latest.known) remember(key, latest.known);
      return latest.found ? 100 : 0;
    };
    return inSlices({ step, onProgress: () => setStudy(latest), onFault: setFault });
  }, [history]);
  if (fault) throw fault;
  return study;
}

function Finding({ habit }: { habit: Habit }) {
  return (
    <li>
      <h3>{habit.title}</h3>
      <p>
        <b class="behind">{habit.cost}</b> <small>{habit.howOften}</small>
      </p>
      <p>
        {habit.meaning} {habit.advice}
      </p>
      <div class="example">
        <Hand dice={habit.dice} held={habit.held} />
        <a
          class="button"
          href={`#/retry/${habit.serial}/${habit.turn}`}
          aria-label={`Retry: ${habit.title}`}
        >
          Retry
        </a>
        <p class="quiet">{habit.played}</p>
      </div>
    </li>
  );
}

/** The coach goes through each game once, and what it found is kept for the next visit. */
export function Habits() {
  const study = useStudy();
  if (!study?.games) return null;
  const { games, done, found } = study;
  return (
    <section class="card habits">
      <h2>Your costliest habits</h2>
      {found ? (
        <p class="quiet">{found.source}</p>
      ) : (
        <label class="quiet">
          The coach is on game {done + 1} of {games}.
          <progress max={games} value={done} />
        </label>
      )}
      {Boolean(found?.habits.length) && (
        <ol>
          {found?.habits.map((habit) => (
            <Finding key={habit.title} habit={habit} />
          ))}
        </ol>
      )}
    </section>
  );
}
