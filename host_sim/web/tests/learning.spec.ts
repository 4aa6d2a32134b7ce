// The trainer, and the habits.

import { ROOT } from "../scripts/paths.ts";
import { check } from "./looking.ts";
import { builtEngine } from "./micropython.ts";
import { expect, type Player, python, SAVES, test } from "./player.ts";
import { savesWith } from "./saves.ts";

/** Ann's saves, at the start of a Practice game. */
function training(values: Record<string, string> = {}): string {
  return savesWith({ practice: "S1P042517-", trainer: "1", limit: "20", ...values });
}

const record = async (player: Player) => (await player.saves()).values.practice;

test("the trainer is turned on, steps in, shows the way, and remarks", async ({ player }) => {
  const { page } = player;
  await player.visit("/settings", training({ trainer: "0", limit: "0" }));
  await expect(page.getByRole("radio", { name: "Off" })).toHaveCount(0);
  await player.use(page.getByRole("checkbox", { name: "Trainer" }));
  await player.use(page.getByRole("radio", { name: "2", exact: true }));
  await check(player, "trainer-settings");
  await player.visit("/practice");

  await player.score("in Roll Call");
  await player.heard(/^Wait\. Score 0 in Roll Call\? That costs \d+\.\d points\. The move has not/);
  expect(await record(player)).toBe("S1P042517a-");
  await check(player, "trainer-steps-in");
  await player.press("Show", "Why?");
  await player.sees(/^Yours/);
  await player.press("Close");
  for (const die of await page.locator(".die.advised").all()) await player.use(die);
  await player.press("Roll again");
  await player.heard(/Best move\.$/);
  await check(player, "trainer-best");

  await player.score("in Roll Call");
  await player.press("Keep");
  await player.sees(/That cost \d+\.\d\. Best: /);
  expect(await record(player)).toMatch(/^S1P042517a-.L$/);
  await check(player, "trainer-remark");
  await player.press("Why?");
  await player.sees("Score 0 in Roll Call");
  await check(player, "trainer-why");
});

test("by keyboard, a move made again is kept, and the focus stays @desktop", async ({ player }) => {
  const { page } = player;
  await player.visit("/practice", training({ limit: "1" }));
  await player.control("Roll again").focus();
  await player.keys("Enter");
  await expect(player.control("Try again")).toBeFocused();
  await player.keys("Enter");
  await expect(player.die(1)).toBeFocused();
  await player.keys("r");
  await player.sees(/That cost \d/);
  await player.keys("w");
  await expect(page.getByRole("dialog")).toContainText("Roll all five");
  await player.keys("Escape", "u", "r"); // an undo makes it a new position
  await player.sees("The move has not been made");
  await player.keys("k");
  await expect.poll(() => record(player)).toBe("S1P042517a-0");
});

test("a double press, a reload or another tab never makes a stopped move @phone", async ({
  player,
}) => {
  await player.visit("/practice", training({ limit: "1" }));
  await player.doublePress(player.control("Roll again"));
  await player.sees("The move has not been made");
  await player.page.reload();
  await player.press("Roll again");
  await player.sees("The move has not been made");
  expect(await record(player)).toBe("S1P042517a-");

  const other = await player.anotherTab();
  await other.visit("/practice");
  await other.press("Roll again");
  await other.doublePress(other.control("Keep"));
  await expect(player.control("Keep")).toHaveCount(0);
  expect(await record(player)).toBe("S1P042517a-0");
});

test("the last move's remark is shown over the result @phone", async ({ player }) => {
  await player.visit("/practice", training({ practice: "S1P042517-ABCDEFGHIJKL", limit: "0" }));
  await player.score();
  await player.sees("Final score");
  await expect(player.page.locator("#told")).toContainText(/That cost|Best move/);
});

test("nothing is fetched for the trainer in a Daily that counts @phone", async ({ player }) => {
  const fetched: string[] = [];
  player.page.on("request", (request) => fetched.push(request.url()));
  await player.visit("", training());
  await player.press("Play today's Daily", "Roll again");
  await player.sees("1 roll left");
  expect(fetched.filter((url) => url.includes("/later"))).toEqual([]);
});

test("habits are worked out once, and each has a position to retry", async ({ player }) => {
  const { page } = player;
  await player.visit("/statistics", SAVES);
  await player.sees(/^The coach is on game \d+ of \d+/);
  if (player.touch) await check(player, "habits-coming");
  await expect(page.locator(".habits li")).toHaveCount(3);
  await check(player, "habits");
  const found = await page.locator(".habits").innerText();
  const cost = /which cost (\d+\.\d)/.exec(found)?.[1];

  await player.use(player.control(/^Retry: /).first());
  await player.sees(`which cost ${cost}. What is better?`);
  await page.addInitScript(() => {
    const look = () => document.querySelector("progress") && Object.assign(window, { waited: 1 });
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await check(player, "habit-retry");
  await player.press("Show", "Next");
  await player.sees("You got 0 of 1 right");
  await player.press("Done");
  await expect(page.locator(".habits")).toHaveText(found, { useInnerText: true });
  expect(await page.evaluate(() => "waited" in window)).toBe(false);

  await player.visit("/retry/11/x");
  await player.sees("The game has no such move.");
});

test("MicroPython trains and finds habits as CPython does @desktop", async () => {
  const code = "from tests.site.learning import lesson; print(json.dumps(lesson().exchanges))";
  const path = `import json, sys; sys.path.append(${JSON.stringify(ROOT)})`;
  const exchanges: [string, object[]][] = JSON.parse(python("-c", `${path}; ${code}`));
  const handle = await builtEngine();
  const replies = exchanges.map(([request]) => JSON.parse(handle(request).split("\n")[0] ?? ""));
  expect(replies).toEqual(exchanges.map(([, [reply]]) => reply));
  expect(replies.at(-1).answer.found.habits).toHaveLength(3);
});
