// A stand-in for navigator.serial, whose port is a loopback socket of the simulator or the emulator.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { ROOT } from "../scripts/paths.ts";
import { test as base } from "./player.ts";

export interface Handheld {
  data: string;
  console: string;
  records: string[];
  unavailable?: string;
}

async function socketTo(url: string): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  await once(socket, "connect");
  return socket;
}

/** One request, from outside the browser. */
export async function request(url: string, text: string): Promise<string> {
  const socket = await socketTo(url);
  socket.write(`${text}\n`);
  let answer = "";
  for await (const chunk of socket) {
    answer += chunk;
    if (/^(ok|error .*)\r\n/m.test(answer)) break;
  }
  return answer;
}

/** Runs in the page. It refuses what Chrome's own would. */
function standIn(): void {
  const usb = Reflect.get(window, "usb") as (...call: unknown[]) => Promise<number[] | null>;
  const port = {
    readable: null as ReadableStream | null,
    writable: null as WritableStream | null,
    async open() {
      if (port.readable) throw new DOMException("The port is already open.", "InvalidStateError");
      if (!(await usb("open"))) throw new DOMException("Failed to open.", "NetworkError");
      port.readable = new ReadableStream({
        async pull(stream) {
          const bytes = await usb("read");
          if (bytes) stream.enqueue(Uint8Array.from(bytes));
          else stream.error(new DOMException("The device has been lost.", "NetworkError"));
        },
      });
      port.writable = new WritableStream({
        write: async (bytes) => void (await usb("write", [...bytes])),
      });
    },
    async setSignals() {},
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError("It is locked.");
      port.readable = port.writable = null;
      await usb("close");
    },
  };
  const serial = {
    async requestPort() {
      if (!navigator.userActivation.isActive) throw new DOMException("No press.", "SecurityError");
      if (!(await usb("choose"))) throw new DOMException("No port selected.", "NotFoundError");
      return port;
    },
  };
  Object.defineProperty(navigator, "serial", { value: serial });
}

export class Usb {
  /** What the player picks from the browser's list: a URL, a port that fails so, or nothing. */
  choice: string | "busy" | "silent" | "" = "";
  /** Is shown each line on its way to the page, and can hold it up. False pulls the cable out. */
  passes: (line: string) => boolean | Promise<boolean> = () => true;
  lists = 0;
  isOpen = false;
  private socket: Socket | undefined;
  private lines: AsyncIterator<string> | undefined;

  async plugInto(page: Page): Promise<void> {
    type Call = "choose" | "open" | "read" | "write" | "close";
    await page.exposeFunction("usb", (call: Call, given: never) => this[call](given));
    await page.addInitScript(standIn);
  }

  choose(): boolean {
    this.lists++;
    return this.choice !== "";
  }

  async open(): Promise<boolean> {
    this.socket = this.choice.startsWith("socket") ? await socketTo(this.choice) : undefined;
    this.lines = this.socket && this.linesOf(this.socket);
    this.isOpen = this.choice !== "busy";
    return this.isOpen;
  }

  /** As many at a time as have come. */
  private async *linesOf(socket: Socket): AsyncGenerator<string> {
    for await (const chunk of socket) {
      let passed = "";
      for (const line of chunk.toString("latin1").split(/(?<=\n)/)) {
        const passes = this.passes(line);
        if (passes !== true) {
          yield passed;
          passed = "";
          if (!(await passes)) return;
        }
        passed += line;
      }
      yield passed;
    }
  }

  async read(): Promise<number[] | null> {
    const got = await (this.lines?.next().catch(() => null) ?? new Promise<null>(() => {}));
    return got && !got.done ? [...Buffer.from(got.value, "latin1")] : null;
  }

  write(bytes: number[]): void {
    if (this.socket?.writable) this.socket.write(Buffer.from(bytes));
  }

  close(): void {
    this.socket?.destroy();
    this.isOpen = false;
  }
}

type Start = (kind: "simulator" | "pico") => Promise<Handheld>;

export const test = base.extend<{ usb: Usb; start: Start }>({
  usb: async ({ page }, use) => {
    const usb = new Usb();
    await usb.plugInto(page);
    await use(usb);
    usb.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  start: async ({}, use) => {
    let stop: (() => Promise<unknown>) | undefined;
    await use(async (kind) => {
      const server = spawn(join(ROOT, ".venv/bin/python"), ["-m", "tests.site.handhelds", kind], {
        cwd: ROOT,
        stdio: ["pipe", "pipe", "inherit"],
      });
      const ended = once(server, "exit");
      stop = () => server.stdin.end() && ended;
      for await (const line of createInterface(server.stdout)) return JSON.parse(line);
      throw new Error(`The ${kind} did not start.`);
    });
    await stop?.();
  },
});
