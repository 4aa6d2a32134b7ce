import { SAVES } from "./player.ts";

/** Ann's saves with other values, written so that the page sees at once that they are current. */
export function savesWith(values: Record<string, string>): string {
  const saves = JSON.parse(SAVES);
  const text = JSON.stringify({ ...saves, values: { ...saves.values, ...values } });
  return text.replace('"version":', '"version": ');
}
