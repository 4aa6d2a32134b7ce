import { expect, type Player, test, withRival } from "./player.ts";

const record = async (player: Player) => (await player.saves()).values.party;
const patient = { timeout: 20_000 };

test("a rival is two presses from Home, and takes its turn by itself", async ({ player }) => {
  await player.visit();
  await player.press("Play a rival");
  await player.doublePress(player.control(/^Strong/));
  await player.press("Roll for Player 1");
  await player.score("in Chance");
  await player.sees("Strong's turn.");
  await player.heard(/^(Holds|Score) /);
  await expect(player.control("Roll for Player 1")).toBeVisible(patient);
  await player.sees(/Strong scored \d+ in /);
  await player.keys("w");
  await player.sees(/Strong: score \d+ in /);
  await player.keys("Escape", "u");
  await player.heard(/^Undone: Player 1, \d+ in Chance/);
  expect(await record(player)).toMatch(/^T2PS2\d{6}s-$/);
});

test("hurrying, waiting and reloading all end in the same moves", async ({ player }) => {
  const whole = JSON.parse(withRival(4)).values.party;
  await player.visit("/party", withRival(3));
  await player.doublePress(player.control("Hurry Beginner"));
  await expect(player.control("Roll for Ann")).toBeVisible();
  expect(await record(player)).toBe(whole);

  await player.visit("/party", withRival(3));
  await player.heard(/^Holds /);
  await player.page.reload();
  await expect(player.control("Roll for Ann")).toBeVisible(patient);
  expect(await record(player)).toBe(whole);
});

test("the last turn says what it needs, and then one's own moves can be retried", async ({
  player,
}) => {
  await player.visit("/party", withRival(25));
  await player.sees(/Needs \w+ to win/);
  await player.keys("r");
  await player.sees("Beginner wins.");
  await player.sees("Your match: the Beginner rival");
  await player.press("Retry your mistakes");
  await player.sees("What is better?");
  await player.visit("/statistics");
  await expect(player.control(/^Beginner .*Wins 0 of 1/)).toBeVisible();
});
