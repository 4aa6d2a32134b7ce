import { useEffect, useState } from "preact/hooks";
import type { Advice, Game, Mode } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Confetti } from "../parts/Confetti.tsx";
import { Screen } from "../parts/Screen.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import {
  Actions,
  AdviceNote,
  DiceRow,
  IdleDice,
  MainButton,
  RollButton,
  reasonOf,
  SideButton,
} from "./Controls.tsx";
import { captionOf, Heading, Seats } from "./Heading.tsx";
import { type Moves, useMoves } from "./moves.ts";
import { Scorepad } from "./Scorepad.tsx";
import { KEYS, Table } from "./Table.tsx";

export function Play({ mode }: { mode: Mode }) {
  const game = useAnswer("game", { mode });
  if (game) return mode === "pad" ? <Scorepad game={game} /> : <Turn game={game} />;
  return (
    <Screen title="No game in progress">
      <section class="card">
        <p>If it ended, here or in another tab, it is in your history.</p>
        <div class="buttons">
          <a class="button" href="#/statistics">
            History
          </a>
          <a class="button primary" href="#/">
            Play
          </a>
        </div>
      </section>
    </Screen>
  );
}

function prompt(game: Game, scored: Moves["scored"]): string {
  const { board } = game;
  if (board.extraDue) return `Five alike again! Any line adds an extra ${board.extraDue}.`;
  if (scored) return scored.words;
  if (!board.rollsLeft) return "That was your last roll.";
  if (game.earlier) return `These are the dice of ${game.subtitle}.`;
  return "Hold the dice you want to keep, or score a line.";
}

/** A Daily, Practice, or pass and play. */
function Turn({ game }: { game: Game }) {
  const { board } = game;
  const moves = useMoves(game);
  const turn = `${board.round} ${game.seat}`;
  const roll = `${turn} ${board.rollsLeft} ${board.dice}`;

  const [hint, setHint] = useState<{ advice: Advice; roll: string } | null>(null);
  const advice = hint?.roll === roll ? hint.advice : null;
  const askCoach = () => {
    const advice = moves.hint();
    if (!advice) return;
    setHint({ advice, roll });
    say(advice.said);
  };

  // In pass and play, the next player's dice stay hidden until they take their turn.
  const [taken, setTaken] = useState("");
  const name = game.seats[game.seat]?.name;
  const untouched = !board.held.includes(true) && (moves.scored || !game.canUndo);
  const waiting = Boolean(name && taken !== turn && untouched);
  const take = () => {
    setTaken(turn);
    say(`${name}. ${board.position}`);
  };

  const tellDice = () => say(waiting ? `${name}'s turn.` : board.position);
  // A Daily that counts has no such buttons, so their keys get the engine's reason.
  const unaided = game.mode === "daily" && !game.allowsUndo;
  useKeys({ d: tellDice, h: unaided && askCoach, u: unaided && moves.undo });
  useEffect(tellDice, []);

  return (
    <Table
      header={<Heading game={game} onGiveUp={moves.finish} />}
      above={<Seats game={game} />}
      sheet={(waiting && game.seats[game.seat]?.sheet) || board.sheet}
      caption={captionOf(game)}
      moment={game.at}
      keys={{
        ...KEYS,
        ...(game.allowsHint && { H: "hint" }),
        ...(game.allowsUndo && { U: "undo" }),
      }}
      onScore={waiting ? undefined : moves.score}
      advised={advice?.best.line}
      fresh={name ? null : moves.scored?.line}
      note={
        advice ? (
          <AdviceNote advice={advice} />
        ) : waiting ? (
          <p>
            {moves.scored?.words} <strong>{name}'s turn.</strong>
          </p>
        ) : (
          <p>{prompt(game, name ? null : moves.scored)}</p>
        )
      }
    >
      {moves.scored?.special && <Confetti key={turn} />}
      {waiting ? (
        <IdleDice />
      ) : (
        <DiceRow board={board} roll={roll} advised={advice?.best.held} onHold={moves.hold} />
      )}
      <Actions reason={waiting ? "" : reasonOf(board)}>
        {game.allowsUndo && (
          <SideButton
            icon="undo"
            label="Undo"
            shortcut="u"
            idle={!game.canUndo}
            onPress={moves.undo}
          />
        )}
        {waiting ? (
          <MainButton onPress={take}>Roll for {name}</MainButton>
        ) : (
          <RollButton
            board={board}
            onRoll={() => (board.whyNoRoll ? say(reasonOf(board)) : moves.roll())}
          />
        )}
        {game.allowsHint && <SideButton icon="hint" label="Hint" shortcut="h" onPress={askCoach} />}
      </Actions>
    </Table>
  );
}
