// One visit to the built site, for tests/board/test_one_history.py, which keeps its saves between
// visits. It imports a backup, lets each player play the Daily if asked to, and backs up.
// Standard input is a Visit. It prints the saves, the backup, and each player's Statistics.
import { readFileSync } from "node:fs";
import { chromium as browsers } from "@playwright/test";
import { chromium, SITE } from "../scripts/paths.ts";
import { serve } from "../scripts/serving.ts";
import { Player } from "./player.ts";

interface Visit {
  date: string;
  saves: string;
  backup: string;
  names: string[];
  plays: boolean;
}

const visit: Visit = JSON.parse(readFileSync(0, "utf8"));
const { server, url } = await serve(SITE);
const browser = await browsers.launch({ executablePath: chromium() });
try {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.clock.setFixedTime(`${visit.date}T12:00:00`);
  const player = new Player(page, url, false);
  await player.visit("/settings", visit.saves);
  await player.importFile("backup.json", visit.backup);
  await page
    .getByText(/^Added \d/)
    .first()
    .waitFor();
  const shown: Record<string, string[]> = {};
  for (const name of visit.names) {
    await player.visit("/players");
    await player.press(new RegExp(`^${name} `));
    await player.visit("/");
    if (visit.plays) {
      await player.press("Play today's Daily");
      await player.scoreRounds(13);
      await player.sees("Final score");
    }
    await player.visit("/statistics");
    await player.sees("Longest streak");
    shown[name] = await page.locator(".tiles dd, .figures tbody tr:first-child td").allInnerTexts();
  }
  await player.visit("/settings");
  const { text: backup } = await player.download("Back up everyone");
  console.log(JSON.stringify({ saves: await player.stored(), backup, shown }));
} finally {
  await browser.close();
  server.close();
}
