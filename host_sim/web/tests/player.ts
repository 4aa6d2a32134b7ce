// A player at the built site, which each test serves from a folder below its host's root.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { ROOT, SITE, WEB } from "../scripts/paths.ts";
import { serve } from "../scripts/serving.ts";
import { PAUSE_MS } from "../src/shell/presses.ts";

export { expect };
export const KEY = "rollcall.saves";
export const CHRISTMAS = "2026-12-25T09:00:00+13:00";
/** Ann has ten Dailies, a streak of 4 to 24 December, and a Practice game in round 6. */
export const SAVES = readFileSync(join(WEB, "tests/fixtures/saves-v2.json"), "utf8");
export const OLDER_SAVES = readFileSync(join(WEB, "tests/fixtures/saves-v1.json"), "utf8");
export const LINKS = {
  christmas: "R1-S1D20261225-1oMaaEeeIccG33FjjCccDhpAknH77LcdB66KccJx130x602cfcfe",
  christmasEve: "R1-S1D20261224-0sMsuLstGaaF69E45DiiI6hB85AppCktHiiJaeKx261x5baafc79",
  practice: "R1-S1P042517-7fHiqM8cI6fGchJosFosEddB66D6eC33A22KooLx156xb0d060e4",
};

/** Runs the project's CPython, in which `rollcall` is installed. */
export const python = (...words: string[]) =>
  execFileSync(join(ROOT, ".venv/bin/python"), words, { encoding: "utf8", maxBuffer: 1 << 26 });

/** Ann's saves, with these values too. */
export function withSaved(values: Record<string, string>): string {
  const saves = JSON.parse(SAVES);
  return JSON.stringify({ ...saves, values: { ...saves.values, ...values } });
}

/** Ann's saves, with a game against a Beginner that has had so many turns. */
export function withRival(turns: number): string {
  const code = `from tests.rivals.table import played; print(played("b", ${turns}).text())`;
  const party = python(
    "-c",
    `import sys; sys.path.append(${JSON.stringify(ROOT)}); ${code}`,
  ).trim();
  return withSaved({ party, "party.who": "1,0" });
}

export class Player {
  constructor(
    readonly page: Page,
    readonly site: string,
    readonly touch: boolean,
  ) {}

  async visit(hash = "", saves?: string): Promise<void> {
    if (saves !== undefined) {
      await this.page.goto(`${this.site}licences.txt`);
      await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [
        KEY,
        saves,
      ] as const);
    }
    await this.page.goto(this.site + (hash && `#${hash}`));
    await expect(this.page.locator("#spoken")).toBeAttached();
  }

  async anotherTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.site, this.touch);
  }

  control(name: string | RegExp): Locator {
    const within = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return within.getByRole("button", { name }).or(within.getByRole("link", { name }));
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.use(this.control(name));
  }

  /** Lets enough time pass that the next press is not taken for the second of a double one. */
  async pause(): Promise<void> {
    // The guard counts from a timer that the last press set. One leap would ring it at the far end.
    await this.page.clock.fastForward(1);
    await this.page.clock.fastForward(PAUSE_MS);
  }

  /** One press that is meant, by finger or mouse. */
  async use(control: Locator): Promise<void> {
    await this.pause();
    await (this.touch ? control.tap() : control.click());
  }

  /** Presses each key, and means it. */
  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.pause();
      await this.page.keyboard.press(key);
    }
  }

  /** The page's clock stands still meanwhile, so presses are quick however busy this PC is. */
  async inOneMoment(act: () => Promise<void>): Promise<void> {
    const { clock } = this.page;
    await this.pause();
    const now = await this.page.evaluate(() => Date.now());
    await clock.pauseAt(now);
    await act();
    await clock.resume();
    await clock.setFixedTime(now);
  }

  /** A double tap or double click, on one spot. `between` runs between its halves. */
  async doublePress(control: Locator, between?: () => Promise<void>): Promise<void> {
    const { mouse, touchscreen } = this.page;
    await control.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
    const box = await control.boundingBox();
    if (!box) throw new Error(`${control} is not shown`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const press = async (clickCount: number) => {
      if (this.touch) return touchscreen.tap(x, y);
      await mouse.move(x, y);
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
    };
    await this.inOneMoment(async () => {
      await press(1);
      await between?.();
      await press(2);
    });
  }

  async enter(label: string, text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: label }).fill(text);
    await this.keys("Enter");
  }

  die = (number: number) => this.page.getByRole("button", { name: `Die ${number}:` });
  hold = (...numbers: number[]) => this.press(...numbers.map((number) => `Die ${number}:`));
  heard = (words: string | RegExp) => expect(this.page.locator("#spoken")).toHaveText(words);
  sees = (words: string | RegExp) =>
    expect(this.page.locator("#app > :not(#spoken)").getByText(words).first()).toBeVisible();

  /** With no name, the first open line. A finger taps twice. */
  async score(name: string | RegExp = /^Score /): Promise<void> {
    const line = this.page.getByRole("button", { name }).first();
    if (this.touch) await this.use(line);
    await this.use(line);
  }

  /** Scores the first open line, so many times, by the keyboard since that is quickest. */
  async scoreRounds(rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      await expect(this.page.locator(".sheet button:not(.correct)").first()).toBeAttached();
      await this.page.keyboard.press("s");
      await this.page.keyboard.press("Enter");
    }
  }

  /** Each game is its day, total and record. */
  async saves(): Promise<{ values: Record<string, string>; games: [number, number, string][] }> {
    const { values, games = "" } = JSON.parse((await this.stored()) ?? "{}");
    const lines: string[][] = games.split(";").map((line: string) => line.split(" "));
    return {
      values,
      games: lines.slice(1).map((it) => [Number(it[1]), Number(it[2]), `${it[8]}`]),
    };
  }

  /** Presses a button, and returns the file that it saves. */
  async download(button: string): Promise<{ name: string; text: string }> {
    const started = this.page.waitForEvent("download");
    await this.press(button);
    const file = await started;
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  importFile = (name: string, content: string | Buffer) =>
    this.page
      .getByLabel("Import a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

  stored = () => this.page.evaluate((key) => localStorage.getItem(key), KEY);

  /** How far the page scrolls, across and down. */
  overflow = () =>
    this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
}

interface Host {
  site: string;
  folder: string;
  stop(): void;
}

export const test = base.extend<{ host: Host; player: Player }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "rollcall-site-"));
    const folder = join(root, "games/dice");
    cpSync(SITE, folder, { recursive: true });
    const { server, url } = await serve(root, 0, folder);
    const stop = () => server.close().closeAllConnections();
    await use({ site: `${url}games/dice/`, folder, stop });
    stop();
    rmSync(root, { recursive: true });
  },
  // Every test also fails on a script's error, or on a request for anything outside the site.
  player: async ({ page, context, host, hasTouch }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      const url = request.url();
      const own = url.startsWith(host.site) || /^(blob:|data:)|\/favicon\.ico$/.test(url);
      if (!own) faults.push(`asked for ${url}`);
    });
    await context.clock.setFixedTime(CHRISTMAS);
    await use(new Player(page, host.site, hasTouch));
    expect(faults).toEqual([]);
  },
});
