import { expect, type Player, SAVES, test } from "./player.ts";

const enter = (player: Player, faces: string) =>
  player.press(...[...faces].map((face) => `Enter a ${face}`));

async function twoRounds(player: Player): Promise<void> {
  await player.visit("/new/pad", SAVES);
  await player.press("Start the game");
  for (const [faces, line] of [
    ["33312", "9 in Threes"],
    ["66612", "18 in Sixes"],
    ["12345", "40 in Large run"],
    ["22234", "13 in Chance"],
  ] as const) {
    await enter(player, faces);
    await player.score(`Score ${line}`);
  }
}

test("any earlier score can be corrected, and faces outlast a reload", async ({ player }) => {
  const totals = player.page.getByRole("list", { name: "Players" }).locator("b");
  await twoRounds(player);
  await enter(player, "554");
  await player.page.reload();
  await player.press("Correct 9 in Threes");
  await player.sees("Correcting round 1: Ann, 9 in Threes.");
  await player.score("Score 12 in Three of a kind");
  await player.heard("Round 1 is now: Ann, 12 in Three of a kind. Total 52.");

  await player.press("Menu", "All scores", "Correct Zoë's 18 in Sixes");
  await expect(player.page.locator(".counts")).toHaveText("Round1/13Total31");
  await enter(player, "66661");
  await player.score("Score 24 in Sixes");
  await expect(totals).toHaveText(["52", "37"]);
  await player.press("Correct 40 in Large run", "Cancel");
  await expect(totals).toHaveText(["52", "37"]);
  await expect(player.page.getByRole("img", { name: "Entered: 5 5 4" })).toBeVisible();
});

test("Undo shows what it took back @phone", async ({ player }) => {
  await twoRounds(player);
  await player.press("Undo");
  await player.sees("Undone: Zoë, 13 in Chance.");
});
