import { render } from "preact";
import { connect } from "./engine/engine.ts";
import { startPython } from "./engine/python.ts";
import { load } from "./engine/saves.ts";
import { App } from "./shell/App.tsx";
import { guessLook } from "./shell/look.ts";
import { guardPresses } from "./shell/presses.ts";
import { allowTranslation } from "./shell/translation.ts";
import { keepOffline } from "./shell/updates.ts";
import "./styles/index.css";

async function fetched(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status} ${response.statusText}`);
  return response;
}

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

async function fetchLater() {
  const [response] = await Promise.all([fetched(ASSETS.later), addStyles(ASSETS.laterStyles)]);
  // Last, because Chrome never tries again an import that has failed.
  return { sources: await response.json(), screens: await import("./later.ts") };
}

const root = document.getElementById("app") as HTMLElement;

function failed(cause: unknown) {
  return (
    <main class="loading">
      <h1>Roll Call could not start</h1>
      <p>Check your connection, and reload. Your saved games are as they were.</p>
      <p class="quiet">{String(cause)}</p>
    </main>
  );
}

async function start() {
  const python = await startPython({
    wasmUrl: new URL(ASSETS.wasm, location.href).href,
    sources: fetched(ASSETS.sources).then((response) => response.json()),
    table: fetched(ASSETS.table).then((response) => response.arrayBuffer()),
  });
  await connect(python, fetchLater);
  // A page served without HTTPS has no service worker. Settings then says that it needs a network.
  keepOffline().catch(() => undefined);
  return <App />;
}

guardPresses();
guessLook(load());
start()
  .catch(failed)
  .then((page) => {
    root.replaceChildren();
    allowTranslation(root, () => render(page, root));
  });
