// What python/bridge.py answers. Every figure and verdict here was worked out by the engine.

/** The key of one of the engine's ways to play. */
export type Mode = string;

export interface Listed {
  key: Mode;
  /** Modes of one game share its screens. */
  game: string;
  title: string;
}

export interface Line {
  line: number;
  name: string;
  filled: number | null;
  /** On the scorepad, the turn that filled it, if that can be corrected now. */
  turn: number | null;
  /** Null unless the dice may be scored here now. */
  pays: number | null;
  offer: string;
}

export interface Sheet {
  upper: Line[];
  lower: Line[];
  upperTotal: number;
  bonusTarget: number;
  bonusWorth: number;
  bonus: number;
  extras: number;
  total: number;
}

export interface Board {
  sheet: Sheet;
  dice: number[];
  held: boolean[];
  round: number;
  rounds: number;
  rollsLeft: number;
  rollsLeftWords: string;
  whyNoRoll: string;
  /** Where a joker must go, and any extra that is due. */
  fiveAlike: string;
  alike: boolean;
  position: string;
}

export interface Seat {
  name: string;
  /** From 1. */
  colour: number;
  /** For a column. No two are alike. */
  heading: string;
  /** The same, where there is a little more room. */
  tag: string;
  sheet: Sheet;
}

export interface Game {
  mode: Mode;
  /** The record so far. A move gives it back, and is refused if the game has since moved on. */
  at: string;
  /** Whose game it is, if it is for one and there are several players. */
  player: string;
  title: string;
  subtitle: string;
  remark: string;
  /** A Daily of another date than today's. */
  earlier: boolean;
  rules: string;
  board: Board;
  allowsUndo: boolean;
  canUndo: boolean;
  allowsHint: boolean;
  ended: boolean;
  /** In a game of several, nothing has been done in this turn yet. */
  handOver: boolean;
  /** It is a rival's turn. */
  rival: boolean;
  /** A rival has moved. */
  askWhy: boolean;
  /** In the last turn of a game of several, what its player needs to win. */
  needs: string;
  seat: number;
  seats: Seat[];
}

/** On the scorepad, for the turn in hand or the one that is being corrected. */
export interface Entry {
  faces: number[];
  /** Whether they were entered just now. A correction begins with the turn's old ones. */
  typed: boolean;
  complete: boolean;
  seat: number;
  sheet: Sheet;
  fiveAlike: string;
  correcting: { round: number; line: number; words: string } | null;
}

export interface Moved {
  said: string;
  /** What an undo took back. */
  undone: string;
  scored: { line: number; words: string; special: boolean } | null;
  /** The game's serial in the history if this ended it, or else 0. */
  logged: number;
}

export interface Move {
  words: string;
  held: boolean[];
  line: number | null;
}

/** The best move, and then any other. */
export interface Why {
  dice: number[];
  sides: { title: string; move: Move; chances: { name: string; words: string; bar: number }[] }[];
  gain: string;
  sumsTitle: string;
  sums: [source: string, points: string][];
}

export interface Verdict {
  /** Of the rounds that the coach has been through: 0, 1 or 2, the worst. */
  marks: number[];
  rounds: number;
  words: Record<"play" | "cost" | "luck" | "match", string> | null;
}

export interface Advice {
  best: Move;
  note: string;
  said: string;
  why: Why;
}

/** Its words are empty for a game whose code is fetched later. */
export interface UnderWay {
  progress: string;
  subtitle: string;
  date: number[] | null;
  today: boolean;
  /** Whether anything would be lost with it. */
  begun: boolean;
}

export interface Home {
  date: string;
  player: string;
  streak: number;
  /** The games that have ended since the last backup, once another is due. */
  unsaved: number;
  /** Tells of another date's Daily that is in progress. */
  unfinished: string;
  open: boolean;
  /** The date of a later Daily, if that is all that makes today's a replay. */
  later: string;
  played: number;
  total: number | null;
  givenUp: boolean;
  /** The Daily among these is the one that counts. */
  games: Record<Mode, UnderWay | null>;
  replays: UnderWay[];
  practiceRules: { key: string; title: string };
  ranking: { id: number; place: number; name: string; state: string; playing: boolean }[];
}

