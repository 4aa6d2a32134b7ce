// Offline play, installing, and new versions of the site.
import { signal } from "@preact/signals";

/** A new version that has been fetched whole. It takes over when asked, or once every tab closes. */
export const waiting = signal<ServiceWorker | null>(null);
export const offline = signal(false);
export const installer = signal<{ prompt(): Promise<unknown> } | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer.value = event as unknown as { prompt(): Promise<unknown> };
});

export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const look = () => {
    waiting.value = registration.active ? registration.waiting : null;
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined); // offline, most likely
  });
  await navigator.serviceWorker.ready;
  offline.value = true;
}

export function update(): void {
  const worker = waiting.value;
  if (worker?.state !== "installed") {
    location.reload(); // another tab has let it take over
    return;
  }
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("take over");
}
