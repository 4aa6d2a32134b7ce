// Cards and Table, played by finger, mouse and keyboard.
import { expect, type Player, python, SAVES, test, withSaved } from "./player.ts";

const FRESH = "C1C334pw100006-";
/** A 2 lies on the Jack, and a throw with the controls as they are knocks it off. */
const KNOCK = `${FRESH}UK`;
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

const record = async (player: Player) => (await player.saves()).values.cards ?? "";
const lastThrow = async (player: Player) =>
  [...(await record(player)).slice(-2)].map((digit) => DIGITS.indexOf(digit));

/** What CPython makes of a record's last move. */
const outcomeOf = (text: string) =>
  python(
    "-c",
    `from rollcall.cards.parsing import parse; from rollcall.words.cards import outcome
print(outcome(parse("${text}")))`,
  ).trim();

async function open(player: Player, cards: string): Promise<void> {
  await player.visit("/cards", withSaved({ cards }));
  await player.heard(/throws? left/);
}

/** A finger's stroke, in heights of the table. The page's clock stands still but for what it takes. */
async function stroke(player: Player, right: number, up: number, ms: number, rest = 0) {
  const { page } = player;
  const box = await page.locator(".stage").boundingBox();
  if (!box) throw new Error("the table is not shown");
  const device = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", part: number) => {
    const x = box.x + box.width / 2 + part * right * box.height;
    const y = box.y + (0.9 - part * up) * box.height;
    const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
    return device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await player.inOneMoment(async () => {
    await touch("touchStart", 0);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await page.clock.runFor(ms / 4);
      await touch("touchMove", part);
    }
    await page.clock.runFor(rest);
    await touch("touchEnd", 1);
  });
}

test("a flick goes where it points, and further if it is faster @phone", async ({ player }) => {
  const flicked = async (right: number, up: number, ms: number) => {
    await open(player, FRESH);
    await stroke(player, right, up, ms);
    await expect.poll(() => record(player)).not.toBe(FRESH);
    return lastThrow(player);
  };
  expect(await flicked(0, 0.24, 160)).toEqual([30, 20]);
  expect(await flicked(0.06, 0.24, 40)).toEqual([37, 25]);
});

test("a tap, or a stroke that is too short, throws nothing @phone", async ({ player }) => {
  await open(player, FRESH);
  await player.use(player.page.locator(".stage"));
  await stroke(player, 0.2, 0.03, 40);
  expect(await record(player)).toBe(FRESH);
  await stroke(player, 0, 0.3, 400, 300); // placed, so it is the throw that the button makes
  await expect.poll(() => record(player)).not.toBe(FRESH);
  const placed = await record(player);
  await open(player, FRESH);
  await player.press(/^Throw/);
  expect(await record(player)).toBe(placed);
});

test("a throw is saved before it flies, and told when it lands @phone", async ({ player }) => {
  const { page } = player;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(player, KNOCK);
  const picture = () =>
    page.locator(".stage :last-child").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  let outcome = "";
  await player.inOneMoment(async () => {
    await page.keyboard.press("r");
    outcome = outcomeOf(await record(player));
    expect(outcome).toContain("Knocked the 2");
    const seen = new Set<string>();
    for (let frame = 0; frame < 5; frame++) {
      await page.clock.runFor(50);
      seen.add(await picture());
    }
    expect(seen.size).toBe(5);
    await expect(page.locator("#app")).not.toContainText("Knocked");
  });
  await player.sees(outcome);
  await expect(page.locator("#spoken")).toContainText(outcome);
});

test("a reload in mid-flight buys no other throw, and a press skips the flight @desktop", async ({
  player,
}) => {
  const { page } = player;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(player, FRESH);
  await player.keys("r");
  await page.reload();
  await player.heard(/^Jack, 2 throws left/);
  await player.inOneMoment(async () => {
    await page.keyboard.press("r");
    await expect(page.locator(".stage")).toHaveAttribute("data-flying", "true");
    await page.keyboard.press("t");
    await player.heard(/Jack, 1 throw left/);
  });
  expect(await record(player)).toHaveLength(FRESH.length + 4);
});

test("a whole game by keyboard is told in words, and counts @desktop", async ({ player }) => {
  const { page } = player;
  await open(player, "C1C334mf100000-");
  for (const [key, words] of [
    ["ArrowLeft", "Aim 1 left."],
    ["ArrowRight", "Aim straight."],
    ["n", "Strength 25, Queen."],
    ["ArrowDown", "Strength 24, Queen minus 1."],
  ] as const) {
    await player.keys(key);
    await player.heard(words);
  }
  const slider = page.getByRole("slider", { name: "Strength" });
  await slider.focus();
  await player.keys(...Array(4).fill("ArrowLeft"));
  await expect(slider).toHaveAttribute("aria-valuetext", "Strength 20, Jack");
  while (!(await player.control("See the result").count())) {
    await player.keys((await player.control(/^Take \d/).count()) ? "t" : "r");
  }
  const [, total, text = ""] = (await player.saves()).games.at(-1) ?? [];
  await player.heard(`${outcomeOf(text)} Final score ${total}.`);
  await player.keys("r");
  await player.sees("New best!");
  await player.visit("/statistics");
  await expect(page.getByRole("table", { name: "Bests in Cards" })).toContainText(`felt${total}`);
  await player.press(/^Cards .*metal, felt/);
  await expect(page.locator(".score")).toHaveText(`${total}`);
});

test("Table follows real dice, with a knock, a head start and an undo @phone", async ({
  player,
}) => {
  const { page } = player;
  await player.visit("/", SAVES);
  await player.press(/^Table/, "Start the game", "6 on the Jack", "Miss", "Moved");
  await player.press("It is off the cards");
  await player.heard("Knocked the 6 off the Jack. Jack, 1 throw left.");
  await player.press("Undo");
  await player.use(page.getByRole("radio", { name: "Queen" }));
  await player.press("3 on the Queen");
  await player.heard(/^On the Queen, 3. Jack scores 6. Head start 3./);
  await player.visit("/");
  await page.reload();
  await player.press("Table Continue your game", "Take 3");
  await player.keys("x", "x", "x");
  await player.sees("No score on the King.");
  await player.keys("u", "2", "5", "t");
  expect((await player.saves()).values.table).toBe("C1T334pw1-70B.00HR.");
  await player.press("Done");
  await expect(page.locator(".score")).toHaveText("16");
});

test("two tabs show one game of Cards @desktop", async ({ player }) => {
  await open(player, KNOCK);
  const other = await player.anotherTab();
  await other.visit("/cards");
  await other.press("Take 2");
  await player.sees("Queen, 3 throws left.");
});

test("Home and a Daily need nothing fetched for saves that have Cards @phone", async ({
  player,
}) => {
  const { page } = player;
  await player.visit("/table", withSaved({ cards: KNOCK, table: "C1T334pw1-4.D.K.Q." }));
  await player.press("Done");
  await player.sees("New best!");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.visit("/", (await player.stored()) ?? "");
  await expect(player.control("Cards Continue your game")).toBeVisible();
  await player.press("Play today's Daily");
  await player.scoreRounds(13);
  await player.sees("Final score");
  expect(asked.filter((url) => url.includes("later-"))).toEqual([]);
});
