// A second press that was not meant does nothing, anywhere. One that was meant goes through.
import { expect, SAVES, test } from "./player.ts";

const firstFaces = [1, 2, 3, 4, 6].map((face) => `Enter a ${face}`);

test("a double press opens the Daily, and scores nothing", async ({ player }) => {
  await player.visit();
  for (const name of ["Play today's Daily", "Continue the Daily"]) {
    await player.doublePress(player.control(name));
    await expect(player.control(/^Score /)).toHaveCount(13);
    await expect(player.page.locator(".chosen")).toHaveCount(0);
    await player.press("Home");
  }
});

test("a double press on Remove this player leaves the question open", async ({ player }) => {
  await player.visit("/players", SAVES);
  await player.press("Edit Zoë");
  await player.doublePress(player.control("Remove this player"));
  await player.sees("Remove Zoë?");
  expect(await player.stored()).toBe(SAVES);
});

test("a double press in a retry skips no verdict, answer or position", async ({ player }) => {
  await player.visit();
  await player.press("Play today's Daily");
  await player.score("in Small run");
  await player.scoreRounds(2);
  await player.press("Menu", "Give up", "Give up", "Retry your mistakes");
  const place = player.page.locator(".counts dd").first();
  await player.hold(2, 3, 4);
  await player.doublePress(player.control("Roll again"));
  await player.sees("Right!");
  await expect(place).toHaveText("1/3");
  await player.doublePress(player.control("Next"));
  await player.sees("What is better?");
  await expect(place).toHaveText("2/3");
  await player.doublePress(player.control("Show"));
  await expect(player.control("Why?")).toBeVisible();
  await expect(place).toHaveText("2/3");
});

test("a key that is held down or struck twice is one roll @desktop", async ({ player }) => {
  const { keyboard } = player.page;
  for (const key of ["Enter", "Space", "r"]) {
    await player.visit("/practice", SAVES);
    await player.control("Roll again").focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await player.pause();
      await keyboard.down(key);
    }
    await keyboard.up(key);
    await expect(player.control("Roll again 1 roll left")).toBeVisible();

    await player.visit("/practice", SAVES);
    await player.control("Roll again").focus();
    await player.inOneMoment(async () => {
      await keyboard.press(key);
      await keyboard.press(key);
    });
    await expect(player.control("Roll again 1 roll left")).toBeVisible();
    await player.keys(key);
    await player.sees("No rolls left");
  }
});

test("a double press on the scorepad's Undo takes back one turn", async ({ player }) => {
  await player.visit("/new/pad", SAVES);
  await player.press("Start the game");
  const records = [];
  for (let turn = 0; turn < 3; turn++) {
    await player.press(...firstFaces);
    await player.score();
    records.push(await player.page.locator(".seats").innerText());
  }
  await player.doublePress(player.control(/^Undo/));
  expect(await player.page.locator(".seats").innerText()).toBe(records[1]);
});

test("a slow double click is one press, if the system counts it as double @desktop", async ({
  player,
}) => {
  await player.visit("/practice", SAVES);
  await player.press("Roll again");
  await player.pause();
  await player.page.mouse.down({ clickCount: 2 });
  await player.page.mouse.up({ clickCount: 2 });
  await expect(player.control("Roll again 1 roll left")).toBeVisible();
  await player.press("Roll again");
  await player.sees("No rolls left");
});

test("quick presses that are meant all count", async ({ player }) => {
  const { page } = player;
  const atOnce = (...names: string[]) =>
    player.inOneMoment(async () => {
      for (const name of names) {
        const control = player.control(name);
        await (player.touch ? control.tap() : control.click());
      }
    });
  await player.visit();
  await player.press("Play today's Daily");
  await atOnce("Die 1:", "Die 2:", "Die 3:", "Die 3:", "Roll again");
  await expect(page.locator(".die[aria-pressed=true]")).toHaveCount(2);
  await expect(player.control("Roll again 1 roll left")).toBeVisible();
  // A finger's two taps score the line. A mouse's first click does.
  await player.doublePress(player.control("in Chance"));
  await player.heard(/^Scored \d+ in Chance/);
  await expect(player.control(/^Score /)).toHaveCount(12);

  await player.visit("/new/pad");
  await player.press("Start the game");
  await atOnce("Enter a 5", "Enter a 5", "Enter a 5");
  await player.inOneMoment(() => page.keyboard.type("22"));
  await expect(player.control("Score 25 in Full house")).toBeVisible();

  await player.visit("/players");
  const field = page.getByRole("textbox");
  await field.focus();
  await player.inOneMoment(() => page.keyboard.type("Anna"));
  await expect(field).toHaveValue("Anna");
});

test("a double press leaves the first one's message to be read", async ({ player }) => {
  await player.visit("/new/party", SAVES);
  await player.page.getByLabel("Zoë").uncheck();
  await player.doublePress(player.control("Start the game"));
  await player.sees("Pass and play takes 2 to 6 players.");
});
