// Where the table is on the screen. The way from the hand to the card in play is squeezed, so
// that the cards can be large. From that card on, everything is to scale.
import type { Point, Reach } from "./api.ts";

/** How steeply the camera looks down, and how far it is from the middle of its view. */
const PITCH = (46 * Math.PI) / 180;
const DISTANCE = 290;
/** From the near edge of the card in play: what it looks at, the hand, and the limits of the view. */
const [CENTRE, HAND, NEAR, FAR] = [100, -48, -60, 375];
/** The least width to show, at the card in play. */
const WIDTH = 150;

const [SIN, COS] = [Math.sin(PITCH), Math.cos(PITCH)];

export class Camera {
  /** The x of the near edge of the card in play. */
  private readonly edge: number;
  private readonly focal: number;
  private readonly middle: number;

  /** `card` has a fraction while the camera moves on. */
  constructor(
    readonly reach: Reach,
    readonly card: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.edge = reach.firstCard + card * reach.cardLength;
    const rise = (along: number) => ((along - CENTRE) * SIN) / (DISTANCE + (along - CENTRE) * COS);
    this.focal = Math.min(height / (rise(FAR) - rise(NEAR)), (width * DISTANCE) / WIDTH);
    this.middle = height + this.focal * rise(NEAR);
  }

  /** How much of a true millimetre is shown here: little at the hand, and all of it at the edge. */
  slope(x: number): number {
    return this.along(x + 0.5) - this.along(x - 0.5);
  }

  /** How far beyond the edge this x is shown. */
  along(x: number): number {
    if (x >= this.edge) return x - this.edge;
    const before = this.edge - x;
    const least = (0.6 * -HAND) / this.edge;
    const ease = (0.4 * -HAND) / (1 - least);
    return -least * before - (1 - least) * ease * (1 - Math.exp(-before / ease));
  }

  /** A true place, as it is shown. The hand is lowered, lest it hide the card. */
  place([x, y, height]: Point): Point {
    return [this.along(x), y, height * (0.1 + 0.9 * Math.min(1, x / this.edge) ** 1.5)];
  }

  /** A shown place in pixels, and the pixels to a millimetre there. */
  project([along, y, height]: Point): [x: number, y: number, scale: number] {
    const ahead = along - CENTRE;
    const scale = this.focal / (DISTANCE + ahead * COS - height * SIN);
    return [this.width / 2 + y * scale, this.middle - (ahead * SIN + height * COS) * scale, scale];
  }

  /** What part of the table a row of pixels shows. */
  alongAt(row: number): number {
    const rise = Math.min((this.middle - row) / this.focal, (0.9 * SIN) / COS);
    return CENTRE + (rise * DISTANCE) / (SIN - rise * COS);
  }

  /** From a shown place to the camera. */
  towards([along, y, height]: Point): Point {
    return [CENTRE - DISTANCE * COS - along, -y, DISTANCE * SIN - height];
  }
}
