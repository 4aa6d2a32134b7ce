import { useState } from "preact/hooks";
import type { Game } from "../engine/api.ts";
import { AllSheets } from "../parts/AllSheets.tsx";
import { Confirm, Dialog } from "../parts/Dialog.tsx";
import { Icon } from "../parts/Icon.tsx";
import { named } from "../parts/named.ts";
import { Back, Title } from "../parts/Screen.tsx";
import { useKeys } from "../shell/keys.ts";

export function Counts({ counts }: { counts: Record<string, string | number> }) {
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd key={count}>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  game: Game;
  onGiveUp(): void;
  onCorrect?(turn: number): void;
}

/** A game's title, round and total, and its menu. */
export function Heading({ game, onGiveUp, onCorrect }: Props) {
  const [open, setOpen] = useState<"" | "menu" | "sheets" | "give up">("");
  const close = () => setOpen("");
  const { board } = game;
  const correct = (turn: number) => {
    close();
    onCorrect?.(turn);
  };
  useKeys({ m: () => setOpen("menu") });
  return (
    <header class="bar">
      <Back />
      <Title tab={named(game.player, game.title)}>
        {game.title} {game.remark && <span class="badge">{game.remark}</span>}{" "}
        <small>{named(game.player, game.subtitle)}</small>
      </Title>
      <Counts counts={{ Round: `${board.round}/${board.rounds}`, Total: board.sheet.total }} />
      <button type="button" class="round" aria-label="Menu" onClick={() => setOpen("menu")}>
        <Icon name="menu" />
      </button>
      {open === "menu" && (
        <Dialog title={game.title} onClose={close}>
          <p class="quiet">{game.subtitle}. You can leave and come back to this game.</p>
          {game.seats.length > 1 && (
            <button type="button" class="button" onClick={() => setOpen("sheets")}>
              All scores{onCorrect && ", and corrections"}
            </button>
          )}
          <a class="button" href={`#/help/${game.mode}`}>
            How to play
          </a>
          <a class="button" href={`#/settings/${game.mode}`}>
            Settings
          </a>
          {game.mode === "daily" ? (
            <button type="button" class="button" onClick={() => setOpen("give up")}>
              Give up
            </button>
          ) : (
            <a class="button" href={`#/new/${game.mode}`}>
              {game.mode === "practice" ? "New game, code or rules" : "New game"}
            </a>
          )}
        </Dialog>
      )}
      {open === "sheets" && (
        <Dialog title="All scores" onClose={close}>
          {onCorrect && <p class="quiet">Press a score to correct it.</p>}
          <AllSheets seats={game.seats} onCorrect={onCorrect && correct} />
        </Dialog>
      )}
      {open === "give up" && (
        <Confirm
          title={`Give up ${game.player ? `${game.player}'s` : "this"} Daily?`}
          action="Give up"
          onConfirm={onGiveUp}
          onClose={close}
        >
          {game.remark
            ? "The replay goes into your history, unfinished."
            : "This uses up the date and ends any streak. The game won't count."}
        </Confirm>
      )}
    </header>
  );
}

/** Whose turn it is, among several. */
export function Seats({ game, current }: { game: Game; current: number }) {
  if (game.seats.length < 2) return null;
  return (
    <ol class="seats" aria-label="Players">
      {game.seats.map(({ name, tag, colour, sheet }, seat) => (
        <li key={seat} data-colour={colour} aria-current={seat === current}>
          <span aria-hidden="true">{tag}</span>
          <span class="unseen">{name}</span> <b>{sheet.total}</b>
        </li>
      ))}
    </ol>
  );
}
