// From a stroke of a finger or a mouse to a throw's aim and strength.
import type { Reach, Setting } from "./api.ts";

export interface Sample {
  x: number;
  y: number;
  time: number;
}

/** In heights of the table's picture: the stroke that reaches the card in play, and one step more. */
const [TO_THE_CARD, A_STEP] = [0.3, 0.04];
/** A shorter stroke throws nothing, so that one can be taken back. */
const SHORTEST = 0.07;
/** Steps of aim, for a stroke that goes as far sideways as forwards. */
const TURNING = 26;
/** A stroke that ends at this many heights a second is a flick. */
const FLICK = 1;
/** Its speed is taken over the first of these, and carries it on for the second. */
const [LATELY_MS, CARRY_MS] = [80, 45];

const within = (value: number, most: number) => Math.min(Math.max(Math.round(value), 0), most);

export const limited = ({ aim, strength }: Setting, reach: Reach): Setting => ({
  aim: within(aim, reach.aims.length - 1),
  strength: within(strength, reach.strengths.length - 1),
});

/** The samples are in heights of the picture. With `ended`, the last is where it was let go. */
export function settingOf(
  stroke: Sample[],
  ended: boolean,
  reach: Reach,
  card: number,
): (Setting & { flicked: boolean }) | null {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || first.y - last.y < SHORTEST) return null;
  const earlier = stroke.findLast(({ time }) => time <= last.time - LATELY_MS) ?? first;
  const speed = (earlier.y - last.y) / Math.max(last.time - earlier.time, 1);
  const flicked = ended && speed * 1000 >= FLICK;
  const forwards = first.y - last.y;
  const length = forwards + (flicked ? speed * CARRY_MS : 0);
  const aim = reach.straight + (TURNING * (last.x - first.x)) / Math.max(forwards, TO_THE_CARD / 2);
  const strength = (reach.forCard[card] ?? 0) + (length - TO_THE_CARD) / A_STEP;
  return { ...limited({ aim, strength }, reach), flicked };
}
