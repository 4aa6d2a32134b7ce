import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Setting } from "./api.ts";
import { type Sample, settingOf } from "./flick.ts";
import { Painter, type Scene } from "./painter.ts";

interface Props extends Omit<Scene, "pull"> {
  /** Any touch. It cuts short whatever is being shown. */
  onTouch(): void;
  onThrow(setting: Setting & { flicked: boolean }): void;
}

const AT_REST = { x: 0, y: 0 };

/** The table in perspective, on which a stroke throws the die. */
export function Stage({ onTouch, onThrow, ...scene }: Props) {
  const [cloth, dice] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const painter = useRef<Painter | null>(null);
  const stroke = useRef<Sample[] | null>(null);
  const [pointed, setPointed] = useState<{ setting: Setting | null } | null>(null);
  const pull = useRef(AT_REST);
  const { game, reach, setting } = scene;
  if (!stroke.current && !scene.flight) pull.current = AT_REST;

  useLayoutEffect(() => {
    if (!cloth.current || !dice.current) return;
    const made = new Painter(cloth.current, dice.current);
    const sizes = new ResizeObserver(made.repaint);
    sizes.observe(dice.current);
    document.addEventListener("visibilitychange", made.restore);
    painter.current = made;
    return () => {
      sizes.disconnect();
      document.removeEventListener("visibilitychange", made.restore);
      made.stop();
    };
  }, []);
  useLayoutEffect(() =>
    painter.current?.show({
      ...scene,
      pull: pull.current,
      setting: setting && (pointed?.setting ?? setting),
    }),
  );

  const follow = (event: PointerEvent, ended = false) => {
    const height = dice.current?.clientHeight;
    if (!stroke.current || !event.isPrimary || !height) return null;
    const { clientX, clientY, timeStamp: time } = event;
    const sample = { x: clientX / height, y: clientY / height, time };
    const [first = sample] = stroke.current;
    stroke.current.push(sample);
    pull.current = { x: sample.x - first.x, y: sample.y - first.y };
    return settingOf(stroke.current, ended, reach, game.lying.card);
  };
  const forget = () => {
    stroke.current = null;
    setPointed(null);
  };
  const begin = (event: PointerEvent) => {
    if (!event.isPrimary || event.button) return;
    // A stroke that skips a flight throws nothing, since its player has not seen the landing.
    stroke.current = scene.flight || game.over ? null : [];
    dice.current?.setPointerCapture(event.pointerId);
    follow(event);
    onTouch();
  };
  const end = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const thrown = follow(event, true);
    forget();
    if (thrown) onThrow(thrown);
  };

  return (
    <div
      class="stage"
      role="img"
      aria-label={game.position}
      data-flying={Boolean(scene.flight)}
      onPointerDown={begin}
      onPointerMove={(event) =>
        stroke.current && event.isPrimary && setPointed({ setting: follow(event) })
      }
      onPointerUp={end}
      onPointerCancel={forget}
    >
      <canvas ref={cloth} />
      <canvas ref={dice} />
    </div>
  );
}
