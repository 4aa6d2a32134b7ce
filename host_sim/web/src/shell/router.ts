// A screen's address is #/NAME/ARGUMENT, so that any static host serves it from any folder.
// Anything else after the # is a shared game.
import { signal } from "@preact/signals";

export const address = signal(location.hash.slice(1));

addEventListener("hashchange", () => {
  address.value = location.hash.slice(1);
});

/** With `instead`, Back skips the screen that is being left. */
export function go(path: string, instead = false): void {
  if (instead) location.replace(`#${path}`);
  else location.hash = path;
  address.value = location.hash.slice(1);
}

/** Where this copy of the site is, for links. */
export const site = () => location.origin + location.pathname.replace(/index\.html$/, "");
