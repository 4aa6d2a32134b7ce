import type { Settings as Values } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Choice, Tick } from "../parts/Fields.tsx";
import { Screen, type WayBack } from "../parts/Screen.tsx";
import { Installing } from "../shell/Installing.tsx";
import { askToKeep, kept } from "../shell/keeping.ts";
import { THEMES } from "../shell/look.ts";
import { tell } from "../shell/messages.ts";
import { installer, offline } from "../shell/updates.ts";
import { Exchange } from "./Exchange.tsx";

/** In tenths of a point. A backup can bring any other, which is then offered too. */
const LIMITS = [0, 5, 10, 20, 50, 100];

export function Settings({ back }: { back?: WayBack }) {
  const settings = useAnswer("settings", {});
  const change = (name: keyof Values, value: number | boolean) =>
    attempt("change_setting", { name, value: Number(value) });
  const limits = [...new Set([...LIMITS, settings.limit])].sort((one, other) => one - other);
  const install = () => installer.value?.prompt().finally(() => (installer.value = null));
  const keep = async () => {
    if (!(await askToKeep())) tell("This browser said no. Back up now and then.");
  };
  return (
    <Screen title="Settings" back={back}>
      <section class="card">
        <Choice
          legend="Colours"
          options={THEMES.map((title, key) => ({ key, title }))}
          value={settings.theme}
          onChange={(theme) => change("theme", theme)}
        />
        <div>
          <Tick
            label="Sound"
            on={Boolean(settings.audible)}
            onChange={(on) => change("audible", on)}
          />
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
      <section class="card">
        <Tick
          label="Trainer"
          about="Rates each move in Practice and replays. Practice then counts as assisted"
          on={Boolean(settings.trainer)}
          onChange={(on) => change("trainer", on)}
        />
        {Boolean(settings.trainer) && (
          <Choice
            legend="Steps in before a move that costs more points than"
            options={limits.map((key) => ({ key, title: key ? String(key / 10) : "Off" }))}
            value={settings.limit}
            onChange={(limit) => change("limit", limit)}
          />
        )}
      </section>
      <Installing />
      <Exchange />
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
        {kept.value !== null && (
          <p class="quiet" role="status">
            {kept.value
              ? "This browser has agreed to keep your games."
              : "This browser may clear your games if it runs short of room."}
          </p>
        )}
        {kept.value === false && (
          <button type="button" class="button" onClick={keep}>
            Ask it to keep them
          </button>
        )}
        <a href="licences.txt">Licences</a>
      </section>
    </Screen>
  );
}
