import { useEffect, useState } from "preact/hooks";
import type { Advice, Game, Mode } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Confetti } from "../parts/Confetti.tsx";
import { Later } from "../parts/Later.tsx";
import { RivalsWhy } from "../parts/RivalsWhy.tsx";
import { Screen } from "../parts/Screen.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { cue } from "../sound/cue.ts";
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
import { Heading, Seats } from "./Heading.tsx";
import { useMoves } from "./moves.ts";
import { Scorepad } from "./Scorepad.tsx";
import { KEYS, Table } from "./Table.tsx";
import { useWatching } from "./watching.ts";

export function Play({ mode }: { mode: Mode }) {
  const game = useAnswer("game", { mode });
  if (!game) return <NoGame />;
  return mode === "pad" ? <Scorepad game={game} /> : <Turn key={game.player} game={game} />;
}

function NoGame() {
  const { player } = useAnswer("home", {});
  return (
    <Screen title="No game in progress" subtitle={player}>
      <section class="card">
        <p>Games that have ended, here or in another tab, are in the history.</p>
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

function prompt(game: Game, news: string | undefined): string {
  const { board } = game;
  if (board.fiveAlike) return board.fiveAlike;
  if (board.alike) return `${news ?? ""} Five alike!`;
  if (news) return news;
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

  const [hint, setHint] = useState<{ advice: Advice; roll: string; count: number } | null>(null);
  const advice = hint?.roll === roll ? hint.advice : null;
  const show = (advice: Advice | undefined) => {
    if (!advice) return cue("refusal");
    setHint({ advice, roll, count: (hint?.count ?? 0) + 1 });
    say(advice.said);
  };
  const askCoach = () => show(moves.hint());
  const { stop, remark } = moves;

  // In pass and play, the next player's dice stay hidden until they take their turn.
  const [taken, setTaken] = useState("");
  const name = game.seats[game.seat]?.name;
  const waiting = game.handOver && taken !== turn;
  useEffect(() => {
    if (!game.handOver) setTaken(turn); // it was under way before a reload, or in another tab
  }, [game.handOver, turn]);
  const take = () => {
    setTaken(turn);
    say(`${name}. ${board.position}`);
    cue("roll");
  };
  const rollAgain = () => {
    if (!board.whyNoRoll) return moves.play(null);
    say(reasonOf(board));
    return cue("refusal");
  };

  const meant = useWatching(game, { roll, waiting, take, move: () => moves.forRival(false) });
  const hurry = () => moves.forRival(true);

  const news = moves.scored?.words ?? moves.undone;
  const needs = game.needs && `${game.needs}.`;
  const tellDice = () => say(waiting ? `${name}'s turn.` : board.position);
  // Where there is no such button, its key gets the engine's reason.
  useKeys({ d: tellDice, h: !game.allowsHint && askCoach, u: !game.allowsUndo && moves.undo });
  useEffect(tellDice, []);

  return (
    <Table
      header={<Heading game={game} onGiveUp={moves.finish} />}
      above={<Seats game={game} current={game.seat} />}
      sheet={(waiting && game.seats[game.seat]?.sheet) || board.sheet}
      caption={name ? `${name}'s sheet` : "Score sheet"}
      moment={`${game.at} ${hint?.count}`}
      keys={
        stop
          ? { R: "try again", H: "show", K: "keep" }
          : {
              ...KEYS,
              ...(game.allowsHint && { H: "hint" }),
              ...(game.allowsUndo && { U: "undo" }),
            }
      }
      onScore={waiting || game.rival ? undefined : moves.play}
      advised={advice?.best.line ?? meant?.line}
      fresh={name ? null : moves.scored?.line}
      note={
        stop ? (
          <p class="stopped">
            <strong>{stop.words}</strong>
          </p>
        ) : advice ? (
          <AdviceNote advice={advice} />
        ) : remark ? (
          <Later show={({ Remark }) => <Remark game={game} news={news} remark={remark} />} />
        ) : waiting ? (
          <>
            <p>
              {news} <strong>{name}'s turn.</strong> {needs}
            </p>
            {game.askWhy && !game.rival && <RivalsWhy />}
          </>
        ) : (
          <p>
            {needs && <strong>{needs} </strong>}
            {game.rival
              ? (meant?.said ?? `${name} rolls.`)
              : prompt(game, name ? moves.undone : news)}
          </p>
        )
      }
    >
      {moves.scored?.special && <Confetti key={turn} />}
      {board.alike && !waiting && <Confetti key={roll} />}
      {waiting ? (
        <IdleDice />
      ) : (
        <DiceRow
          board={board}
          roll={roll}
          advised={advice?.best.held}
          settled={game.rival}
          onHold={game.rival ? hurry : moves.hold}
        />
      )}
      {stop ? (
        <Later
          show={({ SteppingIn }) => (
            <SteppingIn
              game={game}
              stop={stop}
              onWithdraw={moves.withdraw}
              onShow={show}
              onKeep={moves.play}
            />
          )}
        />
      ) : (
        <Actions reason={waiting || game.rival ? "" : reasonOf(board)}>
          {game.allowsUndo && (
            <SideButton
              icon="undo"
              label="Undo"
              shortcut="u"
              idle={!game.canUndo}
              onPress={moves.undo}
            />
          )}
          {game.rival ? (
            <MainButton onPress={hurry}>Hurry {name}</MainButton>
          ) : waiting ? (
            <MainButton onPress={take}>Roll for {name}</MainButton>
          ) : (
            <RollButton board={board} onRoll={rollAgain} />
          )}
          {game.allowsHint && (
            <SideButton icon="hint" label="Hint" shortcut="h" onPress={askCoach} />
          )}
        </Actions>
      )}
    </Table>
  );
}
