// Safari gives an installed site storage of its own, which starts empty, and tells the page nothing
// when it installs. The games cross by the clipboard. Cookies would cross by themselves, but they
// hold only a few games, and are sent to the host.
import { useState } from "preact/hooks";
import { adopt, attemptLater } from "../engine/engine.ts";
import * as saves from "../engine/saves.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Checking } from "../screens/Exchange.tsx";
import { backUp } from "./files.ts";
import { tell } from "./messages.ts";
import { isSettled, settle } from "./once.ts";

/** Only Safari has this: true in the installed app, and false in a tab. */
const installed = (navigator as { standalone?: boolean }).standalone;

interface Props {
  onClose(): void;
  onDone(): void;
}

function Copying({ onClose }: Props) {
  const [status, setStatus] = useState("");
  const [refused, setRefused] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(saves.current());
      setStatus("Copied. Now install Roll Call, and open it.");
    } catch {
      setStatus("This browser won't copy them. Back them up, and import the file in the app.");
      setRefused(true);
    }
  };
  return (
    <Dialog title="Take your games along" onClose={onClose}>
      <p>
        Copy your games here. Then choose Share, Add to Home Screen, and paste them when the app
        asks. From then on play in the app, since Safari keeps its own games apart.
      </p>
      <button type="button" class="button primary" onClick={copy}>
        Copy my games
      </button>
      <p role="status" class="status">
        {status}
      </p>
      {refused && (
        <button type="button" class="button" onClick={backUp}>
          Back up everyone
        </button>
      )}
    </Dialog>
  );
}

function Pasting({ onClose, onDone }: Props) {
  const [status, setStatus] = useState("");
  const [merging, setMerging] = useState(false);
  const done = (words: string) => {
    onDone();
    tell(words);
  };
  const take = async (text: string) => {
    if (!text.includes(`"rollcall-browser"`)) {
      setStatus("Those are not your games. Choose Copy my games in Safari first.");
    } else if (saves.current()) {
      setMerging((await attemptLater("begin_import", { text }, setStatus)) !== undefined);
    } else if (await adopt(text).catch(() => false)) done("Your games are here.");
    else setStatus("Those games can't be read. Reload both pages, and copy them again.");
  };
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    take(event.clipboardData?.getData("text") ?? "");
  };
  const read = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined)
      setStatus("This app may not read what you copied. Paste it in the box.");
    else take(text);
  };
  if (merging) {
    const end = (lines: string[]) => {
      setMerging(false);
      setStatus(lines.join(" "));
    };
    return <Checking file="What you pasted" to="" onEnd={end} />;
  }
  return (
    <Dialog title="Bring your games" onClose={onClose}>
      <p>
        Open Roll Call in Safari, and choose Settings, Take your games along. Then come back here.
        {saves.current() && " Its games are added to those you have here."}
      </p>
      <button type="button" class="button primary" onClick={read}>
        Paste my games
      </button>
      <textarea aria-label="Or paste them here" placeholder="Or paste them here" onPaste={paste} />
      <p role="status" class="status">
        {status}
      </p>
    </Dialog>
  );
}

/** In Safari, a warning. In the app that it installed, an offer. With `once`, it can be dismissed. */
export function Installing({ once = false }) {
  const [open, setOpen] = useState(false);
  const [settled, setSettled] = useState(once && isSettled("installing"));
  if (installed === undefined || settled || saves.trouble.value) return null;
  if (!installed && !saves.current()) return null;
  const dismiss = () => {
    settle("installing");
    setOpen(false);
    setSettled(once);
  };
  const Carrying = installed ? Pasting : Copying;
  return (
    <section class="card across" aria-label="Installing">
      <p>
        {installed
          ? "Played in Safari? Your games and streak are still there."
          : "Adding Roll Call to your Home Screen? It starts empty there, unless you take your games along."}
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {installed ? "Bring your games" : "Take your games along"}
        </button>
        {once && (
          <button type="button" class="button" onClick={dismiss}>
            Dismiss
          </button>
        )}
      </div>
      {open && <Carrying onClose={() => setOpen(false)} onDone={dismiss} />}
    </section>
  );
}
