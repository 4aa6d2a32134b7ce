import { attemptLater } from "../engine/engine.ts";

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function exportGames(kind: "json" | "csv"): Promise<void> {
  const file = await attemptLater("export_games", { kind });
  if (file) download(file.name, file.text, kind === "json" ? "application/json" : "text/csv");
}

export async function backUp(): Promise<void> {
  const file = await attemptLater("back_up", {});
  if (file) download(file.name, file.text, "application/json");
}

/** Windows' Notepad and spreadsheets may have saved it as UTF-16, which begins with a mark. */
export async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
