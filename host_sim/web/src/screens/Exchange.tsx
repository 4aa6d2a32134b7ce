import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Incoming } from "../engine/api.ts";
import { ask, attempt, attemptLater, explain, useAnswer } from "../engine/engine.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Later } from "../parts/Later.tsx";
import { Whose } from "../parts/Whose.tsx";
import { inSlices } from "../parts/working.ts";
import { backUp, exportGames, textOf } from "../shell/files.ts";

const LARGEST_FILE = 20 << 20; // far over what the engine takes, which it explains itself

interface Chosen {
  file: string;
  /** Whose the games are, or "" to go by the file. */
  to: string;
}

/** A dialog, so that nobody leaves halfway believing that the games are in. */
export function Checking(props: Chosen & { onEnd(report: string[], taken: boolean): void }) {
  const { file, to, onEnd } = props;
  const [percent, setPercent] = useState(0);
  const refuse = (why: string) => onEnd([refusal(file, why)], false);
  useEffect(() => {
    if (percent < 100) return;
    const lines = attempt("finish_import", { to }, refuse);
    if (lines) onEnd(lines, true);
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

/** Writes and reads the same files as `rollcall`. */
function Files() {
  const { player } = useAnswer("home", {});
  const [report, setReport] = useState<string[]>([]);
  const [incoming, setIncoming] = useState<(Incoming & { file: string }) | null>(null);
  const [asking, setAsking] = useState(false);
  const [chosen, setChosen] = useState<Chosen | null>(null);

  const take = (file: string, to: string) => {
    setAsking(false);
    setReport([]);
    setChosen({ file, to });
  };
  const end = (lines: string[], taken: boolean) => {
    setChosen(null);
    setReport(lines);
    const question = "They will move to the player that you choose.";
    setIncoming(taken && incoming?.movable ? { ...incoming, question, name: "" } : null);
  };

  const read = async (input: HTMLInputElement) => {
    const picked = input.files?.[0];
    if (!picked) return;
    const file = picked.name;
    const refuse = (why: string) => setReport([refusal(file, why)]);
    const text = picked.size > LARGEST_FILE ? null : await textOf(picked).catch(() => null);
    input.value = "";
    setIncoming(null);
    setReport([]);
    if (text === null) return refuse("It is far too large for an export, or can't be read.");
    const found = await attemptLater("begin_import", { text }, refuse);
    if (!found) return;
    setIncoming({ ...found, file });
    if (found.question) setAsking(true);
    else take(file, "");
  };

  return (
    <section class="card">
      <h2>Backup</h2>
      <p class="quiet">
        The games are kept only in this browser. A backup has every player, friends' games and games
        in progress. Import it here, in another browser, or with <code>rollcall</code> on a PC.
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={backUp}>
          Back up everyone
        </button>
        <label class="button">
          Import a file
          <input type="file" class="unseen" onChange={(event) => read(event.currentTarget)} />
        </label>
      </div>
      <div role="status" class="status">
        {report.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {incoming && report.length > 0 && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          These are someone else's
        </button>
      )}
      <h2>{player ? `Only ${player}'s games` : "Only your games"}</h2>
      <p class="quiet">For a friend, or a spreadsheet.</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => exportGames("json")}>
          Export JSON
        </button>
        <button type="button" class="button" onClick={() => exportGames("csv")}>
          Export CSV
        </button>
      </div>
      {chosen && <Checking {...chosen} onEnd={end} />}
      {asking && incoming && (
        <Whose
          title="Whose games are these?"
          newcomer={incoming.name}
          onChoose={(to) => take(incoming.file, to)}
          onClose={() => setAsking(false)}
        >
          {incoming.question}
        </Whose>
      )}
    </section>
  );
}

/** The rest of Settings works even if this can't be fetched. */
function HandheldIfFetched() {
  const [error] = useErrorBoundary();
  return error ? (
    <section class="card">
      <h2>Your handheld</h2>
      <p class="quiet">{explain(error)}</p>
    </section>
  ) : (
    <Later show={({ Handheld }) => <Handheld />} />
  );
}

export function Exchange() {
  return (
    <>
      <Files />
      <HandheldIfFetched />
    </>
  );
}
