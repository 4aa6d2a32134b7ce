import { expect, python, SAVES, test } from "./player.ts";

const COACH = `
from rollcall.coach.review import Review
from rollcall.sheet.parsing import parse
from rollcall_host.coaching import open_coach
review = Review(parse("S1D20261225g-"))
list(review.work(open_coach()))
print(review.par_moves, review.par)
`;

test("the coach's moves on CPython make the same Daily here", async ({ player }) => {
  const [moves = "", par] = python("-c", COACH).trim().split(" ");
  await player.visit();
  await player.press("Play today's Daily");
  let held = 0;
  for (const move of moves) {
    const holds = /[A-Z]/.test(move) ? null : Number.parseInt(move, 32);
    if (holds === null) {
      const row = player.page.locator(".sheet tbody tr:not(.sum)").nth(move.charCodeAt(0) - 65);
      await player.score((await row.getByRole("button").getAttribute("aria-label")) ?? "");
    } else {
      const changed = [1, 2, 3, 4, 5].filter((die) => ((holds ^ held) >> (die - 1)) & 1);
      for (const die of changed) await player.page.keyboard.press(String(die));
      await player.keys("r");
    }
    held = holds ?? 0;
  }
  await expect(player.page.getByRole("heading", { name: `Final score ${par}` })).toBeVisible();
  await player.sees("Perfect play Choices cost nothing");
  expect((await player.saves()).games).toEqual([[9856, Number(par), `S1D20261225-${moves}`]]);
  await player.press("Review");
  await player.sees("No move lost points.");
});

test("dice, Roll and the sheet say what they are, and each move is read out", async ({
  player,
}) => {
  const { page } = player;
  await player.visit();
  await player.press("Play today's Daily");
  await player.heard("Round 1. 6 3 4 2 1. 2 rolls left. Nothing held. Total 0.");
  await expect(player.control(/Undo|Hint/)).toHaveCount(0);
  await expect(player.die(2)).toHaveAccessibleName("Die 2: 3, not held");
  await player.hold(1, 2, 3, 4, 5);
  await expect(player.die(2)).toHaveAccessibleName("Die 2: 3, held");
  await expect(player.die(2)).toHaveText("Held");
  const roll = player.control("Roll again");
  await expect(roll).toBeDisabled();
  await expect(roll).toHaveAccessibleDescription(/^All dice held/);

  await player.hold(1);
  await player.press("Roll again 2 rolls left");
  await player.heard("3 3 4 2 1. 1 roll left.");
  await page.keyboard.press("r");
  await expect(roll).toBeDisabled();
  await player.sees("No rolls left: pick a line");
  await player.score("Score 30 in Small run");
  await player.heard("Scored 30 in Small run. Total 30. Round 2. 2 5 1 5 3. 2 rolls left.");
  const sheet = page.getByRole("table", { name: "Score sheet" });
  await expect(sheet.getByRole("row", { name: "Small run 30" })).toBeVisible();
  await expect(sheet.getByRole("button")).toHaveCount(12);
  await expect(sheet.getByRole("button", { name: "Score 10 in Fives" })).toBeVisible();
});

test("the keyboard does everything, and never loses the focus @desktop", async ({ player }) => {
  const { page } = player;
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await player.visit();
  await type("Tab Tab Enter");
  await player.heard(/^Round 1/);
  await type("2");
  await player.heard("3 held.");
  await type("3 4 5 r s ArrowDown ArrowDown ArrowDown ArrowRight");
  await expect(player.control("Score 30 in Small run")).toBeFocused();
  await type("Enter");
  await expect(player.die(1)).toBeFocused();
  await type("m");
  await player.sees("Give up");
  await type("1 Escape");
  await expect(player.die(1)).toBeFocused();
  await expect(player.die(1)).toHaveAccessibleName(/not held/);

  await player.press("Menu", "Settings");
  await page.getByLabel("Single-key shortcuts").uncheck();
  await player.press("Back to the game");
  await type("r");
  await expect(player.control("Roll again 2 rolls left")).toBeVisible();
});

test("a double click is one roll @desktop", async ({ player }) => {
  await player.visit("/practice", SAVES);
  await player.control("Roll again").dblclick();
  await player.heard(/1 roll left/);
  expect((await player.saves()).values.practice).toMatch(/H2\.2$/);
});

