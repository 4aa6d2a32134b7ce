import { expect, LINKS, python, SAVES, test } from "./player.ts";

const rollcall = (...words: string[]) =>
  python("-m", "rollcall_host", ...words, "--data-dir", test.info().outputPath("pc"));

test("Share copies a spoiler-free text, which rollcall imports @phone", async ({ player }) => {
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit("/result/11", SAVES);
  await player.press("Share");
  await player.sees("Copied.");
  const text = await player.page.evaluate(() => navigator.clipboard.readText());
  const [title, score, squares, , streak, link = ""] = text.split("\n");
  expect([title, streak]).toEqual(["Roll Call Daily, 24 Dec 2026", "Streak: 4 days"]);
  expect(score).toBe("Score 290, my best");
  expect(squares).toMatch(/^[🟩🟨🟥]{13}$/u);
  expect(link.startsWith(`${player.site}#R1-`)).toBe(true);
  expect(rollcall("import", text, "--as", "Ann")).toContain("290");

  await player.page.goto(link);
  await player.sees("Ann scored");
});

test("a link shows the score, hides the dice, and then compares the games", async ({ player }) => {
  const { page } = player;
  await player.visit(LINKS.practice);
  await expect(page.getByRole("heading", { name: "A friend scored 156" })).toBeVisible();
  await expect(page.locator(".face")).toHaveCount(0);
  await player.press("Play the same dice");
  await player.sees("Code 042517");
  await player.scoreRounds(6);
  await page.reload();
  await player.scoreRounds(7);
  await player.sees(/^You \d+, Friend 156: Friend wins by \d+\.$/);
  await expect(page.getByRole("table", { name: "round by round" }).getByRole("row")).toHaveCount(
    14,
  );

  await player.press("Keep their game under a name");
  await player.enter("under their name", "<i>Sam</i>");
  await player.sees(/<i>Sam<\/i> wins by/);
  await player.press(
    "Home",
    "Friends",
    "<i>Sam</i> Practice, code 042517 156",
    "Forget it",
    "Forget it",
  );
  await player.sees("A friend scored");
  expect((await player.saves()).games).toHaveLength(1);
});

test("a link kept as one's own joins the streak @desktop", async ({ player }) => {
  await player.visit("/friends", SAVES);
  await player.enter("Paste a shared result", `Roll Call Daily\nScore 130\n<${LINKS.christmas}>.`);
  await player.press("It's mine", "Keep as mine");
  await player.sees("Ann scored");
  await player.press("Home");
  await player.sees("5-day streak");
  await player.sees("Done for today.");
});

test("a past Daily's dice are a replay, and a future one's must wait @phone", async ({
  player,
}) => {
  await player.visit(LINKS.christmasEve);
  await player.sees("That date has passed, so your game will be a replay.");
  await player.press("Play the same dice");
  await player.scoreRounds(3);
  await player.page.reload();
  await player.scoreRounds(10);
  await player.sees("Replay, so not counted.");
  await player.sees(/Friend 261/);

  await player.page.clock.setFixedTime("2026-12-24T23:00:00+13:00");
  await player.visit(LINKS.christmas);
  await player.sees("The Daily of 25 December 2026 has not begun here.");
  await expect(player.control("same dice")).toHaveCount(0);
});

test("a cut or altered link is explained, and nothing is kept @desktop", async ({ player }) => {
  for (const [link, words] of [
    [LINKS.christmas.slice(0, 40), "The link is cut short."],
    [LINKS.christmas.replace("x130x", "x330x"), "The link has been altered"],
    ["<img src=x>", "That is not a Roll Call link."],
    ["/result/7", "This browser's history has no such game."],
  ] as const) {
    await player.visit(link);
    await player.sees(words);
  }
  expect(await player.stored()).toBeNull();
});

for (const kind of ["JSON", "CSV"]) {
  test(`a streak goes to a PC and on to another browser, as ${kind} @desktop`, async ({
    player,
  }) => {
    await player.visit("/settings", SAVES);
    const download = player.page.waitForEvent("download");
    await player.press(`Export ${kind}`);
    const file = test.info().outputPath((await download).suggestedFilename());
    await (await download).saveAs(file);
    rollcall("import", file, "--as", "me");
    const back = rollcall("export", "--format", kind.toLowerCase(), "--as", "Annie");

    await player.visit("/settings", "");
    await player.importFile("notes.txt", Buffer.from("milk, eggs"));
    await player.sees(/^notes\.txt was not imported\. .+/);
    // As Notepad's "Unicode" would save it.
    await player.importFile("pc", Buffer.from(`\ufeff${back.replace("\ufeff", "")}`, "utf16le"));
    await player.sees("The file is signed Annie.");
    await player.press("Mine");
    await player.sees("Added 13 games for you.");
    await player.page.getByLabel("Import a file").setInputFiles(file);
    await player.sees("already had 13");
    await player.press("Home", "Statistics");
    await expect(player.page.locator(".tiles")).toHaveText("Streak4Longest streak5");
    await expect(player.page.getByRole("row", { name: "Daily 10 290 162" })).toBeVisible();
  });
}

test("a newcomer can read the rules from a link, and come back to it @phone", async ({
  player,
}) => {
  await player.visit(LINKS.practice);
  await player.press("How to play");
  await player.sees("The aim");
  await player.press("Back to the game");
  await player.sees("A friend scored");
});

test("the focus stays in the page when its control goes @desktop", async ({ player }) => {
  const heading = player.page.getByRole("heading", { level: 1 });
  await player.visit(LINKS.practice);
  await player.enter("under their name", "Sam");
  await expect(heading).toBeFocused();
  await player.press("Forget it", "Forget it", "It's mine", "Keep as mine");
  await player.sees("You scored");
  await expect(heading).toBeFocused();
});

test("a long import shows its progress, and keeps nothing if it is stopped @desktop", async ({
  player,
}) => {
  const record = LINKS.practice.slice(3, LINKS.practice.indexOf("x"));
  const games = Array.from({ length: 600 }, (_, at) => ({
    id: `rc-ab-${at + 1}`,
    score: 156,
    record,
  }));
  const file = Buffer.from(JSON.stringify({ format: "rollcall-1", games }));
  await player.visit("/settings");
  // Stops it from within, at the first progress, so that no speed of machine can miss the moment.
  await player.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("progress")?.value) return;
      watcher.disconnect();
      document.querySelector<HTMLElement>("dialog button")?.click();
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await player.importFile("many.json", file);
  await player.press("Mine");
  await player.sees("many.json was not imported. You stopped it.");
  expect(await player.stored()).toBeNull();
  await player.importFile("many.json", file);
  await player.press("Mine");
  await player.sees("Added 600 games for you.");
});
