import { useState } from "preact/hooks";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { exportGames, textOf } from "../shell/files.ts";

const LARGEST_FILE = 20 << 20; // far over what the engine takes, which it explains itself
const MOST_LINES = 12;

interface Chosen {
  file: string;
  text: string;
}

/** Exports and imports the same files as `rollcall`. */
export function Exchange() {
  const { player } = useAnswer("home", {});
  const [report, setReport] = useState<string[]>([]);
  const [signed, setSigned] = useState<(Chosen & { name: string }) | null>(null);
  const refusing = (file: string) => (why: string) =>
    setReport([`${file} was not imported. ${why}`]);

  const take = ({ file, text }: Chosen, own: boolean) => {
    setSigned(null);
    setReport([`Checking the games in ${file}…`]);
    // Once that is drawn, since replaying a long history holds the page up.
    setTimeout(() => {
      const lines = attempt("import_games", { text, own }, refusing(file));
      if (lines) setReport(lines);
    }, 50);
  };

  const read = async (input: HTMLInputElement) => {
    const picked = input.files?.[0];
    if (!picked) return;
    const file = picked.name;
    const text = picked.size > LARGEST_FILE ? null : await textOf(picked).catch(() => null);
    input.value = "";
    if (text === null)
      return refusing(file)("It is far too large for an export, or can't be read.");
    const name = attempt("signed_by_another", { text }, refusing(file));
    if (name) setSigned({ file, text, name });
    else if (name === "") take({ file, text }, true);
  };

  return (
    <section class="card">
      <h2>{player ? `${player}'s games` : "Your games"}</h2>
      <p class="quiet">
        They are kept only in this browser. Export them for safety, or to take your streak to
        another browser or to <code>rollcall</code> on a PC.
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => exportGames("json")}>
          Export JSON
        </button>
        <button type="button" class="button" onClick={() => exportGames("csv")}>
          Export CSV
        </button>
      </div>
      <label class="button">
        Import a file
        <input type="file" class="unseen" onChange={(event) => read(event.currentTarget)} />
      </label>
      <div role="status" class="status">
        {report.slice(0, MOST_LINES).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {report.length > MOST_LINES && <p>And {report.length - MOST_LINES} more.</p>}
      </div>
      {signed && (
        <Dialog title="Whose games are these?" onClose={() => setSigned(null)}>
          <p>
            The file is signed {signed.name}. Games can't be moved to another player afterwards.
          </p>
          <button type="button" class="button" onClick={() => take(signed, false)}>
            {signed.name}'s, as another player
          </button>
          <button type="button" class="button" onClick={() => take(signed, true)}>
            Mine
          </button>
        </Dialog>
      )}
    </section>
  );
}
