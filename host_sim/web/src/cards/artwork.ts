// The faces of the cards, drawn once each. The units are millimetres, from a card's centre.

type Pen = CanvasRenderingContext2D;

const SHARPNESS = 5;
export const CARD = { width: 63 * SHARPNESS, height: 88 * SHARPNESS };

const [PAPER, RED, BLACK, BLUE, GOLD, SKIN] = [
  "#fffdf5",
  "#c4262e",
  "#1b2126",
  "#27509b",
  "#eeb93a",
  "#f8dfc2",
] as const;

// Each fills a square of 20.
const SUITS = {
  heart: "M0 10C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 10",
  diamond: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11",
  spade:
    "M0-11C3-6 9.5-3 9.5 2C9.5 7.5 3 8 .8 4Q1 8 4 10.5H-4Q-1 8-.8 4C-3 8-9.5 7.5-9.5 2C-9.5-3-3-6 0-11",
  club: "M-2.8-2.2A4.7 4.7 0 1 1 2.8-2.2A4.7 4.7 0 1 1 .8 3.5Q1 8 4 10.5H-4Q-1 8-.8 3.5A4.7 4.7 0 1 1-2.8-2.2",
};
type Suit = keyof typeof SUITS;
type Shape = [fill: string, path: string];

const FACE: Shape[] = [
  [SKIN, "M-3-15h6v5l-3 3-3-3z"],
  [SKIN, "M-5.5-26h11v6.5a5.5 6.5 0 0 1-11 0z"],
  [BLACK, "M-3.2-22h1.4v.8h-1.4zM1.8-22h1.4v.8h-1.4z"],
  ["", "M-4-23.3h2.8M1.2-23.3h2.8M0-21.5l-.8 3h1.3"],
];
const robe = (outer: string, inner: string): Shape[] => [
  [outer, "M-20 0v-5q2-6 15-8h10q13 2 15 8v5z"],
  [inner, "M-9-12l5 12h8l5-12-4-1h-10z"],
  [GOLD, "M-12-11.3l3-.7 5 12h-3.2zM12-11.3l-3-.7-5 12h3.2z"],
  [PAPER, "M-7-13.5q7 4 14 0q0 7-7 8q-7-1-7-8"],
  [GOLD, "M-16-6l1.6 2-1.6 2-1.6-2zM16-6l1.6 2-1.6 2-1.6-2zM0-4.5l1.6 2-1.6 2-1.6-2z"],
];
const JACK: Shape[] = [
  ...robe(BLUE, RED),
  [GOLD, "M-7-26h14l1 9q2 3-2 3.5h-12q-4-.5-2-3.5z"],
  ...FACE,
  ["", "M-1.5-16.3h3"],
  [PAPER, "M4-30q3-6 10-4q-2 5-9 6z"],
  [RED, "M-7-26l-3-5q9-4 18-.5l-1 5.5z"],
  [BLUE, "M-7.5-27.3h15v2.3h-15z"],
  [GOLD, "M15.5-8v-17l-2-3 2.7-6 2.7 6-2 3v17z"],
];
const QUEEN: Shape[] = [
  ...robe(RED, BLUE),
  [BLUE, "M-6-27h12q4 6 5 15l-7-1h-8l-7 1q1-9 5-15"],
  [GOLD, "M-6-26h12q2.5 6 1 12h-14q-1.5-6 1-12"],
  ...FACE,
  [RED, "M-1.7-16.5q1.7-.9 3.4 0q-1.7 1.7-3.4 0"],
  [GOLD, "M-6-25.5l-2-6 4.5 2.5L0-33.5l3.5 4.5 4.5-2.5-2 6z"],
  ["", "M15.5-8q-1-6 .5-11"],
  [RED, "M14-23a2 2 0 1 1 4 0a2 2 0 1 1 0 4a2 2 0 1 1-4 0a2 2 0 1 1 0-4"],
  [GOLD, "M14.8-21a1.2 1.2 0 1 1 0 .1"],
];
const KING: Shape[] = [
  ...robe(RED, BLACK),
  [PAPER, "M-7-26h14l1.5 9q2 3-2 3.5h-13q-4-.5-2-3.5z"],
  ...FACE,
  [PAPER, "M-5.5-19.5q2 3 5.5 1.8q3.5 1.2 5.5-1.8q0 8-5.5 11q-5.5-3-5.5-11"],
  ["", "M-1.5-15.8h3M-2-14l.6 2.5M2-14l-.6 2.5M0-14v3.5"],
  [GOLD, "M-7-25l-2.5-8 4.5 3.5 1-4 2.5 3L0-34.5l1.5 4 2.5-3 1 4 4.5-3.5-2.5 8z"],
  [RED, "M-7.3-27h14.6l-.5 2h-13.6z"],
  [PAPER, "M15-13v-18l1.2-3 1.2 3v18z"],
  [GOLD, "M12.7-14h7v1.6h-2.6v4.5h-1.8v-4.5h-2.6z"],
];

