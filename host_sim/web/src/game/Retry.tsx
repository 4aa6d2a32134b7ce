import { useEffect, useState } from "preact/hooks";
import type { Retried, Retrying, RetryPosition } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { named } from "../parts/named.ts";
import { ReviewProgress, useReviewing } from "../parts/reviewing.tsx";
import { Back, Screen, Title, type WayBack } from "../parts/Screen.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { cue } from "../sound/cue.ts";
import {
  Actions,
  AdviceNote,
  DiceRow,
  MainButton,
  RollButton,
  reasonOf,
  SideButton,
} from "./Controls.tsx";
import { Counts } from "./Heading.tsx";
import { KEYS, Table } from "./Table.tsx";

declare module "../engine/api.ts" {
  interface Requests {
    retry_one: [{ serial: number; turn: number }, Retrying];
  }
}

const TO_HABITS = { to: "/statistics", label: "Back to Statistics" };
const backTo = (serial: number) => ({ to: `/result/${serial}`, label: "Back to the result" });

/** Another try at a game's costly moves, the costliest first, or at one `turn`. Nothing is saved. */
export function Retry({ serial, turn }: { serial: number; turn: string | undefined }) {
  return turn ? <OneMistake serial={serial} turn={turn} /> : <Reviewed serial={serial} />;
}

function Reviewed({ serial }: { serial: number }) {
  const percent = useReviewing(serial);
  if (percent === 100) return <EveryMistake serial={serial} />;
  return (
    <Screen title="Retry" back={backTo(serial)}>
      <ReviewProgress percent={percent} />
    </Screen>
  );
}

function EveryMistake({ serial }: { serial: number }) {
  const begun = useAnswer("begin_retry", { serial });
  return <Positions serial={serial} begun={begun} back={backTo(serial)} />;
}

function OneMistake({ serial, turn }: { serial: number; turn: string }) {
  const begun = useAnswer("retry_one", {
    serial,
    turn: /^\d{1,3}$/.test(turn) ? Number(turn) : -1,
  });
  return <Positions serial={serial} begun={begun} back={TO_HABITS} />;
}

function Positions({ serial, begun, back }: { serial: number; begun: Retrying; back: WayBack }) {
  const [latest, setLatest] = useState<Retrying | null>(null);
  const { progress, position, tally } = latest ?? begun;
  if (position) {
    const at = { serial, progress };
    return (
      <Position key={position.place} at={at} position={position} back={back} onChange={setLatest} />
    );
  }
  return (
    <Screen title="Retry" back={back}>
      <section class="card felt centred">
        <h2>{tally}</h2>
        <p>Your score is as it was.</p>
        <a class="button primary" href={`#${back.to}`}>
          Done
        </a>
      </section>
    </Screen>
  );
}

interface Props {
  at: Retried;
  position: RetryPosition;
  back: WayBack;
  onChange(retrying: Retrying): void;
}

function Position({ at, position, back, onChange }: Props) {
  const { place, board, moment, played, miss, praise, answer } = position;
  useEffect(() => say(`${board.position} ${played} What is better?`), []);
  useKeys({ d: () => say(board.position) });
  const { player } = useAnswer("result", { serial: at.serial });

  /** Shows what a request brought, unless it was refused, and returns its position. */
  const take = (retrying: Retrying | undefined) => {
    if (retrying) onChange(retrying);
    else cue("refusal");
    return retrying?.position;
  };
  const hold = (die: number, aloud: boolean) => {
    const now = !answer && take(attempt("retry_hold", { ...at, die }));
    if (now) cue(now.board.held[die] ? "hold" : "release");
    if (now && aloud) say(`${board.dice[die]} ${now.board.held[die] ? "held" : "released"}.`);
  };
  const tryMove = (line: number | null) => {
    const now = take(attempt("try_move", { ...at, line }));
    if (now) say(now.answer ? `${now.praise}. ${now.answer.said}` : `${now.miss}. Try again.`);
    if (now) cue(now.answer ? "score" : "doubt");
  };
  const show = () => {
    const now = take(attempt("show_answer", at));
    if (now?.answer) say(now.answer.said);
  };
  const next = () => take(attempt("next_position", at));

  return (
    <Table
      header={
        <header class="bar">
          <Back {...back} />
          <Title tab="Retry">
            Retry <small>{named(player, moment)}</small>
          </Title>
          <Counts counts={{ Move: place, Total: board.sheet.total }} />
        </header>
      }
      sheet={board.sheet}
      caption="Score sheet"
      keys={answer ? { R: "next", W: "why" } : { ...KEYS, H: "show", N: "skip" }}
      moment={`${board.held} ${Boolean(answer)}`}
      onScore={answer ? undefined : tryMove}
      advised={answer?.best.line}
      note={
        answer ? (
          <AdviceNote advice={answer} lead={praise || undefined} />
        ) : (
          <p>
            {miss ? `${miss}.` : played} <strong>{miss ? "Try again." : "What is better?"}</strong>
          </p>
        )
      }
    >
      <DiceRow
        board={board}
        roll=""
        settled={Boolean(answer)}
        advised={answer?.best.held}
        onHold={hold}
      />
      {answer ? (
        <Actions>
          <MainButton onPress={next}>Next</MainButton>
        </Actions>
      ) : (
        <Actions reason={reasonOf(board)}>
          <SideButton icon="skip" label="Skip" shortcut="n" onPress={next} />
          <RollButton board={board} onRoll={() => tryMove(null)} />
          <SideButton icon="hint" label="Show" shortcut="h" onPress={show} />
        </Actions>
      )}
    </Table>
  );
}
