// For bench.ts: watches games of Cards on a phone's screen, with the animation on.
import type { Browser } from "@playwright/test";

const THROWS = 12;
/** Long enough for a flight, for the dice to linger, and for the camera to move on. */
const WATCH_MS = 3000;

/** In milliseconds: what each throw took to make, and the gap after each frame that drew something. */
export async function timeThrows(browser: Browser, url: string) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
  });
  const [throws, frames]: [number[], number[]] = [[], []];
  while (throws.length < THROWS) {
    if (!(await page.getByRole("button", { name: /^Throw/ }).count())) {
      await page.goto(`${url}#/new/cards`);
      await page.getByRole("button", { name: "Start the game" }).click();
      await page.waitForSelector(".stage");
    }
    const timed = await page.evaluate(async (watch) => {
      const pen = document.querySelector<HTMLCanvasElement>(".stage :last-child")?.getContext("2d");
      const clear = CanvasRenderingContext2D.prototype.clearRect;
      let drew = false;
      if (!pen) throw new Error("the table is not shown");
      pen.clearRect = (...area) => {
        drew = true;
        clear.apply(pen, area);
      };
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
      await Promise.resolve(); // Preact draws first
      const [made, gaps] = [performance.now() - start, [] as number[]];
      let before = await new Promise<number>(requestAnimationFrame);
      while (before < start + watch) {
        const busy = drew;
        drew = false;
        const now = await new Promise<number>(requestAnimationFrame);
        if (busy) gaps.push(now - before);
        before = now;
      }
      return { made, gaps };
    }, WATCH_MS);
    throws.push(timed.made);
    frames.push(...timed.gaps);
  }
  await page.close();
  return { throws, frames };
}
