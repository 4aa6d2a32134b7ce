import type { ComponentChildren } from "preact";
import { useAnswer } from "../engine/engine.ts";
import { Dialog } from "./Dialog.tsx";
import { Entry } from "./Fields.tsx";

interface Props {
  title: string;
  /** A name to offer, of someone who is not here yet. */
  newcomer?: string;
  /** The id of a player not to offer. */
  but?: number;
  /** Takes a label of the history's, or a new name. */
  onChoose(to: string): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks who some games belong to: one of the players here, or anyone else by name. */
export function Whose({ title, newcomer, but, onChoose, onClose, children }: Props) {
  const here = useAnswer("everyone", {}).filter(({ id }) => id && id !== but);
  const alone = !but && here.length === 1;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      {here.map(({ label, called }) => (
        <button key={label} type="button" class="button" onClick={() => onChoose(label)}>
          {alone ? "Mine" : `${called}'s`}
        </button>
      ))}
      {newcomer && (
        <button type="button" class="button" onClick={() => onChoose("")}>
          {newcomer}'s, as another player
        </button>
      )}
      <Entry label="Someone else's, by name" action="Give" onEnter={onChoose} />
    </Dialog>
  );
}
