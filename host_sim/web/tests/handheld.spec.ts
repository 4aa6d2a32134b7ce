// Connects a handheld, through a stand-in for Web Serial. No test here opens a real port.
import { check } from "./looking.ts";
import { expect, KEY, type Player, SAVES } from "./player.ts";
import { request, test, type Usb } from "./serial.ts";

const CONNECT = "Connect a handheld";

const records = async (player: Player) =>
  (await player.saves()).games.map((game) => game[2]).sort();

/** Connects, and holds up the line that begins so. Returns what lets it go on. */
async function connectUpTo(player: Player, usb: Usb, start: string): Promise<() => Promise<void>> {
  const held = new Promise<(passes: boolean) => void>((reached) => {
    usb.passes = (line) => {
      if (!line.startsWith(start)) return true;
      usb.passes = () => true;
      return new Promise(reached);
    };
  });
  await player.press(CONNECT);
  const release = await held;
  await player.pause(); // so that Stop is not taken for a second press
  // The page's time stands still meanwhile, or it would give up on the handheld.
  const thaw = await player.page.evaluateHandle(() => {
    const [running, now] = [performance.now, performance.now()];
    performance.now = () => now;
    return () => (performance.now = running);
  });
  return async () => {
    release(true);
    await thaw.evaluate((it) => void it());
  };
}

test("one press pulls the log, sets the clock and hands back", async ({ player, usb, start }) => {
  const { data, records: logged } = await start("simulator");
  const game = await request(data, "game");
  expect(game).toContain("mode=practice round=1");
  usb.choice = data;
  await player.visit("/settings", SAVES);
  const before = await records(player);
  await expect(player.control(CONNECT)).toBeVisible();
  await check(player, "handheld");

  if (player.touch) await player.doublePress(player.control(CONNECT));
  else {
    await player.control(CONNECT).focus();
    await player.keys("Enter");
  }
  await player.sees("Brought its streaks and bests up to date for Ann");
  await player.sees("Pulled 40 new games from the handheld.");
  await check(player, "handheld-pulled");
  if (!player.touch) await expect(player.control(CONNECT)).toBeFocused();
  expect([usb.lists, usb.isOpen]).toEqual([1, false]);
  expect(await records(player)).toEqual([...before, ...logged].sort());
  expect(await request(data, "date")).toContain("date 2026-12-25 09:0");
  expect(await request(data, "game")).toBe(game);
  // Ann's four days in the browser, and Christmas on the handheld.
  expect(await request(data, "figures")).toMatch(/^figure \d*2 streak \d+ \d+ \d+ 5 /m);

  await player.page.reload();
  await player.press(CONNECT);
  await player.sees("Pulled 0 new games");
  expect(await records(player)).toHaveLength(before.length + logged.length);
  await player.visit();
  await player.sees("5-day streak");
});

test("a cable comes out, Stop is pressed, and another tab saves @phone", async ({
  player,
  usb,
  start,
}) => {
  const { data, records: logged } = await start("simulator");
  usb.choice = data;
  const other = await player.anotherTab();
  await other.visit("/settings");
  await player.page.bringToFront();
  await player.visit("/settings");
  usb.passes = (line) => !line.startsWith("score 11 ");
  await player.press(CONNECT);
  await player.sees("The connection was lost. The handheld still has its games.");
  await check(player, "handheld-cut");
  expect(await records(player)).toEqual(logged.slice(0, 10).sort());

  let goOn = await connectUpTo(player, usb, "score 21 ");
  await player.sees("Reading its games.");
  await expect(player.page.getByRole("progressbar")).toHaveAttribute("value", "17");
  await check(player, "handheld-reading");
  await player.press("Stop");
  await player.sees("You stopped it.");
  await goOn();
  expect(await records(player)).toHaveLength(20);

  goOn = await connectUpTo(player, usb, "score 31 ");
  await other.use(other.page.getByLabel("Animation"));
  await expect(player.page.getByLabel("Animation")).not.toBeChecked();
  await player.visit("/");
  await goOn();
  await player.sees("Pulled 20 new games");
  expect(await records(player)).toEqual([...logged].sort());
  expect((await player.saves()).values.animation).toBe("0");
});

test("the handheld is left alone if the games can't be saved @desktop", async ({
  player,
  usb,
  start,
}) => {
  usb.choice = (await start("simulator")).data;
  const figures = await request(usb.choice, "figures");
  await player.visit("/settings", SAVES);
  await player.page.evaluate((key) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, text) {
      if (name === key) throw new DOMException("Full.", "QuotaExceededError");
      setItem.call(this, name, text);
    };
  }, KEY);
  await player.press(CONNECT);
  await player.sees("This browser is not saving, so the handheld has been left as it was.");
  expect(await request(usb.choice, "figures")).toBe(figures);
});

test("no port, a busy port, and one that is silent @phone", async ({ player, usb }) => {
  await player.visit("/settings", SAVES);
  await player.press(CONNECT);
  await expect.poll(() => usb.lists).toBe(1);
  await expect(player.page.locator(".handheld .status")).toBeEmpty();
  for (const [choice, words] of [
    ["busy", "That port is busy"],
    ["silent", "No handheld answered on this port. A handheld has two ports"],
  ] as const) {
    usb.choice = choice;
    await player.press(CONNECT);
    await player.sees(words);
    await check(player, `handheld-${choice}`);
  }
  expect([usb.isOpen, await player.stored()]).toEqual([false, SAVES]);
});

test("a browser with no Web Serial says which have it", async ({ player }) => {
  await player.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
  await player.visit("/settings");
  await player.sees("Chrome and Edge on a computer can.");
  await player.sees("scan the QR code");
  await expect(player.control(CONNECT)).toHaveCount(0);
  await check(player, "handheld-elsewhere");
});

test("Settings opens even if the rest can't be fetched @phone", async ({ player }) => {
  await player.page.route(/\/later-/, (route) => route.abort());
  await player.visit("/settings");
  await player.sees("could not be fetched");
  await player.use(player.page.getByLabel("Animation"));
  expect((await player.saves()).values.animation).toBe("0");
});

test("the emulated Pico's console, and then its data port @desktop", async ({
  player,
  usb,
  start,
}) => {
  test.slow(); // it links and installs the firmware
  const pico = await start("pico");
  test.skip(Boolean(pico.unavailable), pico.unavailable);
  await player.visit("/settings", SAVES);
  const before = await records(player);
  usb.choice = pico.console;
  await player.press(CONNECT);
  await player.sees(/choose (the|its) other/);

  usb.choice = pico.data;
  await player.press(CONNECT);
  const status = player.page.locator(".handheld .status");
  await expect(status).toContainText("up to date for Ann.", { timeout: 90_000 });
  await expect(status).toContainText("Pulled 100 new games");
  expect(await records(player)).toEqual([...before, ...pico.records].sort());
  expect(await request(pico.data, "hello")).toContain("pulled=100\r");
  expect(await request(pico.data, "date")).toContain("date 2026-12-25 09:0");
});
