import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Advice, Board, Why } from "../engine/api.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Cube, Face } from "../parts/Dice.tsx";
import { Icon, type IconName } from "../parts/Icon.tsx";
import { SideBySide } from "../parts/SideBySide.tsx";
import { useKeys } from "../shell/keys.ts";

interface DiceProps {
  board: Board;
  /** Changes with each roll. The dice that are not held then tumble. */
  roll: string;
  advised?: boolean[] | undefined;
  /** They are only to be looked at. */
  settled?: boolean;
  /** `byKey` is whether the focus is elsewhere, so that nothing would read the change out. */
  onHold(die: number, byKey: boolean): void;
}

const STILL = "still";

function toNeighbour(event: KeyboardEvent): void {
  const die = event.currentTarget as HTMLElement;
  const next = { ArrowLeft: die.previousElementSibling, ArrowRight: die.nextElementSibling };
  if (!(event.key in next) || event.altKey || event.metaKey) return;
  event.preventDefault();
  (next[event.key as keyof typeof next] as HTMLElement | null)?.focus();
}

export function DiceRow({ board, roll, advised, settled, onHold }: DiceProps) {
  // The roll in which each die was last thrown. One that is held when the game opens lies still.
  const thrownIn = useRef({ roll, dice: board.held.map((held) => (held ? STILL : roll)) });
  if (thrownIn.current.roll !== roll) {
    const dice = thrownIn.current.dice.map((before, die) => (board.held[die] ? before : roll));
    thrownIn.current = { roll, dice };
  }
  useKeys(Object.fromEntries(board.dice.map((_, die) => [die + 1, () => onHold(die, true)])));
  return (
    <div class="dice">
      {board.dice.map((face, die) => {
        const held = Boolean(board.held[die]);
        const advice = advised?.[die] ? ". The coach would hold it" : "";
        return (
          <button
            key={die}
            type="button"
            class={advice ? "die advised" : "die"}
            data-first={die === 0 || undefined}
            aria-label={`Die ${die + 1}: ${face}, ${held ? "held" : "not held"}${advice}`}
            aria-pressed={held}
            aria-disabled={settled || !board.rollsLeft}
            onClick={() => onHold(die, false)}
            onKeyDown={toNeighbour}
          >
            <Cube
              key={thrownIn.current.dice[die]}
              face={face}
              still={thrownIn.current.dice[die] === STILL}
            />
            {advice && <Icon name="check" />}
            <span class="tag">{held && "Held"}</span>
          </button>
        );
      })}
    </div>
  );
}

/** Dice that can't be pressed: those yet to be rolled, or those entered on the scorepad. */
export function IdleDice({ faces = [] }: { faces?: number[] }) {
  const label = faces.length ? `Entered: ${faces.join(" ")}` : "No dice yet";
  return (
    <div class="dice idle" role="img" aria-label={label}>
      {[0, 1, 2, 3, 4].map((die) => (
        <span key={die} class="die">
          <Face face={faces[die] ?? 0} />
          <span class="tag" />
        </span>
      ))}
    </div>
  );
}

/** The row of buttons, and beneath it the reason that the main one can't be pressed. */
export function Actions({ reason, children }: { reason?: string; children: ComponentChildren }) {
  return (
    <>
      <div class="actions">{children}</div>
      <p id="reason" class="reason">
        {reason}
      </p>
    </>
  );
}

export const reasonOf = (board: Board) =>
  board.whyNoRoll && `${board.whyNoRoll}: ${board.rollsLeft ? "release one, or " : ""}pick a line`;

/** It keeps the focus when it can't be pressed, and says why. */
export function RollButton({ board, onRoll }: { board: Board; onRoll(): void }) {
  useKeys({ r: onRoll });
  return (
    <button
      type="button"
      class="main"
      aria-disabled={Boolean(board.whyNoRoll)}
      aria-describedby="reason"
      onClick={onRoll}
    >
      Roll again <small>{board.rollsLeftWords}</small>
    </button>
  );
}

export function MainButton({
  onPress,
  children,
}: {
  onPress(): void;
  children: ComponentChildren;
}) {
  useKeys({ r: onPress });
  return (
    <button type="button" class="main" data-first onClick={onPress}>
      {children}
    </button>
  );
}

interface SideProps {
  icon: IconName;
  label: string;
  shortcut: string;
  idle?: boolean;
  onPress(): void;
}

export function SideButton({ icon, label, shortcut, idle, onPress }: SideProps) {
  useKeys({ [shortcut]: onPress });
  return (
    <button type="button" class="side" aria-disabled={idle} onClick={onPress}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Reasons({ why, onClose }: { why: Why; onClose(): void }) {
  return (
    <Dialog title="The coach's reasons" onClose={onClose}>
      <SideBySide why={why} />
      <p class="quiet">
        A percentage is the chance that this round ends with points in that line, if you follow the
        coach. A cost is in points off your average final score.
      </p>
    </Dialog>
  );
}

/** The coach's move and its reason in brief, with the whole of it a press away. */
export function AdviceNote({ advice, lead }: { advice: Advice; lead?: string }) {
  const [open, setOpen] = useState(false);
  useKeys({ w: () => setOpen(true) });
  return (
    <>
      <p>
        <strong>{lead ?? advice.best.words}.</strong> {advice.note}.
      </p>
      <button type="button" class="why" onClick={() => setOpen(true)}>
        Why?
      </button>
      {open && <Reasons why={advice.why} onClose={() => setOpen(false)} />}
    </>
  );
}
