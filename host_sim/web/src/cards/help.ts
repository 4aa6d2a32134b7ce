import type { Section } from "../engine/api.ts";

export const CONTROLS: Section[] = [
  [
    "Throwing",
    "Flick the die up the table: a longer or faster flick goes further. Or drag until the ring " +
      "is where you want it and let go, or set the sliders and press Throw. A throw that you " +
      "place like that strays a little, as a hand would.",
  ],
  [
    "Table",
    "Table is the referee for real dice. After each throw, choose the card and press the face, " +
      "or press Miss. If the throw knocked another die, enter the throw first, and then press Moved.",
  ],
];

export const KEYS = [
  ["← →", "Aim"],
  ["↑ ↓", "Stronger or weaker"],
  ["N", "The strength for the next card"],
  ["R", "Throw, or skip the die's flight"],
  ["T", "Take the score"],
  ["1–6", "In Table, enter a face on the chosen card"],
  ["X", "In Table, a miss"],
  ["K", "In Table, a die that was knocked"],
  ["U", "In Table, undo"],
  ["D", "Have a screen reader say where the game stands"],
  ["M", "Menu"],
];
