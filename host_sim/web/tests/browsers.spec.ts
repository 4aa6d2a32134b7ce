// What browsers, phones and mail programs do to a site. Chromium stands in for each.
import { expect, LINKS, type Player, SAVES, test } from "./player.ts";

/** As Chrome does: each text is swapped for a <font>, now and whenever more appears. */
function translate(): void {
  const sweep = () => {
    for (const element of document.querySelectorAll("#app :not(font, textarea)")) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const font = document.createElement("font");
        font.textContent = node.data.toUpperCase();
        node.replaceWith(font);
      }
    }
  };
  new MutationObserver(sweep).observe(document.body, { childList: true, subtree: true });
  sweep();
}

test("a translated page says all that the English one does @desktop", async ({ player }) => {
  const steps: [path: string, ...presses: (string | RegExp)[]][] = [
    ["/practice", "Die 1:", "Hint", "Roll again", "Roll again", /in Fours/, "Undo"],
    ["/new/party", "Start the game", "Roll for Ann", /in Sixes/, "Roll for Zoë", "Undo"],
    ["/statistics", "Earlier month", "Later month"],
    ["/players", "Zoë Switch", "Edit Zoë", "Remove this player", /^Remove$/, "Home"],
  ];
  const play = async (translated: boolean) => {
    const seen: string[] = [];
    await player.page.addInitScript(() => {
      sessionStorage.clear();
      crypto.getRandomValues = (bytes) => bytes; // the same dice both times
    });
    await player.visit("/help", SAVES);
    if (translated) await player.page.evaluate(translate);
    for (const [path, ...presses] of steps) {
      await player.visit(path);
      for (const name of presses) {
        await player.press(typeof name === "string" ? name : new RegExp(name, "i"));
        await player.pause();
        seen.push((await player.page.locator("#app > div").first().textContent()) ?? "");
      }
    }
    return seen;
  };
  const english = await play(false);
  expect(await play(true)).toEqual(english.map((text) => text.toUpperCase()));
});

test("a move leaves the rest of a translation, and the focus, alone @desktop", async ({
  player,
}) => {
  await player.visit("/practice", SAVES);
  await player.page.evaluate(translate);
  const ones = await player.page.locator(".sheet tbody th font").first().elementHandle();
  await player.press("Roll again");
  await expect(player.control("Roll again 1 roll left")).toBeFocused();
  expect(await ones?.evaluate((font) => font.isConnected)).toBe(true);
});

test("a link whose # became %23 opens its game @phone", async ({ player }) => {
  for (const mark of ["%23", "%2523", "index.html%23"]) {
    await player.page.goto(`${player.site}${mark}${LINKS.christmas}?utm_source=mail`, {
      waitUntil: "commit",
    });
    await expect(player.control("Play the same dice")).toBeVisible();
    expect(new URL(player.page.url()).hash).toBe(`#${LINKS.christmas}`);
  }
  await player.page.goto(`${player.site}no/such/page`);
  await expect(player.page.getByRole("heading")).toHaveText(/no page at this address/);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("such a link opens offline too @phone", async ({ player, host }) => {
    await player.visit("/settings");
    await player.sees("It is ready to play offline.");
    host.stop();
    await player.page.goto(`${player.site}%23${LINKS.christmas}`);
    await expect(player.control("Play the same dice")).toBeVisible();
  });
});

test("the screen stays awake for the scorepad, and only then @phone", async ({ player }) => {
  const { page } = player;
  await page.addInitScript(() => {
    const locks = new Set();
    const request = async () => {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request, locks } });
  });
  const held = () => page.evaluate(() => Reflect.get(navigator.wakeLock, "locks").size);
  await player.visit("/new/pad");
  expect(await held()).toBe(0);
  await player.press("Start the game");
  await expect.poll(held).toBe(1);
  // A browser lets go while the page is hidden.
  await page.evaluate(() => {
    Reflect.get(navigator.wakeLock, "locks").clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await player.press("Home");
  await expect.poll(held).toBe(0);
});