test("a finger scores at its second tap, unless that is turned off @phone", async ({ player }) => {
  await player.visit("/practice", SAVES);
  await player.press("in Ones", "in Fours");
  await player.sees("Score 8 in Fours? Tap it again.");
  await player.press("Menu", "Settings");
  await player.page.getByLabel("Tap twice to score").uncheck();
  await player.press("Back to the game", "in Fours");
  await player.heard(/^Scored 8 in Fours/);
});

test("Practice has codes, hints with reasons, and undo @phone", async ({ player }) => {
  await player.visit("/practice", SAVES);
  await player.press("Hint");
  await player.heard(/^Hold a 4 and a 4\. Fours 49%, Full house 13%\. Holding .* costs 1\.9\.$/);
  await expect(player.control(/The coach would hold it/)).toHaveCount(2);
  await player.sees("Assisted");
  await player.press("Undo");
  await player.heard(/^Undone\. Round 5\./);

  await player.press("Menu", "New game");
  await player.enter("friend's code", "1234");
  await player.sees("A Practice code is 6 digits, like 042517.");
  await player.page.getByRole("radio", { name: "Yatzy" }).check();
  await player.enter("friend's code", "042 517");
  await player.press("Discard it");
  await player.sees("Code 042517, Yatzy rules");
  await expect(player.control(/^Score /)).toHaveCount(15);
  await expect(player.control("Hint")).toHaveCount(0);
});

test("a retry hides its answer, tells a miss's cost, and saves nothing @desktop", async ({
  player,
}) => {
  await player.visit();
  await player.press("Play today's Daily");
  await player.score("in Small run");
  await player.scoreRounds(2);
  await player.press("Menu", "Give up", "Give up");
  await player.sees("Given up, so not counted.");
  const before = await player.stored();
  await player.press("Retry your mistakes");
  await player.sees("You chose to score 0 in Twos, which cost 25.2.");
  await expect(player.control(/coach would hold/)).toHaveCount(0);
  await player.score("in Chance");
  await player.heard(/^That costs [\d.]+ points\. Try again\.$/);
  await player.hold(2, 3, 4);
  await player.press("Roll again");
  await player.heard(/^Right! The best move\. Hold a 3, a 3 and a 3\./);
  await player.press("Next", "Skip", "Show", "Next");
  await player.sees("You got 1 of 3 right");
  expect(await player.stored()).toBe(before);
});

test("players have their own games, and a name stays text @desktop", async ({ player }) => {
  await player.visit("/players", SAVES);
  await player.enter("new player's name", "ann");
  await player.sees("The name ann is taken.");
  await player.enter("new player's name", "  <b>Bo</b> ");
  await player.press("<b>Bo</b> Switch", "Home");
  await expect(player.control(/^Practice Fresh dice/)).toBeVisible();
  await player.press("Play today's Daily");
  await player.scoreRounds(13);
  await player.press("Home");
  await expect(player.control(/^1\. <b>Bo<\/b> \d+, streak 1/)).toBeVisible();
  await player.press("Ann Waiting");
  await player.sees("4-day streak");
  await player.press("Playing as Ann", "Edit <b>Bo</b>", "Remove this player", "Remove");
  await expect(player.control("Edit <b>Bo</b>")).toHaveCount(0);
  await player.press("<b>Bo</b> Bring back", "<b>Bo</b> Switch", "Home");
  await expect(player.control(/^1\. <b>Bo<\/b> \d+, streak 1/)).toBeVisible();
});

test("pass and play hides the next dice, and tallies the win @desktop", async ({ player }) => {
  await player.page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes; // fresh dice could tie
  });
  await player.visit("/new/party", SAVES);
  await player.page.getByLabel("Zoë").uncheck();
  await player.press("Start the game");
  await player.sees("Pass and play takes 2 to 6 players.");
  await player.page.getByLabel("Zoë").check();
  await player.press("Start the game", "Roll for Ann");
  await player.score("in Chance");
  await player.heard(/Zoë's turn\.$/);
  await expect(player.control(/^(Die|Score) /)).toHaveCount(0);
  await player.press("Undo");
  await player.heard(/^Undone: Ann, \d+ in Chance\. Ann's turn\./);
  await player.scoreRounds(1);
  for (let turn = 1; turn < 26; turn++) {
    await player.sees(/^Roll for/);
    await player.page.keyboard.press("r");
    await player.scoreRounds(1);
  }
  await player.sees("Ann wins.");
  await player.sees("Wins 1 of 2");
});

