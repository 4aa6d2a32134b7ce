// From the engine's path of a throw to where each die is, and how it is turned, at any moment.
// The engine knows only places and the faces that end on top, so the turning is worked back from those.
import type { Flight, Lying, Point } from "./api.ts";
import type { Camera } from "./camera.ts";

export interface Pose {
  at: Point;
  turn: DOMMatrix;
}

/** The turns about x and y, in degrees, that bring each face to the top. See NORMALS in cubes.ts. */
const UPPERMOST = [
  [0, 0],
  [0, 0],
  [90, 0],
  [0, -90],
  [0, 90],
  [-90, 0],
  [180, 0],
] as const;
export const IN_HAND = 5;
const STEP_MS = 1000 / 120;
/** How many times as long as in life a step is shown for: at the hand, and among the cards. */
const [QUICKEST, SLOWEST] = [0.5, 2.8];
/** A die turns over once in about this many millimetres, as they are shown. */
const ONE_TURN = 60;

const mix = (from: number, to: number, part: number) => from + (to - from) * part;

/** `part` of the way from one face to another. Its heading goes by its place, so a reload keeps it. */
export function turned([x, y]: Point, from: number, to = from, part = 0): DOMMatrix {
  const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = [UPPERMOST[from], UPPERMOST[to]];
  return new DOMMatrix()
    .rotate(0, 0, 20 + 1.3 * x + 2 * y)
    .rotate(mix(x1, x2, part), mix(y1, y2, part), 0);
}

function between<T extends number[]>(list: T[], step: number): T {
  const at = (index: number) => list[Math.max(0, Math.min(index, list.length - 1))] as T;
  const [from, to] = [at(Math.floor(step)), at(Math.ceil(step))];
  return from.map((value, axis) => mix(value, to[axis] ?? value, step % 1)) as T;
}

/** One die's pose at any step. */
function track(path: Point[], from: number, to: number, camera: Camera): (step: number) => Pose {
  // The engine gives whole millimetres, which would judder as a die slows.
  const places = path.map((at, step): Point => {
    const [before = at, after] = [path[step - 1], path[step + 1]];
    if (!step || !after) return at;
    return [(before[0] + at[0] + after[0]) / 3, (before[1] + at[1] + after[1]) / 3, at[2]];
  });
  let length = 0;
  const gone = places.map(([x, y], step): [number] => {
    const [x0, y0] = places[step - 1] ?? [x, y];
    return [(length += Math.hypot(camera.along(x) - camera.along(x0), y - y0))];
  });
  const [[x0, y0], [x1, y1]] = [between(places, 0), between(places, places.length)];
  const tipped = from !== to || path.some(([, , height]) => height);
  const turns = tipped ? Math.max(from === to ? 1 : 0, Math.round(length / ONE_TURN)) : 0;
  return (step) => {
    const at = between(places, step);
    const part = length ? between(gone, step)[0] / length : step / places.length;
    const rolled = new DOMMatrix().rotateAxisAngle(y0 - y1, x1 - x0, 0, 360 * turns * part);
    return { at, turn: rolled.multiply(turned(at, from, to, part)) };
  };
}

export class Tumbling {
  private readonly tracks: ((step: number) => Pose)[];
  /** When each step is shown, in milliseconds. */
  private readonly times: number[];

  constructor({ paths, landed }: Flight, before: Lying, camera: Camera) {
    this.tracks = paths.map((path, die) =>
      track(path, before.dice[die]?.face ?? IN_HAND, landed.dice[die]?.face ?? IN_HAND, camera),
    );
    let [time, slope] = [0, 0];
    this.times = (paths.at(-1) ?? []).map(([x]) => {
      slope = Math.max(slope, camera.slope(x));
      return (time += STEP_MS * mix(QUICKEST, SLOWEST, slope));
    });
  }

  get duration(): number {
    return this.times.at(-1) ?? 0;
  }

  /** With a fraction. */
  stepAt(time: number): number {
    const next = this.times.findIndex((each) => each > time);
    if (next <= 0) return next ? this.times.length - 1 : 0;
    const [from = 0, to = 1] = this.times.slice(next - 1);
    return next - 1 + (time - from) / (to - from);
  }

  posesAt(step: number): Pose[] {
    return this.tracks.map((track) => track(step));
  }
}
