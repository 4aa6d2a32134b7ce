import type { Entry, Game } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { Confetti } from "../parts/Confetti.tsx";
import { Face } from "../parts/Dice.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { Actions, IdleDice, MainButton, SideButton } from "./Controls.tsx";
import { Heading, Seats } from "./Heading.tsx";
import { useMoves } from "./moves.ts";
import { Table } from "./Table.tsx";

const FACES = [1, 2, 3, 4, 5, 6];

function nextStep(game: Game, entry: Entry): string {
  if (entry.correcting && entry.complete && !entry.typed) return "Choose a line, or enter new dice";
  if (entry.complete) return "Choose a line";
  if (game.ended && !entry.correcting) return "That was the last turn";
  return `Enter ${game.seats.length > 1 ? `${game.seats[entry.seat]?.name}'s` : "your"} dice`;
}

/** For real dice: enter the five faces, and the sheet shows what each line pays. */
export function Scorepad({ game }: { game: Game }) {
  const moves = useMoves(game);
  const entry = useAnswer("entry", {});
  const { at } = game;
  const { enter, correct } = moves;
  useKeys({
    ...Object.fromEntries(FACES.map((face) => [face, () => enter(face)])),
    backspace: moves.undo,
    d: () => say(entry?.faces.length ? `Entered: ${entry.faces.join(" ")}.` : "No dice yet."),
    h: moves.hint,
  });
  if (!entry) return null;

  const { faces, typed, complete, correcting } = entry;
  const cancels = correcting && !typed;
  const lead = correcting?.words ?? moves.scored?.words ?? moves.undone;
  const board = { ...game.board, sheet: entry.sheet, round: correcting?.round ?? game.board.round };
  const where = game.seats.length > 1 ? "a score, here or in the menu," : "a score";
  return (
    <Table
      header={<Heading game={{ ...game, board }} onGiveUp={moves.finish} onCorrect={correct} />}
      above={<Seats game={game} current={entry.seat} />}
      sheet={entry.sheet}
      caption={`${game.seats[entry.seat]?.name}'s sheet`}
      moment={`${at} ${faces} ${correcting?.words}`}
      onScore={moves.play}
      onCorrect={correct}
      advised={correcting?.line}
      keys={{ "1–6": "enter", U: cancels ? "cancel" : "undo", S: "sheet" }}
      note={
        <p>
          {lead} <strong>{entry.fiveAlike || `${nextStep(game, entry)}.`}</strong>{" "}
          {game.needs && !correcting && `${game.needs}.`}
        </p>
      }
    >
      {moves.scored?.special && <Confetti key={at} />}
      <div class="entered">
        <IdleDice faces={faces} />
        <SideButton
          icon={cancels ? "close" : "undo"}
          label={cancels ? "Cancel" : "Undo"}
          shortcut="u"
          idle={!game.canUndo && !faces.length}
          onPress={moves.undo}
        />
      </div>
      <Actions reason={game.canUndo && !correcting ? `Press ${where} to correct it` : ""}>
        {game.ended && !correcting ? (
          <MainButton onPress={moves.finish}>Finish the game</MainButton>
        ) : (
          FACES.map((face) => (
            <button
              key={face}
              type="button"
              class="key"
              data-first={face === 1 || undefined}
              aria-label={`Enter a ${face}`}
              aria-disabled={complete && typed}
              onClick={() => enter(face)}
            >
              <Face face={face} />
            </button>
          ))
        )}
      </Actions>
    </Table>
  );
}
