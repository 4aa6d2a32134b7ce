// Starts MicroPython with the engine in it. This runs under Node too, for the tests and the bench.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

/** The text of each Python file, by its path. */
export type Sources = Record<string, string>;

export interface Python {
  /** bridge.handle: JSON in, JSON out. */
  handle(request: string): string;
  add(sources: Sources): void;
}

export interface Parts {
  wasmUrl: string;
  sources: Promise<Sources>;
  table: Promise<ArrayBuffer | Uint8Array>;
}

export async function startPython(parts: Parts): Promise<Python> {
  const [python, sources, table] = await Promise.all([
    loadMicroPython({ url: parts.wasmUrl, heapsize: 8 << 20, pystack: 16 << 10 }),
    parts.sources,
    parts.table,
  ]);
  const add = (files: Sources) => {
    for (const [path, text] of Object.entries(files)) {
      python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/lib/${path}`, text);
    }
  };
  add(sources);
  python.FS.writeFile("/lib/rollcall/coach/table.bin", new Uint8Array(table));
  python.registerJsModule("unicodedata", {
    normalize: (form: string, text: string) => text.normalize(form),
  });
  python.runPython("from bridge import handle");
  return { handle: python.globals.get("handle") as Python["handle"], add };
}