test("the scorepad does the sums, and forces a joker @phone", async ({ player }) => {
  const enter = (faces: string) => player.page.keyboard.type(faces, { delay: 20 });
  await player.visit("/new/pad");
  await player.page.getByRole("radio", { name: "Joker" }).check();
  await player.press("Start the game", ...[4, 4, 4, 4, 1].map((face) => `Enter a ${face}`));
  await player.press("Undo", "Enter a 4");
  await player.score("Score 50 in Roll Call");
  await enter("66666");
  await expect(player.control(/^Score /)).toHaveCount(1);
  await player.score("Score 30 in Sixes, and an extra 100");
  await player.heard("Scored 30 in Sixes. Extra 100! Total 180.");
  for (let round = 2; round < 13; round++) {
    await enter("12345");
    await player.scoreRounds(1);
  }
  await player.press("Undo");
  await enter("66655");
  await player.score("Score 28 in Chance");
  await player.press("Finish the game");
  await player.sees("Final score 293");
});

test("statistics have the streak, the calendar and the history @phone", async ({ player }) => {
  const { page } = player;
  await player.visit("/statistics", SAVES);
  await expect(page.locator(".tiles")).toHaveText("Streak4Longest streak5");
  await expect(page.getByRole("row", { name: "Daily 10 290 162" })).toBeVisible();
  const week = page.getByRole("row", { name: /^21/ }).getByRole("cell");
  await expect(week.nth(4)).toHaveAttribute("aria-current", "date"); // Christmas is a Friday
  await expect(player.control(/^19 ?, given up/)).toBeVisible();
  await player.press("Earlier month");
  await player.press(/^30 ?, scored 98/);
  await player.sees("30 Nov 2026");
});

test("dice tumble, unless less motion is asked for @desktop", async ({ player }) => {
  const { page } = player;
  const motion = () =>
    page
      .locator(".cube")
      .first()
      .evaluate((die) => getComputedStyle(die).animationName);
  await player.visit("/practice", SAVES);
  expect(await motion()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await motion()).toBe("tumble");
  // A held die is not thrown again by a reload.
  const held = page.locator("[aria-pressed=true] .cube").first();
  await expect(held).toHaveCSS("animation-name", "none");
  await player.press("Menu", "Settings");
  await page.getByLabel("Animation").uncheck();
  await player.press("Back to the game");
  expect(await motion()).toBe("none");
});

test("at 200% zoom a turn can be played, and nothing scrolls sideways @desktop", async ({
  player,
}) => {
  await player.visit("", SAVES);
  const laptop = { width: 640, height: 360 };
  const phone = { width: 180, height: 320 };
  const pages = ["/", "/statistics", "/result/11", "/review/11", "/settings", "/new/party"];
  for (const size of [laptop, phone]) {
    await player.page.setViewportSize(size);
    for (const path of [...pages, "/practice"]) {
      await player.visit(path);
      await expect(player.page.getByText(/The coach is/)).toHaveCount(0);
      expect.soft((await player.overflow())[0], path).toBe(0);
    }
    if (size === laptop) expect(await player.overflow()).toEqual([0, 0]);
    await player.press("Roll again");
    const line = player.control(/^Score /).first();
    await line.scrollIntoViewIfNeeded();
    await expect(line).toBeInViewport({ ratio: 0.99 });
    await line.click();
    await player.heard(/^Scored/);
  }
});

test("the arrows move along the dice, and a turn shows its keys @desktop", async ({ player }) => {
  await player.visit();
  await player.press(/^Practice/);
  await expect(player.page.locator(".shortcuts kbd")).toHaveText(["1–5", "R", "S", "H", "U"]);
  await player.die(1).focus();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft", "Space"]) {
    await player.page.keyboard.press(key);
  }
  await expect(player.page.getByRole("button", { pressed: true })).toHaveAccessibleName(/^Die 2/);
});

test("in a Daily that counts, H and U say why not and change nothing @desktop", async ({
  player,
}) => {
  await player.visit();
  await player.press("Play today's Daily", "Roll again");
  const before = await player.stored();
  for (const key of "hu") {
    await player.page.keyboard.press(key);
    await expect(player.page.locator("#told")).toHaveText(
      `No ${key === "h" ? "hints" : "undo"} in a Daily.`,
    );
  }
  expect(await player.stored()).toBe(before);
});
