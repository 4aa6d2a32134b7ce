// Starts MicroPython with the engine in it. This runs under Node too, for the tests and the bench.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

/** bridge.handle: JSON in, JSON out. */
export type Handle = (request: string) => string;

export interface Parts {
  wasmUrl: string;
  /** The text of each Python file, by its path. */
  sources: Promise<Record<string, string>>;
  table: Promise<ArrayBuffer | Uint8Array>;
}

export async function startPython(parts: Parts): Promise<Handle> {
  const [python, sources, table] = await Promise.all([
    loadMicroPython({ url: parts.wasmUrl, heapsize: 8 << 20, pystack: 16 << 10 }),
    parts.sources,
    parts.table,
  ]);
  for (const [path, text] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, text);
  }
  python.FS.writeFile("/lib/rollcall/coach/table.bin", new Uint8Array(table));
  python.runPython("from bridge import handle");
  return python.globals.get("handle") as Handle;
}
