import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "../..");
export const SITE = resolve(ROOT, process.env.SITE_FOLDER || "build/site");
export const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "py" : "python3");

/** $CHROMIUM, or else the first on the PATH. */
export function chromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  for (const path of process.env.CHROMIUM ? [process.env.CHROMIUM] : found) {
    try {
      accessSync(path, constants.X_OK);
      return path;
    } catch {}
  }
  throw new Error("Chromium was not found. Install it, or set CHROMIUM to its program.");
}
