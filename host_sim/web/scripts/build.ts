// Builds the site. Every address in it is relative, so it works from any folder of any host.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import subsetFont from "subset-font";
import { PYTHON, ROOT, SITE, WEB } from "./paths.ts";

const MODULES = join(WEB, "node_modules");
const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

const digest = (content: string | Uint8Array) =>
  createHash("sha256").update(content).digest("hex").slice(0, 10);

function asset(name: string, content: string | Uint8Array): string {
  const file = `assets/${name.replace(".", `-${digest(content)}.`)}`;
  writeFileSync(join(SITE, file), content);
  return file;
}

/** Fills in each %name% of a page in src/. */
function writePage(file: string, names: Record<string, string>): void {
  const template = readFileSync(join(WEB, "src", file), "utf8");
  writeFileSync(
    join(SITE, file),
    template.replace(/%(\w+)%/g, (_, name) => names[name] ?? ""),
  );
}

/** Keeps Latin-1's letters and the page's own marks. Any other comes from the system's font. */
const smallFonts: Plugin = {
  name: "small fonts",
  setup(bundler) {
    const codes = Array.from({ length: 256 }, (_, code) => code);
    const latin = String.fromCodePoint(...codes.filter((code) => code < 127 || code >= 192));
    const options = { targetFormat: "woff2" as const, keepFeatures: ["kern", "liga", "tnum"] };
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), `${latin}·–−…`, options),
      loader: "file",
    }));
  },
};

function licences(): string {
  const of = (name: string) => readFileSync(join(MODULES, name, "LICENSE"), "utf8");
  return Object.entries({
    "Roll Call": readFileSync(join(ROOT, "LICENSE"), "utf8"),
    MicroPython: readFileSync(join(WEB, "scripts/micropython-licence.txt"), "utf8"),
    Preact: of("preact"),
    "Preact Signals": of("@preact/signals"),
    "The Outfit typeface": of("@fontsource/outfit"),
  })
    .map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}`)
    .join("\n\n");
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, "assets"), { recursive: true });
cpSync(join(WEB, "public"), SITE, { recursive: true });
writeFileSync(join(SITE, "licences.txt"), licences());

const micropython = join(MODULES, "@micropython/micropython-webassembly-pyscript");
const python = JSON.parse(String(execFileSync(PYTHON, [join(WEB, "scripts/pack_sources.py")])));
const laterStyles = await build({
  entryPoints: [join(WEB, "src/styles/later.css")],
  bundle: true,
  minify: true,
  target: BROWSERS,
  write: false,
});
const assets = {
  wasm: asset("micropython.wasm", readFileSync(join(micropython, "micropython.wasm"))),
  sources: asset("engine.json", JSON.stringify(python.first)),
  later: asset("later-engine.json", JSON.stringify(python.later)),
  laterStyles: asset("later.css", laterStyles.outputFiles[0]?.text ?? ""),
  table: asset("coach.bin", readFileSync(join(ROOT, "shared/rollcall/coach/table.bin"))),
};

const page = await build({
  entryPoints: [join(WEB, "src/main.tsx")],
  outdir: join(SITE, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
  plugins: [smallFonts],
  external: ["module", "fs", "path", "url"], // MicroPython imports these only under Node
  define: {
    ASSETS: JSON.stringify(assets),
    HANDHELDS_TUNES: JSON.stringify(
      String(execFileSync(PYTHON, [join(WEB, "scripts/handhelds_tunes.py")])),
    ),
  },
  metafile: true,
  logLevel: "error",
});
const outputs = Object.keys(page.metafile.outputs).map((path) => `assets/${basename(path)}`);
const built = (name: RegExp) => outputs.find((path) => name.test(path)) ?? "";
writePage("index.html", {
  ...assets,
  script: built(/main-.*js$/),
  common: built(/chunk-.*js$/), // what main.tsx and later.ts both import
  styles: built(/css$/),
});

const notFound = await build({
  entryPoints: [join(WEB, "src/not-found.ts")],
  bundle: true,
  minify: true,
  target: BROWSERS,
  write: false,
});
const script = notFound.outputFiles[0]?.text.trim() ?? "";
const scriptHash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
writePage("404.html", { script, scriptHash });

const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file !== "assets")
  .sort();
const version = digest(Buffer.concat(files.map((file) => readFileSync(join(SITE, file)))));
await build({
  entryPoints: [join(WEB, "worker/service-worker.ts")],
  outdir: SITE,
  bundle: true,
  minify: true,
  target: BROWSERS,
  define: {
    FILES: JSON.stringify(files.map((file) => (file === "index.html" ? "./" : file))),
    VERSION: JSON.stringify(version),
  },
});
console.log(`Built the site in ${SITE}`);
