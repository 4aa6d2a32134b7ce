import { useEffect } from "preact/hooks";
import * as saves from "../engine/saves.ts";
import { backUp, download } from "./files.ts";
import { spoken, tell, told } from "./messages.ts";

const TROUBLES: Record<Exclude<saves.Trouble, "">, string> = {
  refused: "This browser refuses to store anything.",
  full: "This browser's storage is full.",
  damaged: "The saved games are damaged, and have been left as they are.",
  newer: "The saved games are from a newer Roll Call. Go online and reload.",
  overtaken: "Another tab saved while this one could not. Back up here, then reload.",
};

function startAfresh(): void {
  download("rollcall-damaged-saves.txt", saves.stored(), "text/plain");
  if (!saves.setAside()) tell("There is no room to set the damaged saves aside.");
}

/** Above every screen, for as long as moves are not being saved. */
export function SavingTrouble() {
  const trouble = saves.trouble.value;
  if (!trouble) return null;
  return (
    <aside class="trouble" aria-label="Saving">
      <p role="alert">
        <strong>Not saving.</strong> {TROUBLES[trouble]}
      </p>
      {trouble === "damaged" ? (
        <button type="button" onClick={startAfresh}>
          Keep a copy, start afresh
        </button>
      ) : (
        <button type="button" onClick={backUp}>
          Back up everyone
        </button>
      )}
    </aside>
  );
}

export function Messages() {
  useEffect(() => {
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => tell(""), true);
  }, []);
  return (
    <>
      <div role="status" class="unseen" id="spoken">
        <p key={spoken.value.count}>{spoken.value.words}</p>
      </div>
      <div role="alert" id="told">
        {told.value && <p class="toast">{told.value}</p>}
      </div>
    </>
  );
}
