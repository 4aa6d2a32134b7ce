import AxeBuilder from "@axe-core/playwright";
import { expect, type Player, test } from "./player.ts";

/**
 * axe-core must find nothing on the screen, and a turn must fit the window.
 * With PICTURES=FOLDER, it also saves a picture, light and dark.
 */
export async function check(player: Player, name: string): Promise<void> {
  const { page } = player;
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, name).toEqual([]);
  const [across, down] = await player.overflow();
  const turn = await page.locator(".tray").count();
  expect.soft([across, turn && down], `${name} scrolls`).toEqual([0, 0]);
  for (const table of await page.locator(".sideways").all()) {
    const hidden = await table.evaluate((it) => it.scrollWidth - it.clientWidth);
    expect.soft(hidden, `${name} hides a player`).toBe(0);
  }

  if (!process.env.PICTURES) return;
  const { name: size, use } = test.info().project;
  const fullPage = !(await page.locator("dialog").count());
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const path = `${process.env.PICTURES}/${size}-${colorScheme}-${name}.png`;
    await page.screenshot({ path, fullPage });
  }
  await page.emulateMedia({ colorScheme: use.colorScheme });
}
