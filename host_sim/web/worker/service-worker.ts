// Keeps one whole version of the site, so that a page never mixes the files of two.
import { mended } from "../src/shell/mending.ts";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

// Copies of the site in other folders of this host have caches of their own.
const family = `rollcall ${self.registration.scope} `;
const name = family + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(name);
  // What is in assets/ is named by its content, so the browser's own copy is sure to be right.
  const fresh = (file: string) => (file.startsWith("assets/") ? "force-cache" : "no-cache");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: fresh(file) })));
}

async function activate(): Promise<void> {
  for (const other of await caches.keys()) {
    if (other.startsWith(family) && other !== name) await caches.delete(other);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const meant = request.mode === "navigate" && mended(request.url);
  if (meant) return Response.redirect(meant);
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: name, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
