// Measures the built site against its budgets, in Chromium. It fails if one is missed.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium as browsers, type Page } from "@playwright/test";
import { PAUSE_MS } from "../src/shell/presses.ts";
import { timeThrows } from "./frames.ts";
import { chromium, PYTHON, SITE, WEB } from "./paths.ts";
import { serve } from "./serving.ts";

const CODES = ["042517", "123456", "271828"];
const median = (all: number[]) => all.toSorted((a, b) => a - b)[all.length >> 1] ?? 0;

function report(what: string, value: number, unit: string, limit = Infinity): void {
  const budget = limit < Infinity ? `  (limit ${limit})` : "";
  console.log(`${what.padEnd(48)}${value.toFixed(0).padStart(5)} ${unit}${budget}`);
  if (value > limit) process.exitCode = 1;
}

/** From a key to the page being laid out anew, in milliseconds. */
const timeKey = (page: Page, key: string) =>
  page.evaluate(async (key) => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await Promise.resolve(); // Preact draws first
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, key);

const timeClick = (page: Page) =>
  page.evaluate(async () => {
    const start = performance.now();
    document.querySelector<HTMLElement>(".sheet button")?.click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });

const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((it) =>
  it.isFile(),
);
const size = (some: typeof files) =>
  some.reduce((sum, it) => sum + gzipSync(readFileSync(join(it.parentPath, it.name))).length, 0);
const first = files.filter((it) => !/^(later-|licences|404)/.test(it.name));
report("All that a first Daily needs, gzipped", size(first) / 1000, "kB", 500);
report("Every file", size(files) / 1000, "kB");

const { server, url } = await serve(SITE);
const browser = await browsers.launch({ executablePath: chromium() });

async function measure(saves: string): Promise<void> {
  const times: Record<"start" | "hint" | "roll" | "score" | "review", number[]> = {
    start: [],
    hint: [],
    roll: [],
    score: [],
    review: [],
  };
  for (const code of CODES) {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      reducedMotion: "reduce",
    });
    await page.goto(`${url}licences.txt`);
    await page.evaluate((text) => localStorage.setItem("rollcall.saves", text), saves);
    await page.goto(`${url}#/new/practice`);
    await page.waitForSelector("form");
    times.start.push(await page.evaluate(() => performance.now()));
    await page.getByRole("textbox").fill(code);
    await page.keyboard.press("Enter");
    await page.waitForSelector(".tray");
    while (await page.locator(".tray").count()) {
      times.hint.push(await timeKey(page, "h"));
      await page.waitForSelector(".why");
      times.roll.push(await timeKey(page, "r"));
      await page.waitForTimeout(PAUSE_MS);
      await page.keyboard.press("s");
      times.score.push(await timeClick(page));
    }
    const ended = performance.now();
    await page.getByText(/Choices cost/).waitFor();
    times.review.push(performance.now() - ended);
    await page.close();
  }
  report("From the address to playable, served locally", median(times.start), "ms");
  report("A roll, saved and drawn: median", median(times.roll), "ms");
  report(
    "The last score, with its result: median",
    median(times.score.filter((_, at) => at % 13 === 12)),
    "ms",
  );
  report("A round's first hint, with its reason: median", median(times.hint), "ms", 150);
  report("  the slowest", Math.max(...times.hint), "ms", 150);
  report("A review", median(times.review), "ms");
}

console.log("With no games");
await measure("");
console.log("With 5,000");
await measure(String(execFileSync(PYTHON, [join(WEB, "scripts/many_games.py")])));
console.log("Cards");
const { throws, frames } = await timeThrows(browser, url);
const late = frames.filter((ms) => ms > 25);
report("A throw, simulated and saved: median", median(throws), "ms");
report("Frames a second", (1000 * frames.length) / frames.reduce((sum, ms) => sum + ms), "");
report("  those that came late", (100 * late.length) / frames.length, "%", 5);
await browser.close();
server.close();
