// Presses every control of every screen and dialog twice: by finger, by mouse and by Enter.
// The second press must change nothing, but on the few controls that are there to be pressed again.
import type { Locator } from "@playwright/test";
import { expect, KEY, LINKS, OLDER_SAVES, type Player, SAVES, test } from "./player.ts";

type Step = string | RegExp | ((player: Player) => Promise<void>);
/** An address, the presses that lead on from it, and the saves if they are not Ann's. */
type Place = [path: string, steps?: Step[], saves?: string];

const FACES = [1, 2, 3, 4, 6].map((face) => `Enter a ${face}`);
const A_TURN: Step[] = ["Start the game", ...FACES, (player) => player.score()];
const KEEP: Step = async (player) => {
  await player.enter("As a friend's", "Bo");
  await player.sees("It is kept as");
};
const LOSE: Step[] = [
  "Start the game",
  ({ page }) => page.getByRole("slider", { name: "Strength" }).fill("0"),
  ...Array(3).fill(/^Throw/),
];
const onAnIPhone =
  (installed: boolean): Step =>
  async ({ page }) => {
    await page.addInitScript((standalone) => Object.assign(navigator, { standalone }), installed);
    await page.reload();
  };

const PLACES: Record<string, Place> = {
  "a first visit": ["/", [], ""],
  Home: ["/"],
  "the warning of damaged saves": ["/help", [], "{ torn"],
  "a Daily": ["/", ["Play today's Daily"]],
  "a Daily's menu": ["/", ["Play today's Daily", "Menu"]],
  "giving up": ["/", ["Play today's Daily", "Menu", "Give up"]],
  "a hint": ["/practice", ["Hint"]],
  "the coach's reasons": ["/practice", ["Hint", "Why?"]],
  "a new Practice game": ["/new/practice"],
  discarding: ["/new/practice", ["Play fresh dice"]],
  "a new game for several": ["/new/party"],
  "a hand-over": ["/new/party", ["Start the game"]],
  "pass and play's menu": ["/new/party", ["Start the game", "Menu"]],
  "all scores": ["/new/party", ["Start the game", "Menu", "All scores"]],
  "the scorepad": ["/new/pad", A_TURN],
  "the scorepad's corrections": ["/new/pad", [...A_TURN, "Menu", "All scores"]],
  "a correction": ["/new/pad", [...A_TURN, "Menu", "All scores", "Correct"]],
  "the scorepad's offers": ["/new/pad", ["Start the game", ...FACES]],
  "a new game of Cards": ["/new/cards"],
  Cards: ["/new/cards", ["Start the game"]],
  "the menu of Cards": ["/new/cards", ["Start the game", "Menu"]],
  "the end of Cards": ["/new/cards", LOSE],
  "a result of Cards": ["/new/cards", [...LOSE, "See the result"]],
  Table: ["/new/table", ["Start the game", "4 on the Jack"]],
  "a die that moved": ["/new/table", ["Start the game", "4 on the Jack", "Moved"]],
  "a result": ["/result/11"],
  "a result of several": ["/result/12"],
  sharing: ["/result/11", ["Share"]],
  "a review": ["/review/11"],
  "a retry": ["/retry/11"],
  "a retry's answer": ["/retry/11", ["Show"]],
  statistics: ["/statistics"],
  players: ["/players"],
  "a player": ["/players", ["Edit Zoë"]],
  "removing a player": ["/players", ["Edit Zoë", "Remove this player"]],
  "joining players": ["/players", ["Edit Zoë", "Join with another player"]],
  "confirming a join": ["/players", ["Edit Zoë", "Join with another player", "Sam"]],
  "a removed player": ["/players", ["Edit Zoë", "Remove this player", /^Remove$/]],
  "giving a game away": ["/result/11", ["Give to another player"]],
  "a backup that is overdue": ["/", [], OLDER_SAVES],
  friends: ["/friends"],
  help: ["/help"],
  settings: ["/settings"],
  "a friend's link": [LINKS.christmas],
  "keeping a link": [LINKS.christmas, ["It's mine"]],
  "a kept link": [LINKS.christmas, [KEEP]],
  "forgetting a link": [LINKS.christmas, [KEEP, "Forget it"]],
  "taking games along": ["/", [onAnIPhone(false), "Take your games along"]],
  "bringing games": ["/", [onAnIPhone(true), "Bring your games"]],
  "a comparison": [LINKS.christmasEve],
  "a broken link": [LINKS.christmas.slice(0, -5)],
  "no game": ["/party"],
};

