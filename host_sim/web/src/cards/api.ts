// What python/page/cards answers. Lengths are in millimetres: x runs along the row, y to the right.
import type { Mode } from "../engine/api.ts";

/** In place of a card, for a die that lies on none. */
export const OFF = -1;

export interface Die {
  card: number;
  /** 0 if it was never given. */
  face: number;
  x: number;
  y: number;
  /** It lies on the card in play, or is a head start. */
  counts: boolean;
}

/** The table, in the round of one card. */
export interface Lying {
  card: number;
  score: number;
  headStart: number;
  dice: Die[];
}

export interface Seat {
  name: string;
  /** Of the rounds that have ended. A lost one has 0. */
  scores: number[];
  /** A head start on the next card. */
  banked: number;
  total: number;
}

interface Scored {
  mode: Mode;
  title: string;
  subtitle: string;
  player: string;
  cards: string[];
  seats: Seat[];
}

export interface CardsGame extends Scored {
  at: string;
  weight: string;
  surface: string;
  seat: number;
  over: boolean;
  throwsLeft: number;
  throwsLeftWords: string;
  /** Without any die that has been picked up for the next throw. */
  lying: Lying;
  prompt: string;
  position: string;
  canUndo: boolean;
  /** In Table, the dice as the last throw left them. */
  movable: { name: string; card: number; face: number }[];
}

export interface Reach {
  firstCard: number;
  cardLength: number;
  cardWidth: number;
  dieSize: number;
  tileSize: number;
  handHeight: number;
  straight: number;
  /** One step of aim is 1 mm sideways in this many forwards. */
  aimSlope: number;
  /** The strength that suits each card. */
  forCard: number[];
  aims: string[];
  strengths: { words: string; reach: number }[];
}

export interface Setting {
  aim: number;
  strength: number;
}

export type Point = [x: number, y: number, height: number];

export interface Flight {
  /** Each die's place at every step of 1/120 s. The one thrown comes last. */
  paths: Point[][];
  /** The steps at which one die hits another. */
  knocks: number[];
  landed: Lying;
}

export interface Made {
  news: string;
  /** It took a score, or its die lies where it counts. */
  scored: boolean;
  /** It logged the game with a new best. */
  best?: boolean;
  game: CardsGame;
  flight: Flight | null;
  /** The game's serial in the history if this logged it, or else 0. */
  logged: number;
}

interface Ended extends Scored {
  /** 0 unless it was won alone. */
  total: number;
  ending: string;
  standing: string[];
  cheered: boolean;
  movable: boolean;
}

interface NextGame {
  title: string;
  options: { name: string; value: string; values: { key: string; title: string }[] }[];
  seats: number;
  ids: number[];
  best: number;
}

interface Tally {
  title: string;
  games: number;
  wins: number;
  streak: number;
  bests: { options: string; total: number }[];
}

type At = { mode: Mode; at: string };
type Lies = { card: number; face: number };

declare module "../engine/api.ts" {
  interface Requests {
    cards_options: [{ mode: Mode }, NextGame];
    cards_choose: [{ mode: Mode; option: number; value: string }, null];
    cards_choose_as_in: [{ serial: number }, null];
    start_cards: [{ mode: Mode }, string];
    cards_game: [{ mode: Mode }, CardsGame | null];
    cards_reach: [{ cards: number }, Reach];
    cards_throw: [At & Setting & { flicked: boolean }, Made];
    cards_take: [At, Made];
    cards_finish: [At, Made];
    table_enter: [At & Lies, Made];
    table_move: [At & Lies & { die: number }, Made];
    table_undo: [At, Made];
    cards_result: [{ serial: number }, Ended];
    cards_statistics: [Record<string, never>, Tally[]];
  }
}
