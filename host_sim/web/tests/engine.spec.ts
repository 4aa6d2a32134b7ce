import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { WEB } from "../scripts/paths.ts";
import { builtEngine } from "./micropython.ts";
import { expect, python, test } from "./player.ts";

/** MicroPython's dicts have no order, so the JSON inside a reply is compared as data too. */
const withSaves = (reply: { saves?: string }) => ({
  ...reply,
  saves: JSON.parse(reply.saves ?? "0"),
});

test("MicroPython answers as CPython does, through games of every kind @desktop", async () => {
  const exchanges: [string, object][] = JSON.parse(python(join(WEB, "tests/on_cpython.py")));
  const handle = await builtEngine();
  let games = 0;
  for (const [request, expected] of exchanges) {
    const [here, there] = [withSaves(JSON.parse(handle(request))), withSaves(expected)];
    if (!isDeepStrictEqual(here, there)) expect(here, request).toEqual(there);
    games = Math.max(games, here.saves.games?.length ?? 0);
  }
  expect(games).toBe(12);
});