test("a browser that prompts is asked once to keep the games, with a reason @desktop", async ({
  player,
}) => {
  const { page } = player;
  const prompts: ((agreed: boolean) => void)[] = [];
  await page.exposeFunction("prompted", () => new Promise((answer) => prompts.push(answer)));
  await page.addInitScript(() => {
    navigator.storage.persist = () => Reflect.get(window, "prompted")();
  });
  await player.visit("/practice", SAVES);
  await player.scoreRounds(8);
  await player.sees("Allow storage, so that this browser never clears your games");
  prompts[0]?.(false);
  await expect(page.locator("#told")).toBeEmpty();

  await page.reload();
  await player.press("Home", "Play today's Daily");
  await player.scoreRounds(13);
  await player.press("Home", "Settings");
  await player.sees("This browser may clear your games");
  expect(prompts).toHaveLength(1);
  await player.press("Ask it to keep them");
  await expect.poll(() => prompts.length).toBe(2);
  prompts[1]?.(true);
  await player.sees("This browser has agreed to keep your games.");
});

test.describe("on an iPhone", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  /** The installed app shares the clipboard with Safari, and none of its storage. */
  async function open(player: Player, where: "Safari" | "app", saves = ""): Promise<void> {
    await player.page.addInitScript((standalone) => {
      Object.defineProperty(navigator, "standalone", { value: standalone, configurable: true });
    }, where === "app");
    await player.visit("", saves);
  }

  async function copyInSafari(player: Player): Promise<void> {
    await open(player, "Safari", SAVES);
    await player.sees("It starts empty there, unless you take your games along.");
    await player.press("Take your games along", "Copy my games");
    await player.sees("Copied.");
  }

  test("installing is warned of, and the app takes everything over @phone", async ({ player }) => {
    await copyInSafari(player);
    await open(player, "app");
    await player.press("Bring your games", "Paste my games");
    await player.sees("Your games are here.");
    await player.page.reload();
    await player.sees("4-day streak");
    await player.sees("Continue: Round 6/13");
    expect(await player.stored()).toBe(SAVES);
    await expect(player.control("Bring your games")).toHaveCount(0);
  });

  test("an app that has been played in keeps its games as well @phone", async ({ player }) => {
    await copyInSafari(player);
    await open(player, "app");
    await player.press("Play today's Daily");
    await player.scoreRounds(13);
    await player.press("Home", "Bring your games");
    await player.page.getByRole("textbox").focus();
    await player.keys("ControlOrMeta+v");
    await expect.poll(async () => (await player.saves()).games.length).toBeGreaterThan(10);
    await player.press("Close");
    await player.sees("Done for today.");
    await player.sees("5-day streak");
  });

  test("anything else that is pasted is refused, and changes nothing @phone", async ({
    player,
  }) => {
    await open(player, "app");
    await player.press("Bring your games");
    for (const [text, words] of [
      ["milk, eggs", "Those are not your games."],
      [SAVES.slice(0, 700), "Those games can't be read."],
    ] as const) {
      await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await player.press("Paste my games");
      await player.sees(words);
      expect(await player.stored()).toBe("");
    }
    await player.press("Close", "Dismiss", "Settings");
    await expect(player.control("Bring your games")).toBeVisible();
  });

  test("other browsers are told nothing of it @phone", async ({ player }) => {
    await player.visit("", SAVES);
    await expect(player.control(/your games/)).toHaveCount(0);
  });
});

test("at 320 pixels, the bonus row and a long hint keep their distance @phone", async ({
  player,
}) => {
  const { page } = player;
  const box = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => {
        const words = new Range();
        words.selectNodeContents(it);
        return words.getBoundingClientRect().toJSON() as DOMRect;
      });
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit("/new/practice");
  await player.enter("friend's code", "100006");
  await player.press("Hint");
  const [hint, dice] = [await box(".note p"), await box(".tray .dice")];
  expect(hint.height, "two lines").toBeGreaterThan(30);
  expect(dice.top - hint.bottom).toBeGreaterThanOrEqual(5);
  expect(await player.overflow()).toEqual([0, 0]);

  await player.visit("/practice", SAVES);
  await player.sees("33 of 63");
  const [name, figure] = [await box(".sum th"), await box(".sum td")];
  expect(figure.left - name.right).toBeGreaterThanOrEqual(6);
  expect((await box(".sheet tbody")).right - figure.right).toBeGreaterThanOrEqual(4);
});
