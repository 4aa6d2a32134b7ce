// Whatever is offered does something, and what is said is so.
import { expect, SAVES, test } from "./player.ts";

test("a hint takes the place of a line that was tapped once @phone", async ({ player }) => {
  await player.visit("/practice", SAVES);
  for (const _ of ["the first hint", "the same again"]) {
    await player.press("in Fours");
    await player.sees("Tap it again.");
    await player.press("Hint");
    await expect(player.control("Why?")).toBeVisible();
  }
  await player.press("Why?");
  await player.sees("the chance that this round ends with points in that line");
});

test("a Daily given up at once has no mistake to retry @phone", async ({ player }) => {
  await player.visit();
  await player.press("Play today's Daily", "Menu", "Give up", "Give up");
  await expect(player.page.locator(".verdict")).not.toContainText(/looking|play/);
  await expect(player.control("Retry")).toHaveCount(0);
  await player.press("Review");
  await player.sees("No move was made.");
  await expect(player.page.locator(".tiles")).toHaveText(/Choices0Giving up−\d+Score0$/);
});

test("a retry says its dice, and offers no move once it is answered @desktop", async ({
  player,
}) => {
  await player.visit("/retry/11", SAVES);
  await player.press("Show");
  await player.keys("d");
  await player.heard(/^Round \d+\. \d \d \d \d \d\./);
  await expect(player.control(/^Score /)).toHaveCount(0);
  await expect(player.die(1)).toBeDisabled();
});

test("H says why there is no hint @desktop", async ({ player }) => {
  await player.visit("/new/practice");
  await player.page.getByRole("radio", { name: "Joker" }).check();
  await player.press("Play fresh dice");
  await player.keys("h");
  await player.sees("The coach here knows only Roll Call's rules.");
  await player.press("Home");
  await player.visit("/new/pad");
  await player.press("Start the game");
  await player.keys("h");
  await player.sees("No hints in a scorepad game.");
});

test("a name is refused for its true cause @desktop", async ({ player }) => {
  await player.visit("/players");
  await player.enter("new player's name", "Émile");
  for (const [name, words] of [
    ["Александра", "only its first 9 characters fit"],
    ["Me", "Me always means the first player."],
    ["007", "A name can't be a number"],
    ["e\u0301mile", "The name émile is taken."],
  ] as const) {
    await player.enter("new player's name", name);
    await player.sees(words);
  }
});
