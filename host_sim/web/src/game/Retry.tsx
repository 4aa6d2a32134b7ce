import { useEffect, useState } from "preact/hooks";
import type { Advice } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { ReviewProgress, useReviewing } from "../parts/reviewing.tsx";
import { Back, Screen, Title } from "../parts/Screen.tsx";
import { say } from "../shell/messages.ts";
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

const backTo = (serial: number) => ({ to: `/result/${serial}`, label: "Back to the result" });

/** Another try at each costly move of a game, the costliest first. Nothing is saved. */
export function Retry({ serial }: { serial: number }) {
  const percent = useReviewing(serial);
  if (percent === 100) return <Positions serial={serial} />;
  return (
    <Screen title="Retry" back={backTo(serial)}>
      <ReviewProgress percent={percent} />
    </Screen>
  );
}

function Positions({ serial }: { serial: number }) {
  const { toRetry, noMistakes } = useAnswer("review", { serial });
  const [passed, setPassed] = useState<boolean[]>([]);
  const turn = toRetry[passed.length];
  if (turn !== undefined) {
    const place = `${passed.length + 1}/${toRetry.length}`;
    const next = (right: boolean) => setPassed([...passed, right]);
    return <Position key={turn} serial={serial} turn={turn} place={place} onNext={next} />;
  }
  return (
    <Screen title="Retry" back={backTo(serial)}>
      <section class="card felt centred">
        <h2>
          {passed.length
            ? `You got ${passed.filter(Boolean).length} of ${passed.length} right`
            : noMistakes}
        </h2>
        <p>Your score is as it was.</p>
        <a class="button primary" href={`#/result/${serial}`}>
          Done
        </a>
      </section>
    </Screen>
  );
}

interface Props {
  serial: number;
  turn: number;
  place: string;
  onNext(right: boolean): void;
}

function Position({ serial, turn, place, onNext }: Props) {
  const [held, setHeld] = useState<number[]>([]);
  const [miss, setMiss] = useState("");
  const [answer, setAnswer] = useState<{ advice: Advice; praise?: string } | null>(null);
  const { board, moment, played } = useAnswer("retry", { serial, turn, held });
  const question = `${board.position} ${played} What is better?`;
  useEffect(() => say(question), []);

  const hold = (die: number, aloud: boolean) => {
    const next = held.includes(die) ? held.filter((other) => other !== die) : [...held, die];
    if (answer || !attempt("retry", { serial, turn, held: next })) return;
    setHeld(next);
    if (aloud) say(`${board.dice[die]} ${next.includes(die) ? "held" : "released"}.`);
  };
  const tryMove = (line: number | null) => {
    const tried = attempt("try_move", { serial, turn, held, line });
    if (!tried) return;
    if (tried.answer) setAnswer({ advice: tried.answer, praise: tried.words });
    else setMiss(tried.words);
    say(`${tried.words}. ${tried.answer?.said ?? "Try again."}`);
  };
  const show = () => {
    const advice = attempt("show_answer", { serial, turn });
    if (!advice) return;
    setAnswer({ advice });
    say(advice.said);
  };

  return (
    <Table
      header={
        <header class="bar">
          <Back {...backTo(serial)} />
          <Title tab="Retry">
            Retry <small>{moment}</small>
          </Title>
          <Counts counts={{ Move: place, Total: board.sheet.total }} />
        </header>
      }
      sheet={board.sheet}
      caption="Score sheet"
      keys={answer ? { R: "next", W: "why" } : { ...KEYS, H: "show", N: "skip" }}
      moment={`${held} ${Boolean(answer)}`}
      onScore={(line) => answer || tryMove(line)}
      advised={answer?.advice.best.line}
      note={
        answer ? (
          <AdviceNote advice={answer.advice} lead={answer.praise} />
        ) : (
          <p>
            {miss ? `${miss}.` : played} <strong>{miss ? "Try again." : "What is better?"}</strong>
          </p>
        )
      }
    >
      <DiceRow board={board} roll="" advised={answer?.advice.best.held} onHold={hold} />
      {answer ? (
        <Actions>
          <MainButton onPress={() => onNext(Boolean(answer.praise))}>Next</MainButton>
        </Actions>
      ) : (
        <Actions reason={reasonOf(board)}>
          <SideButton icon="skip" label="Skip" shortcut="n" onPress={() => onNext(false)} />
          <RollButton board={board} onRoll={() => tryMove(null)} />
          <SideButton icon="hint" label="Show" shortcut="h" onPress={show} />
        </Actions>
      )}
    </Table>
  );
}
