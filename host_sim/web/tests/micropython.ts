import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../scripts/paths.ts";
import { type Handle, startPython } from "../src/engine/python.ts";

/** The built site's engine, under Node. */
export function builtEngine(): Promise<Handle> {
  const assets = join(SITE, "assets");
  const asset = (start: string) =>
    join(assets, readdirSync(assets).find((file) => file.startsWith(start)) ?? start);
  return startPython({
    wasmUrl: asset("micropython-"),
    sources: Promise.resolve(JSON.parse(readFileSync(asset("engine-"), "utf8"))),
    table: Promise.resolve(readFileSync(asset("coach-"))),
  });
}
