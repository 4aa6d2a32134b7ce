// Visits every screen.
import { check } from "./looking.ts";
import { expect, LINKS, OLDER_SAVES, SAVES, test, withRival, withSaved } from "./player.ts";

const PALS = `player,id,date,score,record
pal,rc-12e4-1,2026-03-02,66,S1P042517-FHG1LngKEJsiIdMBDC2A`;

test("a first visit, and a Daily from its first roll to its retries", async ({ player }) => {
  await player.visit();
  await check(player, "home-new");
  await player.press("Play today's Daily");
  await player.score("Score 30 in Small run");
  await player.scoreRounds(3);
  await player.hold(1, 3);
  await check(player, "daily");
  await player.keys("r", "r");
  await player.sees("No rolls left: pick a line");
  if (player.touch) await player.press("in Chance");
  await check(player, "daily-last-roll");
  await player.press("Menu");
  await check(player, "menu");
  await player.press("Give up");
  await check(player, "give-up");
  await player.press("Cancel");
  await player.scoreRounds(9);
  await player.sees(/Choices cost \d+/);
  await check(player, "result");
  await player.press("Share");
  await check(player, "share");
  await player.press("Close", "Review");
  await player.sees("Costliest moves");
  await check(player, "review");
  await player.press("Retry your mistakes");
  await player.sees("What is better?");
  await check(player, "retry");
  await player.press("Show");
  await check(player, "retry-shown");
  await player.visit("/");
  await check(player, "home-played");
});

test("a regular's pages, and the coach", async ({ player }) => {
  await player.visit("", SAVES);
  await check(player, "home");
  await player.press(/^Practice/, "Hint");
  await check(player, "hint");
  await player.press("Why?");
  await player.page.getByText("The sums").click();
  await check(player, "why");
  for (const path of ["statistics", "friends", "help", "settings", "new/practice", "players"]) {
    await player.visit(`/${path}`);
    if (path === "statistics") await expect(player.page.locator(".trend")).not.toContainText("…");
    await check(player, path.replace("/", "-"));
  }
  await player.press("Edit Zoë");
  await check(player, "player");
  await player.press("Join with another player");
  await check(player, "joining");
  await player.press("Close", "Edit Zoë", "Remove this player", /^Remove$/);
  await check(player, "players-removed");
  await player.press("Bring back");
  await player.visit("/settings");
  await player.importFile("pal.csv", PALS);
  await player.sees("The file is signed pal.");
  await check(player, "import-whose");
  await player.press("pal's");
  await player.sees("Added 1 game for pal.");
  await check(player, "imported");
  await player.visit("", OLDER_SAVES);
  await check(player, "home-overdue");
  await player.visit("/result/12");
  await check(player, "result-together");
  await player.visit(LINKS.christmas);
  await check(player, "link");
  await player.visit(LINKS.christmasEve);
  await check(player, "comparison");
  await player.visit(LINKS.christmas.slice(0, -5));
  await check(player, "link-cut");
});

test("six players under Yatzy's fifteen lines", async ({ player }) => {
  await player.visit("/new/party", SAVES);
  for (const name of ["Bartholomew-Wilson", "Di", "Grandma", "Grandpa"]) {
    await player.enter("A new player's name", name);
  }
  await player.page.getByRole("radio", { name: "Yatzy" }).check();
  await check(player, "new-party");
  await player.press("Start the game");
  for (const name of ["Ann", "Zoë"]) {
    await player.press(`Roll for ${name}`);
    await player.score("in Chance");
  }
  await check(player, "handover");
  await player.press("Roll for Bartholomew");
  await check(player, "party");
  await player.press("Menu", "All scores");
  await check(player, "all-scores");
  await player.visit("/new/pad");
  await player.page.getByRole("radio", { name: "Yatzy" }).check();
  await player.press("Start the game", ...[2, 2, 5, 5, 5].map((face) => `Enter a ${face}`));
  await check(player, "scorepad");
  await player.score("in Full house");
  await player.press("Menu", "All scores");
  await check(player, "scorepad-all-scores");
  await player.press("Correct Ann's");
  await check(player, "scorepad-correction");
  await player.press("Cancel", "Undo");
  await check(player, "scorepad-undone");
  await player.visit("/players");
  await player.press("Bartholomew-Wilson Switch");
  await player.visit("/new/practice");
  await player.page.getByRole("radio", { name: "Yatzy" }).check();
  await player.press("Play fresh dice");
  await check(player, "long-name");
});

test("a game against rivals, from the ladder to its result", async ({ player }) => {
  await player.visit("/new/party", SAVES);
  await player.press("One Strong more", "One Beginner more");
  await check(player, "new-party-rivals");
  await player.visit("/rivals");
  await check(player, "rivals");
  await player.visit("/party", withRival(24));
  await player.press("Why?");
  await check(player, "rivals-why");
  await player.press("Close", "Roll for");
  await player.score();
  await player.sees(/Holds|Score \d/);
  await check(player, "rivals-turn");
  await expect(player.page.getByText("Your match")).toBeVisible({ timeout: 20_000 });
  await check(player, "rivals-result");
});

test("Cards and Table, alone and at their largest", async ({ player }) => {
  const { page } = player;
  await player.visit("/new/cards", SAVES);
  await check(player, "new-cards");
  await player.visit("/cards", withSaved({ cards: "C1C334pw100002-UK.UPUU" }));
  await player.sees("Head start 4.");
  await check(player, "cards");
  await player.press("Menu");
  await check(player, "cards-menu");
  await player.visit("/table", withSaved({ table: "C1T334pw1-4.D.K." }));
  await player.press("2 on the Ace", "Take 2", "Done");
  await player.sees("New best!");
  await check(player, "cards-result");
  await player.visit("/statistics");
  await expect(page.locator(".trend")).not.toContainText("…");
  await check(player, "statistics-cards");

  await player.visit("/new/table", withSaved({ "table.set": "368mt4", "cards.set": "368mt4" }));
  await player.sees("Who is playing?");
  await check(player, "new-table");
  await player.press("Start the game", "4 on the Jack", "6 on the Jack", "Miss");
  await check(player, "table");
  await player.press("Moved");
  await check(player, "table-moved");
  await player.visit("/new/cards");
  await player.press("Start the game");
  await check(player, "cards-four");
  await player.visit("/table", withSaved({ table: "C1T334pw2-4.000B.K.Q.", "table.who": "1,2" }));
  await player.press("Done");
  await player.sees("Ann wins.");
  await check(player, "cards-result-several");
});

test("a turn still fits beneath the warning that nothing is saved", async ({ player }) => {
  await player.visit("/new/practice", "{ torn");
  await player.page.getByRole("radio", { name: "Yatzy" }).check();
  await player.press("Play fresh dice");
  await check(player, "not-saving");
});
