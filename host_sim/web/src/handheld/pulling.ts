// Works the port for the engine's pull. It goes on if the player leaves Settings.
import { signal } from "@preact/signals";
import { ask, explain } from "../engine/engine.ts";
import { trouble } from "../engine/saves.ts";
import { askOnceToKeep } from "../shell/keeping.ts";
import { Cable, type SerialPort, serial } from "./serial.ts";

interface Given {
  /** In hex. */
  arrived: string;
  cut: "" | "lost" | "stopped";
  seconds: number;
  /** The local date and time. */
  clock: number[];
  saving: boolean;
}

interface Progress {
  doing: string;
  percent: number;
}

export interface Outcome {
  said: string[];
  fault: string;
}

declare module "../engine/api.ts" {
  interface Requests {
    begin_pull: [Record<string, never>, null];
    /** `write` is in hex, or null to listen. */
    step_pull: [Given, (Progress & { write: string | null }) | Outcome];
  }
}

const SLICE_MS = 30;
const BUSY =
  "That port is busy, or can't be opened. Close any program or tab that has it open (Mu, Thonny, " +
  "a terminal), and connect again. On Linux, you may have to join the group `dialout`.";
const BLOCKED = "This browser does not let the site use serial ports. See its site settings.";
const AFTER_A_CUT = "The handheld still has its games. Check the cable, and connect again.";

export const progress = signal<Progress | null>(null);
export const outcome = signal<Outcome | null>(null);
let connecting = false;
let stopped = false;

const failure = (fault: string): Outcome => ({ said: [], fault });
const toHex = (bytes: number[]) => bytes.map((it) => it.toString(16).padStart(2, "0")).join("");
const fromHex = (hex: string) => Uint8Array.from(hex.match(/../g) ?? [], (it) => parseInt(it, 16));

function clock(): number[] {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return [...date, now.getHours(), now.getMinutes(), now.getSeconds()];
}

/** Lets the page draw. A hidden tab's timers are slowed to one a second, and messages are not. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function pull(cable: Cable): Promise<Outcome> {
  ask("begin_pull", {});
  let arrived: number[] = [];
  let breathed = performance.now();
  for (;;) {
    const cut = stopped ? "stopped" : cable.lost && !arrived.length ? "lost" : "";
    const step = ask("step_pull", {
      arrived: toHex(arrived),
      cut,
      seconds: performance.now() / 1000,
      clock: clock(),
      saving: !trouble.peek(),
    });
    if ("said" in step) {
      return cut === "lost" && step.fault
        ? { ...step, fault: `${step.fault} ${AFTER_A_CUT}` }
        : step;
    }
    progress.value = step;
    if (step.write && !cut) cable.write(fromHex(step.write));
    if (performance.now() > breathed + SLICE_MS) {
      await breathe();
      breathed = performance.now();
    }
    arrived = step.write === null ? await cable.listen() : [];
  }
}

async function pullFrom(port: SerialPort): Promise<Outcome> {
  stopped = false;
  progress.value = { doing: "Opening the port.", percent: 0 };
  const cable = await Cable.open(port).catch(() => null);
  if (!cable) return failure(BUSY);
  try {
    const end = await pull(cable);
    if (end.said.length) askOnceToKeep();
    return end;
  } catch (error) {
    return failure(explain(error));
  } finally {
    await cable.close();
  }
}

/** Call it from a press, or the browser shows no list of ports. A dismissed list has no outcome. */
export async function connect(): Promise<void> {
  if (connecting || !serial) return;
  connecting = true;
  outcome.value = null;
  outcome.value = await serial
    .requestPort()
    .then(pullFrom, (error) => (error.name === "NotFoundError" ? null : failure(BLOCKED)));
  progress.value = null;
  connecting = false;
}

/** What has arrived is kept. */
export function stop(): void {
  stopped = true;
}