/** In the row's order. A court card has a figure, and the others the rows of their pips. */
const DECK: { rank: string; suit: Suit; figure?: Shape[]; sides?: number[]; middle?: number[] }[] =
  [
    { rank: "J", suit: "club", figure: JACK },
    { rank: "Q", suit: "heart", figure: QUEEN },
    { rank: "K", suit: "diamond", figure: KING },
    { rank: "A", suit: "spade" },
    { rank: "10", suit: "heart", sides: [-27, -9, 9, 27], middle: [-18, 18] },
    { rank: "9", suit: "club", sides: [-27, -9, 9, 27], middle: [0] },
    { rank: "8", suit: "diamond", sides: [-27, 0, 27], middle: [-13.5, 13.5] },
    { rank: "7", suit: "spade", sides: [-27, 0, 27], middle: [-13.5] },
  ];

export const rankOf = (card: number) => DECK[card]?.rank ?? "";

const inkOf = (suit: Suit) => (suit === "heart" || suit === "diamond" ? RED : BLACK);

function pip(pen: Pen, suit: Suit, x: number, y: number, size: number, ink: string = inkOf(suit)) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, (y > 0 ? -size : size) / 20);
  pen.fillStyle = ink;
  pen.fill(new Path2D(SUITS[suit]));
  pen.restore();
}

function draw(pen: Pen, { rank, suit, figure, sides = [], middle = [] }: (typeof DECK)[number]) {
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, CARD.width / 2, CARD.height / 2);
  Object.assign(pen, { fillStyle: PAPER, strokeStyle: "#b9b19c", lineWidth: 0.4 });
  pen.roundRect(-31.2, -43.7, 62.4, 87.4, 3.5);
  pen.fill();
  pen.stroke();
  Object.assign(pen, { strokeStyle: BLACK, lineJoin: "round", lineCap: "round" });
  Object.assign(pen, { font: "bold 11px Georgia, serif", textAlign: "center" });
  for (let half = 0; half < 2; half++) {
    pen.fillStyle = inkOf(suit);
    pen.fillText(rank, -25.7, -32, 8.5);
    pip(pen, suit, -25.7, -25.5, 6.5);
    for (const [fill, path] of figure ?? []) {
      pen.fillStyle = fill || "transparent";
      pen.fill(new Path2D(path));
      pen.stroke(new Path2D(path));
    }
    if (figure) {
      pip(pen, suit, -14.5, -29, 8);
      pen.stroke(new Path2D("M-20 0v-36h40v36"));
    }
    pen.rotate(Math.PI);
  }
  for (const y of sides) for (const x of [-12.5, 12.5]) pip(pen, suit, x, y, 12);
  for (const y of middle) pip(pen, suit, 0, y, 12);
  if (figure || sides.length) return;
  pip(pen, suit, 0, 0, 36);
  pip(pen, suit, 0, -1, 22, PAPER);
  pip(pen, suit, 0, -1, 18);
}

const pictures: HTMLCanvasElement[] = [];

export function pictureOf(card: number): HTMLCanvasElement {
  if (!pictures[card]) {
    pictures[card] = Object.assign(document.createElement("canvas"), CARD);
    const pen = pictures[card].getContext("2d");
    if (pen && DECK[card]) draw(pen, DECK[card]);
  }
  return pictures[card];
}
