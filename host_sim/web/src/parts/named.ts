/** Puts the player's name first, where there is one to give. */
export const named = (player: string, words: string) => (player ? `${player} · ${words}` : words);
