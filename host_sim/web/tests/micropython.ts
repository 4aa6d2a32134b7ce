import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../scripts/paths.ts";
import { type Python, startPython } from "../src/engine/python.ts";

/** The built site's engine, under Node. */
export async function builtEngine(): Promise<Python["handle"]> {
  const assets = join(SITE, "assets");
  const asset = (start: string) =>
    join(assets, readdirSync(assets).find((file) => file.startsWith(start)) ?? start);
  const python = await startPython({
    wasmUrl: asset("micropython-"),
    sources: Promise.resolve(JSON.parse(readFileSync(asset("engine-"), "utf8"))),
    table: Promise.resolve(readFileSync(asset("coach-"))),
  });
  python.add(JSON.parse(readFileSync(asset("later-engine-"), "utf8")));
  return python.handle;
}
