// The saves are one text under one key, so a write is whole or not made. Python reads the text.
import { signal } from "@preact/signals";

export const KEY = "rollcall.saves";

/** Why moves are not being saved. They are then kept until the page closes. */
export type Trouble = "" | "refused" | "full" | "damaged" | "newer" | "overtaken";
export const trouble = signal<Trouble>("");

/** What storage held when this page last read or wrote it. */
let known = "";
/** What this page holds, if storage does not. */
let unsaved: string | null = null;

function read(): string | null {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return null;
  }
}

export function load(): string {
  const text = read();
  if (text === null) trouble.value = "refused";
  known = text ?? "";
  return known;
}

export const mayBeOlder = (text: string) => text !== "" && !/^.{0,60}"version": 2,/.test(text);
export const peek = () => read() ?? "";
export const current = () => unsaved ?? known;
export const stored = () => known;
export const hasUnsaved = () => unsaved !== null;

/** Whether another tab has saved, and this one has nothing to lose by taking that up. */
export function isBehind(): boolean {
  const text = read();
  if (text === null || text === known) return false;
  if (unsaved !== null) trouble.value = "overtaken";
  return unsaved === null;
}

/** Never writes over what could not be read, or what another tab wrote meanwhile. */
export function save(text: string): void {
  unsaved = text;
  if (["damaged", "newer", "overtaken"].includes(trouble.peek())) return;
  try {
    localStorage.setItem(KEY, text);
    known = text;
    unsaved = null;
    trouble.value = "";
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    trouble.value = full ? "full" : "refused";
  }
}

/** Keeps damaged saves under another key, and saves what this page holds in their place. */
export function setAside(): boolean {
  try {
    localStorage.setItem(`${KEY}.damaged.${Date.now()}`, known);
    localStorage.removeItem(KEY);
  } catch {
    return false;
  }
  known = "";
  trouble.value = "";
  if (unsaved !== null) save(unsaved);
  return true;
}
