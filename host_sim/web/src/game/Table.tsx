// What every turn looks like: a heading, the sheet, and the tray beneath or beside it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line, Sheet } from "../engine/api.ts";
import { useAnswer } from "../engine/engine.ts";
import { SheetTable } from "../parts/SheetTable.tsx";
import { Shortcuts } from "../parts/Shortcuts.tsx";
import { useKeys } from "../shell/keys.ts";
import { say } from "../shell/messages.ts";

interface Props {
  header: ComponentChildren;
  above?: ComponentChildren;
  sheet: Sheet;
  caption: string;
  /** Changes whenever a line that was tapped once should be forgotten. */
  moment: string;
  onScore?: ((line: number) => void) | undefined;
  onCorrect?: (turn: number) => void;
  advised?: number | null | undefined;
  fresh?: number | null | undefined;
  note: ComponentChildren;
  keys?: Record<string, string>;
  children: ComponentChildren;
}

export const KEYS = { "1–5": "hold", R: "roll", S: "sheet" };

export function Table({ moment, onScore, keys = KEYS, ...props }: Props) {
  const { onetap } = useAnswer("settings", {});
  const [tapped, setTapped] = useState<{ line: Line; moment: string } | null>(null);
  const chosen = tapped?.moment === moment ? tapped.line : null;
  const main = useRef<HTMLElement>(null);
  const focus = (selector: string) => {
    const element = main.current?.querySelector<HTMLElement>(selector);
    element?.focus();
    return element;
  };

  // A finger can slip, and a Daily has no undo.
  const choose = (line: Line, touched: boolean) => {
    const sure = !touched || onetap || chosen?.line === line.line;
    setTapped(sure ? null : { line, moment });
    if (sure) onScore?.(line.line);
    else say(`${line.offer}? Tap again.`);
  };

  // A line's button goes once it is scored, and must not take the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      focus(".main[data-first]") ?? focus("[data-first]");
  });
  useKeys({
    s: () =>
      focus(".advised button") || focus(".sheet button:not(.correct)") || focus(".sheet button"),
  });

  return (
    <div class="table">
      {props.header}
      <main ref={main}>
        {props.above}
        <SheetTable
          sheet={props.sheet}
          caption={props.caption}
          onChoose={onScore && choose}
          onCorrect={props.onCorrect}
          chosen={chosen?.line}
          advised={props.advised}
          fresh={props.fresh}
        />
        <section class="tray" aria-label="Dice">
          <div class="note">
            {chosen ? (
              <p>
                <strong>{chosen.offer}?</strong> Tap it again.
              </p>
            ) : (
              props.note
            )}
          </div>
          {props.children}
          <Shortcuts keys={keys} />
        </section>
      </main>
    </div>
  );
}
