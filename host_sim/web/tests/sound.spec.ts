import { join } from "node:path";
import { build } from "esbuild";
import { WEB } from "../scripts/paths.ts";
import { expect, type Player, python, test } from "./player.ts";
import { savesWith } from "./saves.ts";

/** Notes each context that is made, and each note that is started: its Hz, or 0 for noise. */
function listen(): void {
  const heard = { contexts: [] as AudioContext[], notes: [] as number[] };
  Object.assign(window, { heard });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
    /** With no loudspeaker, a real one may not move. */
    override get currentTime() {
      return performance.now() / 1000;
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    prototype.start = function (this: Partial<OscillatorNode>) {
      heard.notes.push(Math.round(this.frequency?.value ?? 0));
    };
    prototype.stop = () => undefined;
  }
}

declare const heard: { contexts: AudioContext[]; notes: number[] };
const notes = ({ page }: Player) => page.evaluate(() => heard.notes.splice(0));
const states = ({ page }: Player) => page.evaluate(() => heard.contexts.map((it) => it.state));

async function hears(player: Player, expected: number[]): Promise<void> {
  await expect.poll(() => player.page.evaluate(() => heard.notes)).toEqual(expected);
  await notes(player);
}

const sounding = (values: Record<string, string>) => savesWith({ audible: "1", ...values });

const ROLL = Array(8).fill(0);
const SCORE = [667, 800, 1000];

test("there is no sound until it is asked for, nor after it is turned off @phone", async ({
  player,
}) => {
  const { page } = player;
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.addInitScript(listen);
  await player.visit("");
  await player.press("Play today's Daily", "Die 1:", "Roll again");
  await player.score();
  expect(fetched.filter((url) => url.includes("/later"))).toEqual([]);
  await player.press("Menu", "Settings");
  expect([await states(player), await notes(player)]).toEqual([[], []]);

  await player.use(page.getByRole("checkbox", { name: "Sound" }));
  await hears(player, SCORE);
  await player.press("Back to the game", "Die 1:");
  await hears(player, [533, 889]);
  await player.press("Die 1:");
  await hears(player, [667, 400]);
  await player.press("Roll again", "Roll again");
  await hears(player, [...ROLL, ...ROLL]);
  await player.keys("r");
  await hears(player, [267, 267]);
  await player.score();
  await hears(player, SCORE);

  await player.press("Menu", "Settings");
  await player.use(page.getByRole("checkbox", { name: "Sound" }));
  await player.press("Back to the game", "Die 1:", "Roll again");
  expect([await states(player), await notes(player)]).toEqual([["closed"], []]);
});

test("the trainer, a game's end and a new best each have a sound @desktop", async ({ player }) => {
  await player.page.addInitScript(listen);
  const open = async (values: Record<string, string>) => {
    await player.visit("/help", sounding(values));
    await expect(player.page.locator("main")).toBeVisible(); // it comes with the speaker
    await player.visit("/practice");
  };
  await open({ practice: "S1P042517-", trainer: "1", limit: "1" });
  await player.press("Roll again");
  await hears(player, [595, 500]);
  await player.press("Keep");
  await hears(player, [...ROLL, 500, 400]);
  const lastTurn = "S1P042517-ABCDEFGHIJKL";
  await open({ practice: lastTurn });
  await player.score();
  await hears(player, [800, 667, 600, 800]);
  await open({ practice: lastTurn, ledger: "L1 0 0 0 1 5 5 0 0 0 0 0 0 0" }); // a best of 5
  await player.score();
  await hears(player, [400, 500, 600, 800, 600, 800, 1000, 1200]);
});

test("a throw, its knock, a score and a best in Table each have a sound @phone", async ({
  player,
}) => {
  await player.page.addInitScript(listen);
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  const table = "C1T334pw1-4.D.K.";
  await player.visit("/cards", sounding({ cards: "C1C334pw100006-UK", table }));
  await player.press(/^Throw/);
  await player.sees("Knocked the 2");
  const thrown = await notes(player);
  expect(thrown.filter((hz) => !hz).length).toBeGreaterThan(3); // the throw's three, and a knock
  await player.visit("/table");
  await player.press("Miss");
  await hears(player, [667, 400]);
  await player.press("6 on the Ace");
  await hears(player, [667, 1000]);
  await player.press("Take 6");
  await hears(player, [800, 667, 600, 800]);
  await player.press("Done");
  await hears(player, [400, 500, 600, 800, 600, 800, 1000, 1200]);
});

test("play goes on in silence if the speaker can't be fetched @phone", async ({ player }) => {
  await player.page.route("**/later-engine*", (route) => route.abort());
  await player.visit("", sounding({}));
  await player.press("Play today's Daily", "Roll again");
  await player.sees("1 roll left");
});

test("every cue is audible, quiet and short, and many knocks at once are one @desktop", async ({
  page,
}) => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export * from "./synthesis.ts"; export * from "./tunes.ts"',
      resolveDir: join(WEB, "src/sound"),
    },
    bundle: true,
    globalName: "sound",
    define: { HANDHELDS_TUNES: JSON.stringify(python(join(WEB, "scripts/handhelds_tunes.py"))) },
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0]?.text ?? "" });
  const { cues, knocks } = await page.evaluate(async () => {
    const { playerOn, TUNES } = Reflect.get(window, "sound");
    const rendered = async (name: string, times = 1) => {
      let seed = 1;
      Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const context = new OfflineAudioContext(1, 3 * 44100, 44100);
      const play = playerOn(context);
      for (let time = 0; time < times; time++) play(name);
      const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
      const peak = samples.reduce((most, it) => Math.max(most, it));
      return { name, peak, seconds: samples.findLastIndex((it) => it > 0) / 44100 };
    };
    const [cues, knocks] = [[], []] as Awaited<ReturnType<typeof rendered>>[][];
    for (const name of Object.keys(TUNES)) cues?.push(await rendered(name));
    for (const times of [1, 20]) knocks?.push(await rendered("knock", times));
    return { cues, knocks };
  });
  expect(cues).toHaveLength(14);
  for (const { name, peak, seconds } of cues ?? []) {
    expect.soft(peak, name).toBeGreaterThan(0.03);
    expect.soft(peak, name).toBeLessThan(0.25);
    expect.soft(seconds, name).toBeLessThan(2);
  }
  const shares = knocks?.map(({ peak }) => Number((peak / (knocks[0]?.peak ?? 0)).toFixed(2)));
  expect(shares).toEqual([1, 1]);
});
