// The page's one way to the engine. What a request changes is saved before its answer is seen.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tell } from "../shell/messages.ts";
import type { Answer, Arguments, Name, Reply } from "./api.ts";
import type { Python, Sources } from "./python.ts";
import * as saves from "./saves.ts";
import { keepTabsPlayer, tabsPlayer } from "./tab.ts";

export type Later = typeof import("../later.ts");

/** The engine said no. The message is a sentence for the player. */
export class Refusal extends Error {}

/** Rises whenever an answer may have changed: after a move here or in another tab, or at midnight. */
const revision = signal(0);
let python: Python;
let fetchLater: () => Promise<{ sources: Sources; screens: Later }>;
const later = signal<Later | undefined>(undefined);
/** The second line of the saves, as Python last sent it. */
let history = "";

function today(): number[] {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
}

function send<N extends Name>(name: N, given: Arguments<N>, after = ""): Reply<N> {
  const random = [...crypto.getRandomValues(new Uint8Array(8))];
  const request = JSON.stringify({ name, given, today: today(), random });
  const [json = "", head, tail = history] = python.handle(`${request}\n${after}`).split("\n");
  history = tail;
  const reply: Reply<N> = { ...JSON.parse(json), saves: head && `${head}\n${tail}` };
  keepTabsPlayer(reply.player);
  if (reply.notice) tell(reply.notice);
  return reply;
}

function open(text: string): void {
  const reply = send("open", { player: tabsPlayer() }, text);
  if (reply.answer) saves.trouble.value = reply.answer;
  else if (reply.saves) saves.save(reply.saves); // they were of an earlier version
  revision.value = revision.peek() + 1;
}

function catchUp(): void {
  if (!saves.isBehind()) return;
  if (!later.peek() && saves.mayBeOlder(saves.peek())) {
    saves.trouble.value = "overtaken"; // by a tab of an earlier release, so nothing is written
    loadLater().then(catchUp, () => undefined);
    return;
  }
  saves.trouble.value = "";
  open(saves.load());
}

/** Fetches what a first Daily doesn't need: see later.ts. */
async function loadLater(): Promise<void> {
  if (later.peek()) return;
  const { sources, screens } = await fetchLater();
  python.add(sources);
  later.value = screens;
}

const NOT_FETCHED =
  "This part of Roll Call could not be fetched. Check your connection, and try again.";

/** All of later.ts, once it and its Python have come. A failure replaces the screen. */
export function useLater(): Later | undefined {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => void loadLater().catch(() => setFailed(true)), []);
  if (failed) throw new Refusal(NOT_FETCHED);
  return later.value;
}

export async function connect(started: Python, fetching: typeof fetchLater): Promise<void> {
  [python, fetchLater] = [started, fetching];
  if (saves.mayBeOlder(saves.load())) await loadLater();
  open(saves.load());
  let date = String(today());
  const look = () => {
    catchUp();
    if (date !== String(today())) revision.value++;
    date = String(today());
  };
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, look);
  setInterval(look, 10_000);
  addEventListener("beforeunload", (event) => {
    if (saves.hasUnsaved()) event.preventDefault();
  });
}

/** Takes another browser's saves in place of these, if they can be read. */
export async function adopt(text: string): Promise<boolean> {
  if (saves.mayBeOlder(text)) await loadLater();
  const readable = !send("open", { player: 0 }, text).answer;
  if (readable) saves.save(text);
  open(saves.current());
  return readable;
}

/** Throws a Refusal. */
export function ask<N extends Name>(name: N, given: Arguments<N>): Answer<N> {
  catchUp();
  let reply: Reply<N>;
  try {
    reply = send(name, given);
  } catch (fault) {
    open(saves.current()); // so that half a move is never saved by the next
    throw fault;
  }
  if (reply.saves !== undefined) {
    saves.save(reply.saves);
    revision.value = revision.peek() + 1;
  }
  if (reply.refused !== undefined) throw new Refusal(reply.refused);
  return reply.answer as Answer<N>;
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  const cause = String(error).trim().split("\n").at(-1);
  return `Something went wrong, and your saved games are as they were. ${cause}`;
}

/** For a press: what goes wrong is reported, and the answer is then undefined. */
export function attempt<N extends Name>(
  name: N,
  given: Arguments<N>,
  report: (words: string) => void = tell,
): Answer<N> | undefined {
  try {
    return ask(name, given);
  } catch (error) {
    report(explain(error));
    return undefined;
  }
}

/** The same, for one of the requests that bridge.py lists under LATER. */
export async function attemptLater<N extends Name>(
  name: N,
  given: Arguments<N>,
  report: (words: string) => void = tell,
): Promise<Answer<N> | undefined> {
  try {
    await loadLater();
  } catch {
    report(NOT_FETCHED);
    return undefined;
  }
  return attempt(name, given, report);
}

/** For drawing: asked again whenever it may have changed. A Refusal replaces the screen. */
export function useAnswer<N extends Name>(name: N, given: Arguments<N>): Answer<N> {
  const key = JSON.stringify([name, given, revision.value]);
  return useMemo(() => ask(name, given), [key]);
}