interface Ended {
  /** Whether the player has a part in it, which they can give to another. */
  movable: boolean;
  player: string;
  title: string;
  subtitle: string;
  rules: string;
}

export interface SoloResult extends Ended {
  mode: Mode;
  sheet: Sheet;
  standing: string[];
  /** It has just brought a new best, or a milestone of the streak. */
  cheered: boolean;
  coached: boolean;
  date: number[] | null;
}

export interface TogetherResult extends Ended {
  mode: Mode;
  winners: string;
  /** Whether any played. */
  rivals: boolean;
  /** A person won. */
  cheered: boolean;
  seats: (Seat & { place: number; wins: string })[];
}

/** Of a game that has no sheet, whose own requests give the rest. */
export interface OtherResult extends Pick<Ended, "player" | "title" | "subtitle"> {
  game: string;
}

export interface Review {
  expected: number;
  luck: number;
  /** By the moves that were made. What giving up cost is apart. */
  lost: number;
  forfeited: number;
  score: number;
  par: number;
  rounds: { luck: number; lost: number; words: string }[];
  mistakes: { moment: string; why: Why }[];
  noMistakes: string;
  toRetry: number[];
}

export interface RetryPosition {
  place: string;
  board: Board;
  moment: string;
  played: string;
  /** What the latest try that failed would cost. */
  miss: string;
  praise: string;
  /** Once a try has passed, or the player has asked for it. */
  answer: Advice | null;
}

export interface Retrying {
  /** The engine's own, to be sent back with the next request. */
  progress: unknown;
  /** There is none once the retry is over. */
  position: RetryPosition | null;
  tally: string;
}

export interface Logged {
  serial: number;
  title: string;
  detail: string;
  /** The player's own, if they were in the game. */
  total: number | null;
}

export interface Statistics {
  player: string;
  streak: number;
  bestStreak: number;
  tallies: { title: string; games: number; best: number; average: number }[];
  wins: { name: string; tally: string }[];
}

export interface Rivals {
  /** Whether the next pass and play has a seat for no more. */
  full: boolean;
  onlyOurRules: string;
  levels: { level: string; title: string; note: string; tally: string; chosen: number }[];
}

export interface Month {
  title: string;
  /** Before the 1st, in a week that begins on Monday. */
  blanks: number;
  earlier: boolean;
  days: {
    date: number[];
    today: boolean;
    begun: boolean;
    game: { serial: number; total: number | null; replay: boolean } | null;
  }[];
}

export interface Player {
  id: number;
  name: string;
  called: string;
  playing: boolean;
  removable: boolean;
}

export type Settings = Record<
  "theme" | "animation" | "onetap" | "nokeys" | "audible" | "trainer" | "limit",
  number
>;
export type Section = [heading: string, text: string];

export type Guide = Record<
  "rules" | "coach" | "tips" | "variants" | "together" | "rivals" | "cards",
  Section[]
>;

export interface Turn {
  name: string;
  points: number;
  /** The bonus and any extra that the round brought. */
  more: number;
  dice: number[];
}

export interface Comparison {
  link: string;
  /** Whether the other game is kept under a friend's name. */
  kept: boolean;
  name: string;
  mine: number;
  theirs: number;
  outcome: string[];
  rounds: { number: number; mine: Turn | null; theirs: Turn | null; lead: number }[];
}

export interface SharedGame {
  link: string;
  mode: Mode;
  title: string;
  total: number;
  remark: string;
  /** The serial of the player's own game on these dice, or 0. */
  played: number;
  gaveUp: boolean;
  player: string;
  /** Whether that is this very game. */
  own: boolean;
  friend: string;
  underWay: boolean;
  /** Whether playing these dice would discard a Practice game. */
  discards: boolean;
  cannotPlay: string;
  caution: string;
}

export interface Download {
  name: string;
  text: string;
}

export interface Incoming {
  /** Why the player must say whose the games are, if they must. */
  question: string;
  /** The file's own name for them, if nobody here has it. */
  name: string;
  movable: boolean;
}

/** Someone in the history. The id is 0 unless they are a player here. */
export interface Person {
  label: string;
  called: string;
  id: number;
}

