import type { Settings } from "../engine/api.ts";

/** In the order of the setting's numbers. */
export const THEMES = ["Automatic", "Light", "Dark"];

export function applyLook({ theme, animation }: Pick<Settings, "theme" | "animation">): void {
  const page = document.documentElement;
  page.dataset.theme = THEMES[theme]?.toLowerCase();
  page.classList.toggle("still", !animation);
}

/** Before the engine has loaded, so that the page does not flash in the wrong colours. */
export function guessLook(saves: string): void {
  applyLook({ theme: Number(/"theme": ?"(\d)"/.exec(saves)?.[1] ?? 0), animation: 1 });
}
