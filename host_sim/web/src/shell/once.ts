// What this browser has been told or asked once. It is no part of the saves, which can move.
type Matter = "keeping" | "installing";

const keyOf = (matter: Matter) => `rollcall.settled.${matter}`;

/** Where storage is refused there is nothing to keep or carry, so every matter is settled. */
export function isSettled(matter: Matter): boolean {
  try {
    return localStorage.getItem(keyOf(matter)) !== null;
  } catch {
    return true;
  }
}

/** Returns whether that will be remembered. */
export function settle(matter: Matter): boolean {
  try {
    localStorage.setItem(keyOf(matter), "1");
    return true;
  } catch {
    return false;
  }
}