const CONTROLS = "a[href^='#'], button, summary, label:has([type=checkbox], [type=radio])";
/** Their second press is meant, and presses.spec.ts tries it. */
const REPEATABLE = ".die, .key, label, summary, [aria-label$=' month'], [aria-label^='One ']";

const controlsOf = (player: Player) =>
  player.page
    .locator("dialog[open], body:not(:has(dialog[open]))")
    .locator(CONTROLS)
    .filter({ visible: true });

/** Without a reload, which is slow. The page takes the saves up as it would another tab's. */
async function goTo(player: Player, [path, steps = [], saves = SAVES]: Place): Promise<void> {
  const { page } = player;
  if (saves !== SAVES) await player.visit(path, saves);
  else {
    await page.evaluate(() => (location.hash = "/nowhere"));
    await player.sees("Roll Call has no page at this address.");
    await page.evaluate(
      ([key, saves, path]) => {
        sessionStorage.clear();
        localStorage.setItem(key, saves);
        dispatchEvent(new Event("storage"));
        location.hash = path;
      },
      [KEY, saves, path] as const,
    );
    await expect(page.getByText("Roll Call has no page at this address.")).toHaveCount(0);
  }
  await expect(page.getByText(/^The coach is/)).toHaveCount(0);
  for (const step of steps) await (typeof step === "function" ? step(player) : player.press(step));
}

/** Counts the clicks and forms that reach the page's own code, past its guard. */
function listen(): void {
  for (const event of ["click", "submit"]) {
    document.addEventListener(event, () => Object.assign(window, { reached: true }), true);
  }
  const follow = () => Object.assign(window, { followed: location.hash });
  addEventListener("hashchange", follow);
  follow();
}

/** Where the player is, what is saved, and whether a press has arrived since the last look. */
const look = (player: Player) =>
  player.page.evaluate(async (key) => {
    // A link changes the address at once, and the page hears of that a moment later.
    if (Reflect.get(window, "followed") !== location.hash) {
      await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
    }
    const reached = Reflect.get(window, "reached") === true;
    Object.assign(window, { reached: false });
    const dialog = document.querySelector("dialog[open] h2")?.textContent;
    return { reached, address: location.hash, dialog, saves: localStorage.getItem(key) };
  }, KEY);

type Twice = (control: Locator, between: () => Promise<void>) => Promise<void>;

/** The name of each control to try, by its index. Of lines, faces or days, the first and the last. */
const namesOf = (player: Player) =>
  controlsOf(player).evaluateAll(
    (all, repeatable) => {
      const between = [".sheet button", ".faces button", ".calendar button", ".calendar a"].flatMap(
        (kind) => all.filter((it) => it.matches(kind)).slice(1, -1),
      );
      const named = all.map((it, index) => ({ it, index, name: it.ariaLabel ?? it.textContent }));
      return named
        .filter(({ it }) => !it.matches(repeatable) && !between.includes(it))
        .map(({ index, name }) => ({ index, name }));
    },
    player.touch ? `${REPEATABLE}, .sheet button:not(.correct)` : REPEATABLE,
  );

for (const [title, place] of Object.entries(PLACES)) {
  test(`${title}: a double press is one press`, async ({ player }) => {
    const { page } = player;
    const byPointer: Twice = (control, between) => player.doublePress(control, between);
    const byEnter: Twice = async (control, between) => {
      await control.focus();
      await player.inOneMoment(async () => {
        await page.keyboard.down("Enter");
        await between();
        await page.keyboard.down("Enter"); // it repeats
        await page.keyboard.up("Enter");
        await page.keyboard.press("Enter");
      });
    };
    await page.addInitScript(listen);
    await player.visit("", OLDER_SAVES); // which fetches all the Python, so that no press waits
    await goTo(player, place);
    const names = await namesOf(player);
    expect(names.length).toBeGreaterThan(0);
    for (const { index, name } of names) {
      for (const twice of player.touch ? [byPointer] : [byPointer, byEnter]) {
        const how = `${name}, ${twice.name}`;
        let first = await look(player);
        await twice(controlsOf(player).nth(index), async () => {
          first = await look(player);
        });
        expect.soft(first.reached, `${how}: the first press`).toBe(true);
        expect.soft(await look(player), `${how}: the second`).toEqual({ ...first, reached: false });
        await goTo(player, place);
      }
    }
  });
}
