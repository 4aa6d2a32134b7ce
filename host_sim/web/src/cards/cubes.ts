// Draws a die in any pose, with its shadow.
import { PIPS } from "../parts/Dice.tsx";
import type { Point } from "./api.ts";
import type { Camera } from "./camera.ts";

type Pen = CanvasRenderingContext2D;

/** Of the faces 1 to 6. */
const NORMALS: Point[] = [
  [0, 0, 1],
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, -1, 0],
  [0, 0, -1],
];
const LIGHT: Point = [-0.35, -0.35, 0.87];
/** Hue and saturation, the lightness in shade and in full light, and the pips. */
const PAINTS = {
  plastic: { tint: "356 78%", shade: 25, lit: 52, pips: "#fff" },
  metal: { tint: "212 14%", shade: 36, lit: 92, pips: "#14191d" },
};

const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const plus = (a: Point, b: Point, times = 1) => a.map((it, n) => it + (b[n] ?? 0) * times) as Point;

/** A circle that lies on the table. */
export function circle(pen: Pen, camera: Camera, [along, y]: Point, radius: number): void {
  const [across, down, scale] = camera.project([along, y, 0]);
  const deep =
    camera.project([along - radius, y, 0])[1] - camera.project([along + radius, y, 0])[1];
  pen.beginPath();
  pen.ellipse(across, down, radius * scale, Math.abs(deep) / 2, 0, 0, 2 * Math.PI);
}

/** `at` is a shown place, as in drawCube(). */
export function drawShadow(pen: Pen, camera: Camera, [along, y, height]: Point): void {
  pen.fillStyle = `rgb(0 0 0 / ${0.13 / (1 + height / 25)})`;
  for (const size of [0.62, 0.72, 0.82]) {
    const radius = camera.reach.dieSize * size + height / 12;
    circle(pen, camera, [along + height / 5, y + 1.5 + height / 5, 0], radius);
    pen.fill();
  }
}

export function drawCube(pen: Pen, camera: Camera, at: Point, turn: DOMMatrix, weight: string) {
  const { tint, shade, lit, pips } = PAINTS[weight === "metal" ? weight : "plastic"];
  const half = camera.reach.dieSize / 2;
  const spun = ([x, y, z]: Point): Point => {
    const point = turn.transformPoint({ x, y, z });
    return [point.x, point.y, point.z];
  };
  // It stands on its lowest corner.
  const lift = Math.abs(turn.m13) + Math.abs(turn.m23) + Math.abs(turn.m33);
  const centre = plus(at, [0, 0, half * lift]);
  const faces = NORMALS.map(([x, y, z], index) => ({
    face: index + 1,
    normal: spun([x, y, z]),
    u: spun([y, z, x]),
    v: spun([z, x, y]),
  })).filter(({ normal }) => dot(normal, camera.towards(centre)) > 0);
  const scale = camera.project(centre)[2];
  /** Draws on a face, which runs from -1 to 1 each way. */
  const on = ({ normal, u, v }: (typeof faces)[number], out: number, trace: () => void) => {
    const middle = plus(centre, normal, half * out);
    const [x, y] = camera.project(middle);
    const edge = (way: Point) => {
      const [x1, y1] = camera.project(plus(middle, way, half));
      const [x0, y0] = camera.project(plus(middle, way, -half));
      return [(x1 - x0) / 2, (y1 - y0) / 2] as const;
    };
    pen.save();
    pen.transform(...edge(u), ...edge(v), x, y);
    pen.beginPath();
    trace();
    pen.restore();
  };
  // A smaller cube with a thick, round outline is the body. The faces lie on that.
  pen.fillStyle = pen.strokeStyle = `hsl(${tint} ${shade + 3}%)`;
  Object.assign(pen, { lineWidth: 0.58 * half * scale, lineJoin: "round" });
  for (const face of faces) {
    on(face, 0.78, () => pen.rect(-0.78, -0.78, 1.56, 1.56));
    pen.fill();
    pen.stroke();
  }
  for (const face of faces) {
    const light = Math.max(0, dot(face.normal, LIGHT));
    on(face, 1, () => pen.roundRect(-0.9, -0.9, 1.8, 1.8, 0.3));
    pen.fillStyle = `hsl(${tint} ${shade + (lit - shade) * light}%)`;
    pen.fill();
    on(face, 1, () => {
      for (const pip of PIPS[face.face] ?? []) {
        const [x, y] = [0.5 * ((pip % 3) - 1), 0.5 * (Math.floor(pip / 3) - 1)];
        pen.moveTo(x, y);
        pen.arc(x, y, 0.2, 0, 2 * Math.PI);
      }
    });
    // The top face is the one to be read.
    pen.globalAlpha = 0.4 + 0.6 * Math.max(0, face.normal[2]);
    pen.fillStyle = pips;
    pen.fill();
    pen.globalAlpha = 1;
  }
}
