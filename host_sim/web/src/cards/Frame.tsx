import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog.tsx";
import { Icon } from "../parts/Icon.tsx";
import { named } from "../parts/named.ts";
import { Back, Title } from "../parts/Screen.tsx";
import { Shortcuts } from "../parts/Shortcuts.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";
import type { CardsGame } from "./api.ts";
import { Scores } from "./Scores.tsx";

interface Props {
  game: CardsGame;
  news: string;
  /** What to say while there is no news. */
  tip: string;
  table: ComponentChildren;
  keys: Record<string, string>;
  children: ComponentChildren;
}

/** What Cards and Table share: the heading, the scores, the table, and a tray of controls. */
export function Frame({ game, news, tip, table, keys, children }: Props) {
  const [menu, setMenu] = useState(false);
  const tell = () => say(game.position);
  useKeys({ d: tell, m: () => setMenu(true) });
  useEffect(tell, []);
  return (
    <div class="table cards">
      <header class="bar">
        <Back />
        <Title tab={named(game.player, game.title)}>
          {game.title} <small>{named(game.player, game.subtitle)}</small>
        </Title>
        <button type="button" class="round" aria-label="Menu" onClick={() => setMenu(true)}>
          <Icon name="menu" />
        </button>
        {menu && (
          <Dialog title={game.title} onClose={() => setMenu(false)}>
            <p class="quiet">You can leave and come back to this game.</p>
            <a class="button" href={`#/help/${game.mode}`}>
              How to play
            </a>
            <a class="button" href={`#/settings/${game.mode}`}>
              Settings
            </a>
            <a class="button" href={`#/new/${game.mode}`}>
              New game, or options
            </a>
          </Dialog>
        )}
      </header>
      <main>
        <Scores
          cards={game.cards}
          seats={game.seats}
          now={game.over ? undefined : [game.seat, game.lying.card]}
        />
        {table}
        <section class="tray" aria-label="Dice">
          <div class="note">
            <p>
              <strong>{news}</strong> {game.prompt} {!news && tip}
            </p>
          </div>
          {children}
          <Shortcuts keys={keys} />
        </section>
      </main>
    </div>
  );
}
