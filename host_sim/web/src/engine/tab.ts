// A tab stays with its player through a reload, whoever has been chosen in another since.
const KEY = "rollcall.player";

/** 0 in a new tab, and in a browser that stores nothing. */
export function tabsPlayer(): number {
  try {
    return Number.parseInt(sessionStorage.getItem(KEY) ?? "", 10) || 0;
  } catch {
    return 0;
  }
}

export function keepTabsPlayer(id: number): void {
  try {
    if (id !== tabsPlayer()) sessionStorage.setItem(KEY, String(id));
  } catch {}
}
