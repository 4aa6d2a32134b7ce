import { useId, useState } from "preact/hooks";
import { attempt } from "../engine/engine.ts";
import { MainButton, SideButton } from "../game/Controls.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Face } from "../parts/Dice.tsx";
import { Choice } from "../parts/Fields.tsx";
import { useAwake } from "../shell/Awake.tsx";
import { useKeys } from "../shell/keys.ts";
import { tell } from "../shell/messages.ts";
import { type CardsGame, type Die, type Made, OFF } from "./api.ts";
import { Card } from "./Card.tsx";
import { Frame } from "./Frame.tsx";
import { announce, finish, type Playing } from "./moves.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const KEYS = { "1–6": "face", X: "miss", T: "take", K: "moved", U: "undo" };

interface RowProps {
  legend: string;
  cards: string[];
  dice?: Die[];
  chosen: number;
  onChoose(card: number): void;
}

/** The cards, of which one is chosen, with any dice that lie on them. */
function CardChoice({ legend, cards, dice = [], chosen, onChoose }: RowProps) {
  const group = useId();
  return (
    <fieldset class="laid">
      <legend>{legend}</legend>
      <div class="spread-cards">
        {cards.map((name, card) => {
          const on = dice.filter((die) => die.card === card);
          return (
            <label key={name}>
              <input
                type="radio"
                name={group}
                aria-label={[name, ...on.map(({ face }) => face || "a die")].join(", ")}
                checked={card === chosen}
                onChange={() => onChoose(card)}
              />
              <Card card={card} />
              <span class="on-card">
                {on.map(({ face }, die) => (
                  <Face key={die} face={face} />
                ))}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

function Faces({
  card,
  idle,
  onEnter,
}: {
  card?: string;
  idle?: boolean;
  onEnter(face: number): void;
}) {
  return (
    <div class="faces">
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={`${face} on the ${card}`}
          aria-disabled={idle}
          onClick={() => onEnter(face)}
        >
          <Face face={face} />
        </button>
      ))}
    </div>
  );
}

function Moving({ game, onDone }: { game: CardsGame; onDone(made?: Made): void }) {
  const { mode, at, cards, movable } = game;
  const [die, setDie] = useState(0);
  const [chosen, setChosen] = useState<number | null>(null);
  const card = chosen ?? Math.max(movable[die]?.card ?? 0, 0);
  const move = (card: number, face: number) =>
    onDone(attempt("table_move", { mode, at, die, card, face }));
  return (
    <Dialog title="A die that moved" onClose={() => onDone()}>
      <div class="stack moving">
        <Choice<number>
          legend="Which one?"
          options={movable.map(({ name }, key) => ({ key, title: name }))}
          value={die}
          onChange={setDie}
        />
        <button type="button" class="button" onClick={() => move(OFF, 0)}>
          It is off the cards
        </button>
        <CardChoice
          legend="Or its card, and then its face"
          cards={cards}
          chosen={card}
          onChoose={setChosen}
        />
        <Faces card={cards[card]} onEnter={(face) => move(card, face)} />
      </div>
    </Dialog>
  );
}

/** Table: the player says what each real die did. */
export function Referee({ game, last, onMade }: Playing) {
  const { mode, at, cards, lying, over } = game;
  const [chosen, setChosen] = useState<{ at: string; card: number } | null>(null);
  const [movingAt, setMovingAt] = useState("");
  const card = chosen?.at === at ? chosen.card : lying.card;
  const made = (move?: Made) => {
    setMovingAt("");
    if (!move) return;
    setChosen(null);
    onMade(move);
    announce(move);
  };
  const enter = (card: number, face: number) =>
    made(attempt("table_enter", { mode, at, card, face }));
  const miss = () => enter(OFF, 0);
  const score = over ? 0 : lying.score;
  useAwake(true);
  useKeys({ ...Object.fromEntries(FACES.map((face) => [face, () => enter(card, face)])), x: miss });
  return (
    <Frame
      game={game}
      news={last?.news ?? ""}
      tip={over ? "" : "Throw, and enter the die's face."}
      keys={KEYS}
      table={
        <CardChoice
          legend="Where did the die stop?"
          cards={cards}
          dice={lying.dice}
          chosen={card}
          onChoose={(card) => setChosen({ at, card })}
        />
      }
    >
      <Faces card={cards[card]} idle={over} onEnter={(face) => enter(card, face)} />
      <div class="actions">
        <SideButton
          icon="undo"
          label="Undo"
          shortcut="u"
          idle={!game.canUndo}
          onPress={() => made(attempt("table_undo", { mode, at }))}
        />
        <SideButton
          icon="knock"
          label="Moved"
          shortcut="k"
          idle={!game.movable.length}
          onPress={() => (game.movable.length ? setMovingAt(at) : tell("No die can have moved."))}
        />
        <SideButton
          icon="check"
          label={score ? `Take ${score}` : "Take"}
          shortcut="t"
          idle={!score}
          onPress={() => made(attempt("cards_take", { mode, at }))}
        />
        {over ? (
          <MainButton onPress={() => finish(game, last)}>Done</MainButton>
        ) : (
          <button type="button" class="main" onClick={miss}>
            Miss
          </button>
        )}
      </div>
      {movingAt === at && <Moving game={game} onDone={made} />}
    </Frame>
  );
}