type At = { mode: Mode; at: string };
type Serial = { serial: number };
export type Retried = Serial & { progress: unknown };
type Nothing = Record<string, never>;

/** Each request's arguments, and its answer. */
export interface Requests {
  open: [{ player: number }, "" | "damaged" | "newer"];
  modes: [Nothing, Listed[]];
  home: [Nothing, Home];
  guide: [Nothing, Guide];
  rule_sets: [Nothing, { key: string; title: string }[]];
  settings: [Nothing, Settings];
  change_setting: [{ name: keyof Settings; value: number }, null];

  next_game: [{ mode: Mode }, { rules: string; ids: number[] }];
  choose_rules: [{ mode: Mode; rules: string }, null];
  choose_player: [{ id: number; chosen: boolean }, null];
  choose_as_in: [Serial, null];
  start_daily: [{ date?: number[] | null }, string];
  correct_date: [Nothing, string];
  practice_code: [{ typed: string }, string];
  start_practice: [{ code: string; rules: string }, string];
  start_together: [{ mode: Mode; rules: string; ids: number[] }, string];
  game: [{ mode: Mode }, Game | null];
  hold: [At & { die: number }, Moved];
  roll: [At, Moved];
  score: [At & { line: number }, Moved];
  entry: [Nothing, Entry | null];
  begin_correction: [{ at: string; turn: number }, Moved];
  enter_face: [{ at: string; face: number }, Moved];
  undo: [At, Moved];
  finish: [At, Moved];

  rivals: [Nothing, Rivals];
  seat_rival: [{ level: string; more: boolean }, null];
  start_against: [{ level: string }, string];
  show_rivals_move: [{ at: string }, { said: string; line: number | null }];
  make_rivals_move: [{ at: string; hurry: boolean }, Moved];
  rivals_reasons: [Serial, { title: string; owned: string; why: Why }[]];

  hint: [At, Advice];
  work_on_review: [Serial, number];
  verdict: [Serial & { percent: number }, Verdict];
  review: [Serial, Review];
  begin_retry: [Serial, Retrying];
  retry_hold: [Retried & { die: number }, Retrying];
  try_move: [Retried & { line: number | null }, Retrying];
  show_answer: [Retried, Retrying];
  next_position: [Retried, Retrying];

  result: [Serial, SoloResult | TogetherResult | OtherResult];
  history: [{ most: number; own: boolean }, { games: Logged[]; more: boolean }];
  move_game: [Serial & { to: string }, string];
  put_off_backup: [Nothing, null];
  statistics: [Nothing, Statistics];
  month: [{ back: number }, Month];
  begin_trend: [Nothing, (number | null)[]];
  work_on_trend: [Nothing, (number | null)[]];

  players: [Nothing, { full: boolean; players: Player[]; removed: string[] }];
  everyone: [Nothing, Person[]];
  bring_back: [{ label: string }, string[]];
  join_players: [{ label: string; id: number }, string[]];
  add_player: [{ name: string }, number];
  rename_player: [{ id: number; name: string }, null];
  remove_player: [{ id: number }, null];
  play_as: [{ id: number }, null];

  share: [Serial & { site: string }, string[]];
  shared_game: [{ text: string }, SharedGame];
  play_shared: [{ text: string }, string];
  keep_as_own: [{ text: string }, string];
  keep_as_friend: [{ text: string; name: string }, string];
  comparisons: [Serial & { text: string }, Comparison[]];
  friends_games: [Nothing, { name: string; link: string; title: string; total: number }[]];
  forget_friends_game: [{ text: string }, null];
  export_games: [{ kind: "json" | "csv" }, Download];
  back_up: [Nothing, Download];
  begin_import: [{ text: string }, Incoming];
  work_on_import: [Nothing, number];
  finish_import: [{ to: string }, string[]];
}

export type Name = keyof Requests;
export type Arguments<N extends Name> = Requests[N][0];
export type Answer<N extends Name> = Requests[N][1];

export interface Reply<N extends Name> {
  answer?: Answer<N>;
  refused?: string;
  /** All the saves, if the request changed them. */
  saves?: string;
  notice?: string;
  /** The id of this tab's player. */
  player: number;
}
