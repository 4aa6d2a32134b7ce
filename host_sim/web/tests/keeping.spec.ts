// Nothing that a player has begun or chosen goes unasked, and each game is shown as its player's.
import { expect, LINKS, SAVES, test } from "./player.ts";

test("a friend's challenge outlasts a reload and today's Daily @phone", async ({ player }) => {
  await player.visit(LINKS.christmasEve);
  await player.press("Play the same dice");
  await player.page.reload();
  await player.scoreRounds(3);
  await player.press("Home", "Play today's Daily");
  await player.sees("Your replay of 24 Dec 2026 is kept, on Home.");
  await player.press("Menu", "Give up", "Give up", "Home", "Continue: Replay 4/13 · 24 Dec 2026");
  await player.scoreRounds(10);
  await player.sees(/Friend 261/);
});

test("forgetting a friend's game asks first @phone", async ({ player }) => {
  await player.visit(LINKS.practice);
  await player.enter("under their name", "Sam");
  await player.press("Forget it");
  await player.sees("Forget Sam's game?");
  await player.press("Cancel");
  await player.sees("It is kept as Sam's game.");
});

test("the chosen rules and players are there on coming back @desktop", async ({ player }) => {
  const { page } = player;
  const yatzy = page.getByRole("radio", { name: "Yatzy" });
  await player.visit("/new/party");
  for (const name of ["Ann", "Ben", "Cara"]) await player.enter("new player's name", name);
  await expect(page.getByLabel("Player 1")).not.toBeChecked();
  await page.getByLabel("Ben").uncheck();
  await yatzy.check();
  await player.press("Rename or remove players", "Back to the game");
  await expect(yatzy).toBeChecked();
  await expect(page.getByLabel("Ben")).not.toBeChecked();

  await player.visit("/new/pad", SAVES);
  await yatzy.check();
  await page.getByLabel("Zoë").uncheck();
  await player.visit("/result/12");
  await player.press("Play again");
  await expect(page.getByRole("radio", { name: "Roll Call" })).toBeChecked();
  await expect(page.getByLabel("Zoë")).toBeChecked();
});

test("the copy of damaged saves can be imported @desktop", async ({ player }) => {
  await player.visit("/settings", SAVES.slice(0, -20));
  const download = player.page.waitForEvent("download");
  await player.press("Keep a copy, start afresh");
  await player.page.getByLabel("Import a file").setInputFiles(await (await download).path());
  await player.sees("Added 13 games for Ann.");
  await player.sees("The copy is cut short");
  await player.press("Home");
  await player.sees("4-day streak");
});

test("a tab stays with its player, and names them @desktop", async ({ player }) => {
  const heading = player.page.getByRole("heading", { level: 1 });
  await player.visit("", SAVES);
  await player.press("Play today's Daily");
  const other = await player.anotherTab();
  await other.visit();
  await other.press("Zoë Waiting", "Play today's Daily");
  await player.page.reload();
  await expect(heading).toHaveText("Daily Ann · 25 Dec 2026");
  await player.scoreRounds(13);
  await player.sees("Ann's sheet");
  await expect(heading).toHaveText("Daily Ann · 25 Dec 2026");
  await other.page.reload();
  await other.sees("Zoë · 25 Dec 2026");
  await other.sees("1/13");
});

test("a reload at a hand-over shows no dice @phone", async ({ player }) => {
  await player.visit("/new/party", SAVES);
  await player.press("Start the game", "Roll for Ann");
  await player.score("in Chance");
  await player.page.reload();
  await player.heard("Zoë's turn.");
  await expect(player.control(/^(Die|Score) /)).toHaveCount(0);
  await player.press("Roll for Zoë");
  await player.hold(1);
  await player.page.reload();
  await player.hold(1);
  await expect(player.die(1)).toHaveAccessibleName(/not held/);
});
