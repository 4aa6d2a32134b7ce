import { useEffect, useState } from "preact/hooks";
import { ask, attempt, explain, useAnswer } from "../engine/engine.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { inSlices } from "../parts/working.ts";
import { exportGames, textOf } from "../shell/files.ts";

const LARGEST_FILE = 20 << 20; // far over what the engine takes, which it explains itself
const MOST_LINES = 12;

interface Chosen {
  file: string;
  own: boolean;
}

/** A dialog, so that nobody leaves halfway believing that the games are in. */
export function Checking(props: Chosen & { onEnd(report: string[]): void }) {
  const { file, own, onEnd } = props;
  const [percent, setPercent] = useState(0);
  const refuse = (why: string) => onEnd([refusal(file, why)]);
  useEffect(() => {
    if (percent < 100) return;
    const lines = attempt("finish_import", { own }, refuse);
    if (lines) onEnd(lines);
  }, [percent]);
  useEffect(() => {
    const step = () => ask("work_on_import", {});
    return inSlices({ step, onProgress: setPercent, onFault: (error) => refuse(explain(error)) });
  }, []);
  return (
    <Dialog title="Importing" onClose={() => refuse("You stopped it.")}>
      <label class="stack">
        Checking every move of every game. <progress max={100} value={percent} />
      </label>
    </Dialog>
  );
}

const refusal = (file: string, why: string) => `${file} was not imported. ${why}`;

/** Exports and imports the same files as `rollcall`. */
export function Exchange() {
  const { player } = useAnswer("home", {});
  const [report, setReport] = useState<string[]>([]);
  const [signed, setSigned] = useState<{ file: string; name: string } | null>(null);
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const refusing = (file: string) => (why: string) => setReport([refusal(file, why)]);

  const take = (file: string, own: boolean) => {
    setSigned(null);
    setReport([]);
    setChosen({ file, own });
  };
  const end = (lines: string[]) => {
    setChosen(null);
    setReport(lines);
  };

  const read = async (input: HTMLInputElement) => {
    const picked = input.files?.[0];
    if (!picked) return;
    const file = picked.name;
    const text = picked.size > LARGEST_FILE ? null : await textOf(picked).catch(() => null);
    input.value = "";
    if (text === null)
      return refusing(file)("It is far too large for an export, or can't be read.");
    const name = attempt("begin_import", { text }, refusing(file));
    if (name) setSigned({ file, name });
    else if (name === "") take(file, true);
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
      {chosen && <Checking {...chosen} onEnd={end} />}
      {signed && (
        <Dialog title="Whose games are these?" onClose={() => setSigned(null)}>
          <p>
            The file is signed {signed.name}. Games can't be moved to another player afterwards.
          </p>
          <button type="button" class="button" onClick={() => take(signed.file, false)}>
            {signed.name}'s, as another player
          </button>
          <button type="button" class="button" onClick={() => take(signed.file, true)}>
            Mine{player && `, as ${player}`}
          </button>
        </Dialog>
      )}
    </section>
  );
}
