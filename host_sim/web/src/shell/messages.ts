import { signal } from "@preact/signals";

/** The count lets the same words be said twice running. */
export const spoken = signal({ words: "", count: 0 });
export const told = signal("");

/** For a screen reader alone. */
export function say(words: string): void {
  spoken.value = { words, count: spoken.peek().count + 1 };
}

/** For everyone. It stays until the next press. */
export function tell(words: string): void {
  told.value = words;
}
