// The one guard against a second press that was not meant: the other half of a double click or a
// double tap, a key struck twice, or a key held down. It would land on whatever the first press
// brought up, before anyone had seen that, so it is dropped before any control hears of it.

/** A second press is meant if it comes this long after the first has been acted on. */
export const PAUSE_MS = 500;
/** It is also meant if it is this many pixels away. */
const REACH = { mouse: 10, finger: 40 };

const CONTROLS = "a, button, dialog, input, label, summary, textarea";
const FIELDS = "input[type=text], textarea";
/**
 * Controls that stay where they are and bring nothing up, so that any press may follow at once:
 * dice, the scorepad's faces, a line that waits for its second tap, ticks, and fields.
 */
const LIGHT = `[data-light], [aria-pressed], .key, .chosen button, summary, ${FIELDS},
  [type=checkbox], [type=radio]`;

interface Press {
  /** The key's name, or where the pointer was. */
  by: string | { x: number; y: number };
  on: Element | null;
  at: number;
}

let last: Press | null = null;
let pointer: keyof typeof REACH = "mouse";
/** Whether the press that is down is being dropped. */
let dropping = false;

const targetOf = (event: Event) => (event.target instanceof Element ? event.target : null);

/** Text that is still there is light too, so that a double click selects a word. */
function isLight(element: Element | null): boolean {
  const control = element?.closest(CONTROLS);
  return Boolean(element?.isConnected && (!control || control.matches(LIGHT)));
}

function note(by: Press["by"], on: Element | null, at: number): void {
  const press = { by, on, at };
  last = press;
  setTimeout(() => (press.at = performance.now())); // a slow device shows its answer late
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSecondClick(event: MouseEvent): boolean {
  if (!last || typeof last.by === "string" || isLight(last.on)) return false;
  // The system knows how slowly this mouse's owner double-clicks. An iPhone counts no taps.
  if (pointer === "mouse" && event.detail === 2) return true;
  const distance = Math.hypot(event.screenX - last.by.x, event.screenY - last.by.y);
  return distance <= REACH[pointer] && event.timeStamp - last.at < PAUSE_MS;
}

function onPointerDown(event: PointerEvent): void {
  pointer = event.pointerType === "mouse" ? "mouse" : "finger";
  if (isSecondClick(event)) event.stopImmediatePropagation(); // it may yet be a scroll
}

/** A tap sends this too. Dropping it leaves the focus where the first press put it. */
function onMouseDown(event: MouseEvent): void {
  dropping = event.button === 0 && isSecondClick(event);
  if (dropping) drop(event);
}

function onClick(event: MouseEvent): void {
  if (event.detail === 0) return; // a key made it
  const target = targetOf(event);
  const on = target?.closest(CONTROLS) ?? target;
  if (dropping) drop(event);
  else note({ x: event.screenX, y: event.screenY }, on, event.timeStamp);
  dropping = false;
}

/** Whether a key does something, rather than typing, scrolling or moving the focus. */
function acts(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  if (event.key === "Enter" || event.key === "Escape") return true;
  if (target?.matches(FIELDS)) return false;
  return event.key.length === 1 || event.key === "Backspace";
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, code, timeStamp } = event;
  if (!acts(event)) {
    last = null;
    return;
  }
  const target = targetOf(event);
  const presses = key === "Enter" || key === " ";
  if (key === " " && !target?.closest("button, input, summary")) return; // it scrolls
  if (event.repeat) {
    drop(event);
    return;
  }
  // A digit stands for a die or a face.
  const light = /^\d$/.test(key) || code.startsWith("Digit") || isLight(last?.on ?? null);
  dropping = last?.by === key && !light && timeStamp - last.at < PAUSE_MS;
  if (dropping) drop(event);
  else note(key, presses && !target?.matches(FIELDS) ? target : null, timeStamp);
}

/** Space presses a button as it comes up. */
function onKeyUp(event: KeyboardEvent): void {
  if (dropping) drop(event);
  dropping = false;
}

export function guardPresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
}
