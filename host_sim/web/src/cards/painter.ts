// Draws the table on two canvases: the cloth when the camera moves, and all else above that.
// It asks for frames only while something is moving.
import { cue } from "../sound/cue.ts";
import type { CardsGame, Flight, Lying, Point, Reach, Setting } from "./api.ts";
import { Camera } from "./camera.ts";
import { drawCloth, drawSurface } from "./cloth.ts";
import { drawCube, drawShadow } from "./cubes.ts";
import { markAim, markCards, markDie, markHidden, markKnock } from "./marks.ts";
import { IN_HAND, type Pose, Tumbling, turned } from "./tumbling.ts";

export interface Scene {
  game: CardsGame;
  reach: Reach;
  /** During a flight, as it was before. */
  lying: Lying;
  /** Null unless a die is in the hand. */
  setting: Setting | null;
  /** How far a finger has drawn the die from the hand's place, in heights of the picture. */
  pull: { x: number; y: number };
  flight: Flight | null;
  still: boolean;
  onLanded(): void;
}

const SLIDE_MS = 450;
const KNOCK_STEPS = 14;
/** The die follows a finger for up to this many millimetres, which it gives back in so many steps. */
const [PULLED, PULL_STEPS] = [12, 22];
/** A finer canvas costs frames, and looks no better. */
const FINEST = 2;

export class Painter {
  private scene: Scene | undefined;
  private frame = 0;
  private slide = { from: 0, to: 0, began: -SLIDE_MS };
  private flying: { flight: Flight; tumbling: Tumbling; began: number; step: number } | undefined;
  private readonly surface = document.createElement("canvas");
  /** What the surface and the cloth were last drawn for. */
  private drawn = { surface: "", cloth: "" };

  constructor(
    private readonly cloth: HTMLCanvasElement,
    private readonly dice: HTMLCanvasElement,
  ) {}

  show(scene: Scene): void {
    const [now, to] = [performance.now(), scene.lying.card];
    if (!this.scene || scene.still) this.slide = { from: to, to, began: -SLIDE_MS };
    else if (to !== this.slide.to) this.slide = { from: this.cardAt(now), to, began: now };
    this.scene = scene;
    this.repaint();
  }

  repaint = (): void => {
    this.frame ||= requestAnimationFrame(this.paint);
  };

  /** A phone may take a canvas's picture away while the page is hidden. */
  restore = (): void => {
    this.drawn = { surface: "", cloth: "" };
    this.repaint();
  };

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private cardAt(now: number): number {
    const { from, to, began } = this.slide;
    const part = Math.min(Math.max((now - began) / SLIDE_MS, 0), 1);
    return from + (to - from) * part * part * (3 - 2 * part);
  }

  private paint = (now: number): void => {
    this.frame = 0;
    const { scene } = this;
    const { clientWidth: width, clientHeight: height } = this.dice;
    if (!scene || !width || !height) return;
    const { game, reach, lying, setting, flight } = scene;
    const camera = new Camera(reach, this.cardAt(now), width, height);
    this.layCloth(camera, game);
    const pen = cleared(this.dice, camera);
    markCards(pen, camera, lying);
    if (setting) markAim(pen, camera, setting);
    const step = flight ? this.fly(pen, camera, scene, flight, now) : 0;
    const poses = (flight && this.flying?.tumbling.posesAt(step)) || atRest(pen, camera, scene);
    const shown = poses.map(({ at, turn }) => ({ at: camera.place(at), turn }));
    const thrown = (flight || setting) && shown.at(-1);
    if (thrown && !scene.still) {
      const pulled = PULLED * Math.max(0, 1 - step / PULL_STEPS);
      thrown.at[0] -= pulled * Math.tanh(5 * Math.min(scene.pull.y, 0));
      thrown.at[1] += pulled * Math.tanh(5 * scene.pull.x);
    }
    shown.sort((one, other) => other.at[0] - one.at[0]);
    for (const { at } of shown) drawShadow(pen, camera, at);
    for (const { at, turn } of shown) drawCube(pen, camera, at, turn, game.weight);
    if (now < this.slide.began + SLIDE_MS) this.repaint();
  };

  private layCloth(camera: Camera, game: CardsGame): void {
    const surface = [camera.width, camera.height, devicePixelRatio, game.surface].join();
    const cloth = [surface, camera.card, game.cards.length].join();
    if (surface !== this.drawn.surface)
      drawSurface(cleared(this.surface, camera), camera, game.surface);
    if (cloth !== this.drawn.cloth) {
      const pen = cleared(this.cloth, camera);
      pen.drawImage(this.surface, 0, 0, camera.width, camera.height);
      drawCloth(pen, camera, game.surface, game.cards.length);
    }
    this.drawn = { surface, cloth };
  }

  /** Returns the step that the flight has come to. */
  private fly(
    pen: CanvasRenderingContext2D,
    camera: Camera,
    scene: Scene,
    flight: Flight,
    now: number,
  ): number {
    if (this.flying?.flight !== flight) {
      const tumbling = new Tumbling(flight, scene.lying, camera);
      this.flying = { flight, tumbling, began: now, step: 0 };
    }
    const { tumbling, began, step: before } = this.flying;
    const step = tumbling.stepAt(now - began);
    this.flying.step = step;
    if (flight.knocks.some((at) => before < at && at <= step)) cue("knock");
    for (const knock of flight.knocks.filter((at) => at <= step && step < at + KNOCK_STEPS)) {
      const at = camera.place(meeting(tumbling.posesAt(knock)));
      markKnock(pen, camera, at, (step - knock) / KNOCK_STEPS);
    }
    if (now - began < tumbling.duration) this.repaint();
    else scene.onLanded();
    return step;
  }
}

function cleared(canvas: HTMLCanvasElement, camera: Camera): CanvasRenderingContext2D {
  const fine = Math.min(devicePixelRatio, FINEST);
  const [width, height] = [Math.round(camera.width * fine), Math.round(camera.height * fine)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(fine, 0, 0, fine, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

function atRest(pen: CanvasRenderingContext2D, camera: Camera, scene: Scene): Pose[] {
  const poses = scene.lying.dice.map(({ x, y, face, counts }) => {
    const at: Point = [x, y, 0];
    (counts ? markDie : markHidden)(pen, camera, camera.place(at));
    return { at, turn: turned(at, face) };
  });
  const hand: Point = [0, 0, scene.reach.handHeight];
  return scene.setting ? [...poses, { at: hand, turn: turned(hand, IN_HAND) }] : poses;
}

/** Halfway between the two dice that are nearest each other. */
function meeting(poses: Pose[]): Point {
  const pairs = poses.flatMap(({ at: [x, y] }, die) =>
    poses.slice(0, die).map(({ at: [x0, y0] }) => ({
      apart: Math.hypot(x - x0, y - y0),
      at: [(x + x0) / 2, (y + y0) / 2, 0] as Point,
    })),
  );
  return pairs.sort((one, other) => one.apart - other.apart)[0]?.at ?? [0, 0, 0];
}
