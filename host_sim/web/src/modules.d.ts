declare module "@micropython/micropython-webassembly-pyscript" {
  export function loadMicroPython(options: {
    url: string;
    heapsize: number;
    pystack: number;
  }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, data: string | Uint8Array): void };
    globals: { get(name: string): unknown };
    registerJsModule(name: string, module: object): void;
    runPython(source: string): void;
  }>;
}

declare module "*.css";

/** The names that scripts/build.ts gave these files. */
declare const ASSETS: Record<"wasm" | "sources" | "later" | "laterStyles" | "table", string>;
