import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, KEY, OLDER_SAVES, type Player, SAVES, test } from "./player.ts";

const exported = async (player: Player, button: string) => (await player.download(button)).text;

const fillStorage = (player: Player) =>
  player.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

test("saves of format 1 open, and a reload loses not even a hold @phone", async ({ player }) => {
  await player.visit("", OLDER_SAVES);
  await player.sees("4-day streak");
  await player.press("Continue: Round 6/13");
  await expect(player.die(2)).toHaveAccessibleName("Die 2: 6, held");
  await player.hold(3);
  await player.page.reload();
  await player.heard("Round 6. 5 6 4 1 4. 2 rolls left. Held: 6 4. Total 80.");
  const [before, now] = [JSON.parse(OLDER_SAVES), await player.saves()];
  expect(now.values.practice).toBe(before.values.practice.replace(".2", ".6"));
  expect(now.values.ledger).toBe(before.values.ledger);
  expect(now.games).toEqual(expect.arrayContaining(before.games));
});

test("two tabs follow one game, and a stale move is refused aloud @desktop", async ({ player }) => {
  await player.visit();
  await player.press("Play today's Daily");
  const other = await player.anotherTab();
  await other.visit("/daily");
  await other.score("in Small run");
  await expect(player.die(1)).toHaveAccessibleName("Die 1: 2, not held");

  // As if the other tab's news had not yet arrived.
  const ahead = (await player.stored())?.replace("-J", "-JM") ?? "";
  await player.control("in Fives").evaluate(
    (line: HTMLElement, [key, text]) => {
      localStorage.setItem(key, text);
      line.click();
    },
    [KEY, ahead] as const,
  );
  await player.sees("This game has moved on in another tab, so that move was not made.");
  await player.sees("3/13");
  expect(await player.stored()).toBe(ahead);

  await other.scoreRounds(11);
  await player.sees("No game in progress");
  expect((await player.saves()).games).toHaveLength(1);
});

test("a Daily keeps its date past midnight, and the next one follows @phone", async ({
  player,
}) => {
  const { page } = player;
  await player.visit("", SAVES);
  await player.press("Play today's Daily");
  await player.scoreRounds(2);
  await player.press("Home");
  await page.clock.setFixedTime("2026-12-26T00:00:05+13:00");
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await player.sees("26 December 2026");
  await player.sees("The Daily of 25 December 2026 is unfinished, at round 3.");
  await player.press("Finish 25 Dec 2026");
  await player.scoreRounds(11);
  await player.sees("Streak 5.");
  await player.press("Home", "Play today's Daily");
  await player.sees("26 Dec 2026");
});

test("a date set wrongly into the future can be corrected @desktop", async ({ player }) => {
  await player.page.clock.setFixedTime("2027-03-01T09:00:00+13:00");
  await player.visit("", SAVES);
  await player.press("Play today's Daily", "Menu", "Give up", "Give up", "Home");
  await player.page.clock.setFixedTime("2026-12-25T09:00:00+13:00");
  await player.page.reload();
  await player.sees("You have played a later Daily, 1 March 2027.");
  await player.press("That date is wrong", "Forget it");
  await player.sees("4-day streak");
  await expect(player.control("Play today's Daily")).toBeVisible();
});

test("full storage is told, and saving catches up once there is room @phone", async ({
  player,
}) => {
  const { page } = player;
  await player.visit("/practice", SAVES);
  await fillStorage(player);
  await player.scoreRounds(7);
  await player.sees("Not saving. This browser's storage is full.");
  await player.sees("13/13");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.scoreRounds(1);
  await player.sees("Final score");
  await expect(page.getByText("Not saving")).toHaveCount(0);
  expect((await player.saves()).games).toHaveLength(15);
});

test("a tab that could not save never writes over one that could @desktop", async ({ player }) => {
  await player.visit("/practice", SAVES);
  await fillStorage(player);
  await player.scoreRounds(7);
  await player.sees("storage is full");
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  const other = await player.anotherTab();
  await other.visit();
  await other.press("Play today's Daily");
  await player.sees("Another tab saved while this one could not.");
  const theirs = await other.stored();
  await player.scoreRounds(1);
  expect(await exported(player, "Back up everyone")).toContain("S1P123456-");
  expect(await other.stored()).toBe(theirs);
});

test("where storage is refused, a game can be played and exported @desktop", async ({ player }) => {
  await player.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await player.visit();
  await player.sees("Not saving. This browser refuses to store anything.");
  await player.press("Play today's Daily");
  await player.scoreRounds(13);
  expect(await exported(player, "Back up everyone")).toContain("S1D20261225-ABCDEFGHIJKLM");
});

test("saves that are newer or damaged are never written over @desktop", async ({ player }) => {
  const newer = SAVES.replace('"version": 2', '"version": 3');
  const damaged = SAVES.slice(0, 700);
  for (const [text, words] of [
    [newer, "from a newer Roll Call"],
    [damaged, "are damaged"],
  ] as const) {
    await player.visit("", text);
    await player.sees(words);
    await player.press("Play today's Daily", "Roll again");
    await player.heard(/1 roll left/);
    expect(await player.stored()).toBe(text);
    player.page.once("dialog", (leaving) => leaving.accept());
  }
  expect(await exported(player, "Keep a copy, start afresh")).toBe(damaged);
  expect((await player.saves()).values.daily).toBe("S1D20261225-0");
  expect(await player.page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test("one game that can't be read is set aside, and the rest are kept @desktop", async ({
  player,
}) => {
  await player.visit("", SAVES.replace("S1P123456-", "S2P123456-"));
  await player.sees("A save that this version can't read was set aside.");
  await player.sees("4-day streak");
  expect((await player.saves()).values.xpractice).toMatch(/^S2P123456-/);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and plays offline after one visit @phone", async ({
    player,
    host,
  }) => {
    await player.visit("/settings", SAVES);
    await player.sees("It is ready to play offline.");
    const browser = await player.page.context().newCDPSession(player.page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.stop();
    const later = await player.anotherTab();
    await later.visit("/practice");
    await later.press("Hint");
    await later.heard(/^Hold a 4 and a 4/);
  });

  test("a new version waits to be asked, and keeps the game @desktop", async ({ player, host }) => {
    const { page } = player;
    await player.visit("/settings", SAVES);
    await player.sees("It is ready to play offline.");
    const edit = (file: string, from: RegExp, to: string) => {
      const path = join(host.folder, file);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    };
    edit("index.html", /<body>/, '<body data-version="2">');
    edit("service-worker.js", /"[0-9a-f]{10}"/, '"second"');
    await player.visit("/practice");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await player.scoreRounds(1);
    await player.press("Home");
    await expect(page.locator("body")).not.toHaveAttribute("data-version");
    await player.press("Update");
    await expect(page.locator("body")).toHaveAttribute("data-version", "2");
    await player.sees("Continue: Round 7/13");
    expect(await page.evaluate(() => caches.keys())).toEqual([`rollcall ${host.site} second`]);
  });
});
