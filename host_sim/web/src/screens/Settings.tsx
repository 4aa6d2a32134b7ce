import { useState } from "preact/hooks";
import type { Settings as Values } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Choice, Tick } from "../parts/Fields.tsx";
import { Screen } from "../parts/Screen.tsx";
import { exportGames, textOf } from "../shell/files.ts";
import { THEMES } from "../shell/look.ts";
import { installer, offline } from "../shell/updates.ts";

const LARGEST_FILE = 20 << 20; // far over what the engine takes, which it explains itself
const MOST_LINES = 12;

function Games() {
  const { player } = useAnswer("home", {});
  const [report, setReport] = useState<string[]>([]);
  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const refuse = (why: string) => setReport([`${file.name} was not imported. ${why}`]);
    setReport([`Checking the games in ${file.name}…`]);
    const text = file.size > LARGEST_FILE ? null : await textOf(file).catch(() => null);
    input.value = "";
    if (text === null) return refuse("It is far too large for an export, or can't be read.");
    await new Promise((drawn) => setTimeout(drawn, 30));
    const lines = attempt("import_games", { text }, refuse);
    if (lines) setReport(lines);
  };
  return (
    <section class="card">
      <h2>{player ? `${player}'s games` : "Your games"}</h2>
      <p class="quiet">
        They are kept only in this browser. Export them for safety, or to take your streak to another
        browser or to <code>rollcall</code> on a PC.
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
    </section>
  );
}

export function Settings() {
  const settings = useAnswer("settings", {});
  const change = (name: keyof Values, value: number | boolean) =>
    attempt("change_setting", { name, value: Number(value) });
  const install = () => installer.value?.prompt().finally(() => (installer.value = null));
  return (
    <Screen title="Settings">
      <section class="card">
        <Choice
          legend="Colours"
          options={THEMES.map((title, key) => ({ key, title }))}
          value={settings.theme}
          onChange={(theme) => change("theme", theme)}
        />
        <div>
          <Tick
            label="Animation"
            about="Always off if your device asks for less motion"
            on={Boolean(settings.animation)}
            onChange={(on) => change("animation", on)}
          />
          <Tick
            label="Tap twice to score"
            about="On a touch screen, so that a slip costs nothing"
            on={!settings.onetap}
            onChange={(on) => change("onetap", !on)}
          />
          <Tick
            label="Single-key shortcuts"
            about="1 to 5 hold, R rolls, S goes to the sheet"
            on={!settings.nokeys}
            onChange={(on) => change("nokeys", !on)}
          />
        </div>
      </section>
      <Games />
      <section class="card">
        <h2>This site</h2>
        <p class="quiet">
          {offline.value ? "It is ready to play offline." : "It is not ready to play offline."} It
          has no account and no tracking, and sends nothing anywhere.
        </p>
        {installer.value && (
          <button type="button" class="button" onClick={install}>
            Install Roll Call
          </button>
        )}
        <a href="licences.txt">Licences</a>
      </section>
    </Screen>
  );
}
