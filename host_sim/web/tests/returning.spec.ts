// The verdict, the coach's reasons, and the calendar's past Dailies.
import { expect, SAVES, test } from "./player.ts";

test("a game ends with a grade and a square a round, which a reload keeps", async ({ player }) => {
  await player.visit();
  await player.press("Play today's Daily");
  await player.scoreRounds(13);
  for (const reload of [false, true]) {
    if (reload) await player.page.reload();
    await player.sees(/^Beginner play Choices cost \d+$/);
    await expect(player.page.locator(".squares li[class]")).toHaveCount(13);
    await expect(player.page.locator(".felt")).not.toContainText("Par");
    await player.sees("Streak 1.");
  }
});

test("Why sets two moves side by side, and its sums add up", async ({ player }) => {
  await player.visit("", SAVES);
  await player.press(/^Practice/, "Hint", "Why?");
  await expect(player.page.locator(".sides .hand")).toHaveCount(2);
  await expect(player.page.locator(".sums")).toBeHidden();
  await player.page.getByText("The sums").click();
  const tenths = (await player.page.locator(".sums dd").allTextContents()).map((it) =>
    Math.round(10 * Number(it)),
  );
  expect(tenths).toHaveLength(4);
  expect(tenths.slice(0, 3).reduce((sum, it) => sum + it)).toBe(tenths[3]);
});

test("a missed day is played from the calendar, and the streak stays", async ({ player }) => {
  await player.visit("/statistics", SAVES);
  const streak = await player.page.locator(".tiles dd").first().textContent();
  await expect(player.page.locator(".trend li").first()).toHaveText(/^\d+$/);
  await player.press("Earlier month", /^5 ?, not played/);
  await player.sees("5 Nov 2026");
  await player.scoreRounds(13);
  await player.sees("Replay, so not counted.");
  await player.visit("/statistics");
  await expect(player.page.locator(".tiles dd").first()).toHaveText(streak ?? "");
  await player.press("Earlier month");
  await expect(player.page.getByRole("link", { name: /^5 ?, replayed for \d+$/ })).toBeVisible();
});
