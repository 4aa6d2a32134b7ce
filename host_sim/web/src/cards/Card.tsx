import { useLayoutEffect, useRef } from "preact/hooks";
import { CARD, pictureOf } from "./artwork.ts";

/** A picture only. The Jack is card 0. */
export function Card({ card }: { card: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(pictureOf(card), 0, 0), [card]);
  return <canvas ref={canvas} class="playing-card" width={CARD.width} height={CARD.height} />;
}
