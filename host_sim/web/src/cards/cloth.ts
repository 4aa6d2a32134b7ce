// Draws what lies still: the surface, and the row of cards.
import { CARD, pictureOf } from "./artwork.ts";
import type { Camera } from "./camera.ts";

type Pen = CanvasRenderingContext2D;

const COLOURS: Record<string, string> = { wood: "#9a6238", felt: "#17745c", tile: "#6f8c9b" };
const PLANK = 105;
const WIDE = 900;

/** A strip of the table, in shown millimetres. */
function patch(pen: Pen, camera: Camera, near: number, far: number, left: number, right: number) {
  pen.beginPath();
  for (const [along, y] of [
    [near, left],
    [far, left],
    [far, right],
    [near, right],
  ] as const) {
    const [across, down] = camera.project([along, y, 0]);
    pen.lineTo(across, down);
  }
  pen.closePath();
}

/** From 0 to 1, and the same each time. */
const noise = (seed: number) => Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;

/** All that runs along the table, and so looks the same wherever the camera has slid to. */
export function drawSurface(pen: Pen, camera: Camera, surface: string): void {
  const { width, height, reach } = camera;
  const [near, far] = [camera.alongAt(height), camera.alongAt(0)];
  const fill = (colour: string, ...strip: [number, number, number, number]) => {
    pen.fillStyle = colour;
    patch(pen, camera, ...strip);
    pen.fill();
  };
  pen.fillStyle = COLOURS[surface] ?? "";
  pen.fillRect(0, 0, width, height);
  if (surface === "wood") {
    for (let y = -6.5 * PLANK; y < 6 * PLANK; y += PLANK) {
      fill(`rgb(255 200 130 / ${noise(y) * 0.13})`, near, far, y, y + PLANK);
      fill("#35190899", near, far, y - 0.5, y + 0.5);
      for (let grain = y + 3; grain < y + PLANK; grain += 5 + 9 * noise(grain)) {
        fill("#4a240c1a", near, far, grain, grain + 0.4 + 2 * noise(grain + 1));
      }
    }
  } else if (surface === "tile") {
    const size = reach.tileSize;
    for (let y = -8.5 * size; y < 9 * size; y += size) fill("#d5dcd9b0", near, far, y - 1, y + 1);
  }
  const [x, y] = camera.project([reach.cardLength / 2, 0, 0]);
  const lamp = pen.createRadialGradient(x, y, 0, x, y, 0.75 * Math.max(width, height));
  lamp.addColorStop(0, "#fff2d024");
  lamp.addColorStop(0.4, "#0000000a");
  lamp.addColorStop(1, "#000000a0");
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, width, height);
}

function drawGapsAcross(pen: Pen, camera: Camera): void {
  const size = camera.reach.tileSize;
  pen.fillStyle = "#d5dcd980";
  for (let x = size; camera.along(x) < camera.alongAt(0); x += size) {
    patch(pen, camera, camera.along(x - 1), camera.along(x + 1), -WIDE, WIDE);
    if (camera.slope(x) > 0.2) pen.fill(); // or they would crowd together
  }
}

/** A canvas has no perspective, but each row of pixels is one row of the picture, scaled. */
function drawCard(pen: Pen, camera: Camera, card: number): void {
  const { firstCard, cardLength, cardWidth } = camera.reach;
  const near = camera.along(firstCard + card * cardLength);
  const [far, half] = [near + cardLength, cardWidth / 2];
  pen.fillStyle = "#00000030";
  patch(pen, camera, near - 1, far - 2, 0.4 - half, half + 0.8);
  pen.fill();
  const step = 1 / pen.getTransform().a;
  const top = Math.max(camera.project([far, 0, 0])[1], 0);
  const bottom = camera.project([near, 0, 0])[1];
  const rowAt = (row: number) => ((far - camera.alongAt(row)) / cardLength) * CARD.height;
  const picture = pictureOf(card);
  for (let row = Math.round(top / step) * step; row < bottom - step / 2; row += step) {
    const [left, , scale] = camera.project([camera.alongAt(row), -half, 0]);
    const [from, to] = [rowAt(row), rowAt(row + step)];
    pen.drawImage(picture, 0, from, CARD.width, to - from, left, row, cardWidth * scale, step);
  }
}

/** Cards that have been passed lie in the squeezed part, so they overlap. */
export function drawCloth(pen: Pen, camera: Camera, surface: string, cards: number): void {
  if (surface === "tile") drawGapsAcross(pen, camera);
  for (let card = 0; card < cards; card++) {
    drawCard(pen, camera, card);
    if (card >= camera.card) continue;
    const { firstCard, cardLength, cardWidth } = camera.reach;
    const near = camera.along(firstCard + card * cardLength);
    pen.fillStyle = `rgb(20 12 4 / ${0.4 * Math.min(1, camera.card - card)})`;
    patch(pen, camera, near, near + cardLength, -cardWidth / 2, cardWidth / 2);
    pen.fill();
  }
}
