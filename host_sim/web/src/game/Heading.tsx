import { useState } from "preact/hooks";
import type { Game } from "../engine/api.ts";
import { AllSheets } from "../parts/AllSheets.tsx";
import { Confirm, Dialog } from "../parts/Dialog.tsx";
import { Icon } from "../parts/Icon.tsx";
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

/** A game's title, round and total, and its menu. */
export function Heading({ game, onGiveUp }: { game: Game; onGiveUp(): void }) {
  const [open, setOpen] = useState<"" | "menu" | "sheets" | "give up">("");
  const close = () => setOpen("");
  const { board } = game;
  useKeys({ m: () => setOpen("menu") });
  return (
    <header class="bar">
      <Back />
      <Title tab={game.title}>
        {game.title} {game.remark && <span class="badge">{game.remark}</span>}{" "}
        <small>{game.subtitle}</small>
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
              All scores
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
          <AllSheets seats={game.seats} />
        </Dialog>
      )}
      {open === "give up" && (
        <Confirm title="Give up this Daily?" action="Give up" onConfirm={onGiveUp} onClose={close}>
          {game.remark
            ? "The replay goes into your history, unfinished."
            : "This uses up the date and ends any streak. The game won't count."}
        </Confirm>
      )}
    </header>
  );
}

/** Whose turn it is, among several. */
export function Seats({ game }: { game: Game }) {
  if (game.seats.length < 2) return null;
  return (
    <ol class="seats" aria-label="Players">
      {game.seats.map(({ name, sheet }, seat) => (
        <li key={seat} aria-current={seat === game.seat}>
          <span>{name}</span> <b>{sheet.total}</b>
        </li>
      ))}
    </ol>
  );
}

export const captionOf = (game: Game) =>
  game.seats.length ? `${game.seats[game.seat]?.name}'s sheet` : "Score sheet";
