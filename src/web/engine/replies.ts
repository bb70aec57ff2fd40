// The fields of the replies that the page reads. The manual's tables of JSON describe each, and
// `tests/types.spec.ts` holds these types against real replies. No field is optional, since its loss would not show.

/** `hand` is the visitor. */
export type Side = "hand" | "against";
export type PointMove = "hit" | "stand" | "swap" | "min" | "max";

export interface Rules {
  double: "always" | "two-cards" | "never";
  swap: boolean;
  wild: boolean;
  royal: boolean;
  max_bet: number;
  seen: string[];
}

export interface Belief {
  card: string;
  chance: number;
}

export interface SieteAdvice {
  total: number;
  best: PointMove;
  moves: { move: PointMove; share: number; gain: number }[];
  sure: "equilibrium" | "best-reply";
  risk: [number, number];
  players: { over: boolean; hidden: Belief[]; beats: number }[];
}

export interface SevenAdvice {
  hit: number;
  stand: number;
  best: PointMove;
}

export interface SevenWhy extends SevenAdvice {
  next: { card: string; chance: number; hit: number; stand: number; best: "hit" | "stand" | "bust" }[];
  dealer: { ahead: [number, number][]; bust: number; runs_out: number };
}

export interface Chart {
  rules: Rules;
  summary: { player_stands_on: number; below: PointMove; exceptions: boolean; bank_stands_on: number };
  first: { card: string; bet: PointMove | null; best: PointMove }[];
  later: { total: number; best: PointMove }[];
  with_wild: PointMove | null;
  bank: {
    open: number;
    bet: "min" | "max" | null;
    last: "up" | "down" | null;
    stands_on: number | null;
    best_total: number;
  }[];
  player_loses: { perfect: number; worst: number };
  bank_loses: { perfect: number; worst: number };
  tables: { players: number; stands_on: number; loses: number; error: number }[];
  players_stand_on: number | null;
}

export interface Trick {
  leader: Side;
  lead: string;
  reply: string;
  winner: Side;
}

export type Habit =
  | ("poor-prize" | "duckable" | "let-go" | "overpay" | "overspend" | "long-suit")
  | ("open-suit" | "into-ruff" | "leave-trumps" | "wrong-card" | "discard" | "timing");

export interface Reason {
  card: string;
  rival: string | null;
  margin: number;
  clear: boolean;
  habit: Habit | null;
  cause: string;
  words: string;
  named: string[][];
  lines: Trick[][] | null;
  lost_trick: number | null;
}

export interface TrickTable {
  hand: string[];
  against: (string | null)[];
  trump: string | null;
  led: string | null;
  leader: Side;
  tricks: (Trick & { up: string | null; drew: string | null; trumped: boolean })[];
  taken: [number, number];
  counting: number;
  length: number;
  up: string | null;
  stock: number;
  record: string | null;
}

export interface GermanAdvice {
  best: string;
  exact: boolean;
  moves: { card: string; tricks: number; error: number; win: number; takes: number }[];
  worth: number | null;
  reason: Reason;
}

export interface GermanPosition extends GermanAdvice {
  table: TrickTable;
}

/** With open hands every value is exact, and counts from the trick in play. */
export interface OpenAdvice {
  best: string | null;
  tricks: number;
  moves: { card: string; tricks: number }[];
}

export interface OpenWhy extends OpenAdvice {
  line: string[];
  critical: string[];
}

export interface OpenPlay {
  card: string;
  player: Side;
  tricks: number;
  lost: number;
  best: string[];
  size: "slip" | "mistake" | "blunder" | null;
  threw_game: boolean;
}

/** Advice with a rival, or a mistake. */
export interface Explained {
  reason: Reason;
}

export interface GermanPlay extends OpenPlay, Explained {
  trick: number;
  exact: boolean;
  error: number;
  worth: number | null;
  moves: GermanAdvice["moves"];
  table: TrickTable;
}

export interface GermanReview {
  table: TrickTable;
  plays: GermanPlay[];
}

interface State {
  seed: string;
  played: string[];
  legal: string[];
  over: boolean;
  result: number | null;
  winner: Side | null;
  turn: Side | null;
  undo: number | null;
  chosen: number[];
  solved: boolean | null;
  settled: boolean;
  losses: number[] | null;
}

export interface GermanGame extends State, TrickTable {
  game: "german";
  hint: GermanAdvice | null;
  review: GermanReview | null;
}

export interface OpenGame extends State, TrickTable {
  game: "whist" | "orko";
  hint: (OpenAdvice & Partial<Explained>) | null;
  review: { plays: (OpenPlay & Partial<Explained>)[] } | null;
}

export type Ending = "bust" | "higher" | "tie" | "royal" | "deck";

interface PointState extends State {
  hand: string[];
  against: (string | null)[];
  totals: [number | null, number | null];
  events: { player: Side; move: PointMove; card: string | null }[];
  bank: boolean;
  down: number | null;
  ending: Ending | null;
  doubled: boolean;
}

export interface PointPlay {
  total: number;
  chose: PointMove;
  best: PointMove;
  lost: number;
}

export interface SieteGame extends PointState {
  game: "siete";
  rules: Rules;
  hint: SieteAdvice | null;
  review: { plays: PointPlay[] } | null;
}

export interface SevenGame extends PointState {
  game: "seven";
  rules: null;
  hint: SevenAdvice | null;
  review: { plays: PointPlay[] } | null;
}

export type TrickGame = GermanGame | OpenGame;
export type PointGame = SieteGame | SevenGame;
export type GameState = TrickGame | PointGame;

export const hasPoints = (state: GameState): state is PointGame => state.game === "siete" || state.game === "seven";

export type Action = "stand" | "swap" | "show" | "over" | "skip" | "gone" | "refill" | "next" | "shuffle" | "pass";

export type SieteDue = "hidden" | "bet" | "move" | "shown" | "gone" | "reveal";

export interface Choice {
  card: string | null;
  bet: number | null;
  action: Action | null;
  record: string;
}

export interface SieteNext {
  rules: Rules;
  hint: SieteAdvice | null;
  trouble: "short" | "impossible" | null;
  due: SieteDue | null;
  turn: number | null;
  you: number;
  seats: {
    cards: (string | null)[];
    down: number | null;
    bet: number | null;
    total: number | null;
    ended: "stood" | "over" | "full" | null;
    won: number | null;
    doubled: boolean;
    balance: number;
  }[];
  gone: string[];
  choices: Choice[];
  last: Choice | null;
  seat: string;
  record: string;
  undo: string | null;
}

export type Due = "hand" | "up" | "play" | "against" | "drawn";

export interface GermanNext {
  due: Due | null;
  next: { card: string; record: string; dropped: number }[];
  undo: string | null;
  dealt: string[];
  table: TrickTable | null;
  hint: GermanAdvice | null;
  record: string;
  leaders: [string, string] | null;
  winner: Side | null;
  counting: number;
  rescored: string;
  entered: { card: string; due: Due | null; trick: number }[];
}

export interface Grade {
  file: number;
  files: number;
  cases: number;
  right: number;
  judge: string;
  mistake:
    | "silent"
    | "endless"
    | "character"
    | "short"
    | "percent"
    | "swapped"
    | "cut-off"
    | "other-text"
    | "surplus"
    | "layout"
    | null;
  cause: string | null;
  wrong: { number: number; input: string; expected: string; got: string; open: boolean } | null;
}
