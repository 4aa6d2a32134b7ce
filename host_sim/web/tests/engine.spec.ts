import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { WEB } from "../scripts/paths.ts";
import { builtEngine } from "./micropython.ts";
import { expect, python, test } from "./player.ts";

test("MicroPython answers and saves as CPython does, in games of every kind @desktop", async () => {
  const exchanges: [string, object[]][] = JSON.parse(python(join(WEB, "tests/on_cpython.py")));
  const handle = await builtEngine();
  let games = 0;
  let history = "";
  for (const [request, expected] of exchanges) {
    // As data, since MicroPython's dicts have no order.
    const [reply, head, tail = history] = handle(request).split("\n");
    history = tail;
    const lines = [reply, head && head + tail].flatMap((text) => (text ? [JSON.parse(text)] : []));
    if (!isDeepStrictEqual(lines, expected)) expect(lines, request).toEqual(expected);
    if (lines[0].answer?.logged) games++;
  }
  expect(games).toBe(19);
});
