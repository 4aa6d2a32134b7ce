import { useMemo, useState } from "preact/hooks";
import type { Game } from "../engine/api.ts";
import { ask } from "../engine/engine.ts";
import { Confetti } from "../parts/Confetti.tsx";
import { Face } from "../parts/Dice.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import { Actions, IdleDice, MainButton, SideButton } from "./Controls.tsx";
import { captionOf, Heading, Seats } from "./Heading.tsx";
import { useMoves } from "./moves.ts";
import { Table } from "./Table.tsx";

const FACES = [1, 2, 3, 4, 5, 6];

/** For real dice: enter the five faces, and the sheet shows what each line pays. */
export function Scorepad({ game }: { game: Game }) {
  const moves = useMoves(game);
  const { at } = game;
  const [entry, setEntry] = useState({ at, faces: [] as number[] });
  const faces = entry.at === at ? entry.faces : [];
  const wanted = game.board.dice.length - faces.length;
  const offers = useMemo(() => (wanted ? null : ask("offers", { at, faces })), [at, faces, wanted]);

  const enter = (face: number) => {
    if (game.ended) return;
    if (wanted) setEntry({ at, faces: [...faces, face] });
    const all = [...faces, face].slice(0, game.board.dice.length).join(" ");
    say(wanted > 1 ? `${face}.` : `${all}. Choose a line.`);
  };
  const undo = () => {
    setEntry({ at, faces: faces.slice(0, -1) });
    if (faces.length) say(`${faces.at(-1)} taken back.`);
    else moves.undo();
  };
  const score = (line: number) => moves.score(line, faces) && setEntry({ at, faces: [] });
  useKeys({
    ...Object.fromEntries(FACES.map((face) => [face, () => enter(face)])),
    backspace: undo,
  });

  const name = game.seats[game.seat]?.name;
  const next = wanted
    ? `Enter ${game.seats.length > 1 ? `${name}'s` : "your"} dice`
    : "Choose a line";
  return (
    <Table
      header={<Heading game={game} onGiveUp={moves.finish} />}
      above={<Seats game={game} />}
      sheet={(offers ?? game.board).sheet}
      caption={captionOf(game)}
      moment={`${at} ${faces}`}
      onScore={score}
      keys={{ "1–6": "enter", U: "undo", S: "sheet" }}
      note={
        <p>
          {!faces.length && moves.scored?.words}{" "}
          <strong>{game.ended ? "That was the last turn" : next}.</strong>{" "}
          {offers?.extraDue ? `Any line adds an extra ${offers.extraDue}.` : ""}
        </p>
      }
    >
      {moves.scored?.special && <Confetti key={at} />}
      <div class="entered">
        <IdleDice faces={faces} />
        <SideButton
          icon="undo"
          label="Undo"
          shortcut="u"
          idle={!game.canUndo && !faces.length}
          onPress={undo}
        />
      </div>
      <Actions>
        {game.ended ? (
          <MainButton onPress={moves.finish}>Finish the game</MainButton>
        ) : (
          FACES.map((face) => (
            <button
              key={face}
              type="button"
              class="key"
              data-first={face === 1 || undefined}
              aria-label={`Enter a ${face}`}
              aria-disabled={!wanted}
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
