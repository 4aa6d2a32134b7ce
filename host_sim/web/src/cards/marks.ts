// Draws what is not really on the table: the card in play, its score, and where a throw is aimed.
import type { Lying, Point, Setting } from "./api.ts";
import type { Camera } from "./camera.ts";
import { circle } from "./cubes.ts";

type Pen = CanvasRenderingContext2D;

const [GOLD, INK, PAPER] = ["#ffc845", "#2b2103", "#fffdf5"] as const;

/** A light line with a dark edge shows on a card and on any surface. */
function outline(pen: Pen, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: "#1c140599", lineWidth: width + 2, lineJoin: "round" });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
}

function tag(pen: Pen, x: number, y: number, words: string, colour: string): void {
  Object.assign(pen, { font: "600 19px Outfit, sans-serif", textAlign: "center" });
  const width = Math.max(32, pen.measureText(words).width + 18);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 16, width, 32, 16);
  pen.fillStyle = colour;
  pen.fill();
  pen.fillStyle = INK;
  pen.fillText(words, x, y + 7);
}

export function markCards(pen: Pen, camera: Camera, { card, score, headStart }: Lying): void {
  const { firstCard, cardLength, cardWidth } = camera.reach;
  const [near, half] = [camera.along(firstCard + card * cardLength), cardWidth / 2];
  const corner = (along: number, y: number) => {
    const [across, down] = camera.project([near + along, y, 0]);
    return [across, down] as const;
  };
  for (const side of [-half - 3.5, half + 3.5]) {
    pen.beginPath();
    pen.moveTo(...corner(1, side));
    pen.lineTo(...corner(cardLength - 1, side));
    pen.lineCap = "round";
    outline(pen, GOLD, 4);
  }
  const beside = (along: number, words: string, colour: string) => {
    const [x, y] = corner(along, -half - 4);
    tag(pen, x - 30, y, words, colour);
  };
  if (score) beside(cardLength / 2, `${score}`, GOLD);
  if (headStart) beside(1.5 * cardLength, `+${headStart}`, PAPER);
}

/** Under a die that counts. */
export function markDie(pen: Pen, camera: Camera, at: Point): void {
  circle(pen, camera, at, camera.reach.dieSize * 0.95);
  pen.fillStyle = "#ffc845b0";
  pen.fill();
}

/** An arrow at the edge, for a die that has stopped out of view. */
export function markHidden(pen: Pen, camera: Camera, at: Point): void {
  const [x, y] = camera.project(at);
  if (x > 0 && x < camera.width && y > 0) return;
  pen.save();
  pen.translate(Math.min(Math.max(x, 14), camera.width - 14), Math.max(y, 14));
  pen.rotate(y <= 0 ? -Math.PI / 2 : x <= 0 ? Math.PI : 0);
  pen.fillStyle = PAPER;
  pen.fill(new Path2D("M8 0L-5-8V8z"));
  pen.restore();
}

/** Where a setting sends a die on average, and the way there. */
export function markAim(pen: Pen, camera: Camera, { aim, strength }: Setting): void {
  const { strengths, straight, aimSlope, dieSize } = camera.reach;
  const x = strengths[strength]?.reach ?? 0;
  const target = camera.place([x, (x * (aim - straight)) / aimSlope, 0]);
  const [hand, radius] = [camera.along(0) + dieSize, dieSize * 0.8];
  for (let along = hand + 6; along < target[0] - radius - 3; along += 11) {
    circle(pen, camera, [along, (target[1] * (along - hand)) / (target[0] - hand), 0], 0.5);
    outline(pen, PAPER, 2.5);
  }
  circle(pen, camera, target, radius);
  pen.fillStyle = "#ffffff59";
  pen.fill();
  outline(pen, "#39e0ff", 2.5);
}

/** It spreads and fades as `age` goes from 0 to 1. */
export function markKnock(pen: Pen, camera: Camera, at: Point, age: number): void {
  circle(pen, camera, at, camera.reach.dieSize * (0.6 + 1.2 * age));
  pen.globalAlpha = 1 - age;
  outline(pen, PAPER, 3);
  pen.globalAlpha = 1;
}
