import { useState } from "preact/hooks";
import type { Mode } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import type { Made } from "./api.ts";
import { NewCards } from "./NewCards.tsx";
import { Referee } from "./Referee.tsx";
import { Throwing } from "./Throwing.tsx";

/** A game of Cards or Table. With none in progress, it offers one. */
export function Cards({ mode }: { mode: Mode }) {
  const saved = useAnswer("cards_game", { mode });
  const [last, setLast] = useState<Made | null>(null);
  // The throw that ends a game has logged it, and is still to be watched.
  const game = last?.logged ? last.game : saved;
  if (!game) return <NewCards mode={mode} />;
  const props = { game, last: last?.game.at === game.at ? last : null, onMade: setLast };
  return mode === "table" ? <Referee {...props} /> : <Throwing {...props} />;
}
