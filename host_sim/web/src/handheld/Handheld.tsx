import { useEffect } from "preact/hooks";
import { tell } from "../shell/messages.ts";
import { connect, outcome, progress, stop } from "./pulling.ts";
import { serial } from "./serial.ts";

let shown = false;

/** The engine puts a command between backticks. */
const withCode = (text: string) =>
  text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part));

async function connectAndTell(): Promise<void> {
  await connect();
  const end = outcome.peek();
  if (end && !shown) tell([...end.said.slice(0, 1), end.fault].join(" ").replaceAll("`", ""));
}

function Connecting() {
  const [going, end] = [progress.value, outcome.value];
  useEffect(() => {
    shown = true;
    return () => {
      shown = false;
      outcome.value = null;
    };
  }, []);
  return (
    <>
      <p class="quiet">
        Plug it in to pull its games, set its clock, and bring its streaks and bests up to date. It
        has two ports: choose the second. If none is listed, try another cable: some only charge.
      </p>
      <button type="button" class="button" onClick={going ? stop : connectAndTell}>
        {going ? "Stop" : "Connect a handheld"}
      </button>
      {going && <progress max={100} value={going.percent} aria-label="Pulling" />}
      <div role="status" class="status">
        {going && <p>{going.doing}</p>}
        {end?.said.map((line) => (
          <p key={line}>{withCode(line)}</p>
        ))}
        {end?.fault && <p class="fault">{withCode(end.fault)}</p>}
      </div>
    </>
  );
}

function Elsewhere() {
  return (
    <>
      <p class="quiet">
        This browser can't connect to a handheld. Chrome and Edge on a computer can
        {isSecureContext ? "" : ", if the site's address begins with https"}.
      </p>
      <p class="quiet">
        To bring one game here, choose Share on its result on the handheld, and scan the QR code. If
        that doesn't open this site, paste its text under <a href="#/friends">Friends</a>.
      </p>
    </>
  );
}

export function Handheld() {
  return (
    <section class="card handheld">
      <h2>Your handheld</h2>
      {serial ? <Connecting /> : <Elsewhere />}
    </section>
  );
}
