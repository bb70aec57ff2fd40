// The fields of the replies that the page reads. The manual's tables of JSON describe each.

import type { Game } from "../engine/messages.ts";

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

export interface SieteAdvice {
  total: number;
  best: PointMove;
  moves: { move: PointMove; share: number; gain: number }[];
  hidden: { card: string; chance: number }[];
}

export interface SevenAdvice {
  hit: number;
  stand: number;
  best: PointMove;
}

export interface Chart {
  rules: Rules;
  first: { card: string; bet: PointMove | null; best: PointMove }[];
  later: { total: number; best: PointMove }[];
  with_wild: PointMove | null;
  bank: { open: number; bet: "min" | "max" | null; last: "up" | "down" | null; stands_on: number | null }[];
  player_loses: { perfect: number; worst: number };
  bank_loses: { perfect: number; worst: number };
}

export interface Reason {
  why: "only" | "exact" | "cheapest" | "stronger" | "duck" | "spare";
  card: string;
  takes: number;
  up: string | null;
  worth: number;
  rival: string | null;
  margin: number;
}

/** With open hands every value is exact, and there is no reason. */
export interface TrickAdvice {
  best: string | null;
  moves: { card: string; tricks: number; error?: number; win?: number; takes?: number }[];
  exact?: boolean;
  reason?: Reason;
}

export interface TrickTable {
  hand: string[];
  against: (string | null)[];
  trump: string | null;
  led: string | null;
  leader: Side;
  tricks: { leader: Side; lead: string; reply: string; winner: Side; up: string | null; drew: string | null }[];
  taken: [number, number];
  counting: number;
  up: string | null;
  stock: number;
  record: string | null;
}

export interface TrickPlay extends Omit<Partial<TrickAdvice>, "best"> {
  card: string;
  player: Side;
  tricks: number;
  lost: number;
  best: string[];
  trick?: number;
  error?: number;
  mistake?: boolean;
  hand?: string[];
  up?: string | null;
  led?: string | null;
}

interface State {
  game: Game;
  seed: string;
  played: string[];
  legal: string[];
  over: boolean;
  result: number | null;
  winner: Side | null;
  turn: Side | null;
  undo: number | null;
  solved: boolean | null;
}

export interface TrickGame extends State, TrickTable {
  hint: TrickAdvice | null;
  review: { plays: TrickPlay[] } | null;
}

export interface PointGame extends State {
  hand: string[];
  against: (string | null)[];
  totals: [number | null, number | null];
  events: { player: Side; move: PointMove; card: string | null }[];
  bank: boolean;
  down: number | null;
  rules: Rules | null;
  hint: SieteAdvice | SevenAdvice | null;
  review: { plays: { total: number; chose: PointMove; best: PointMove; lost: number }[] } | null;
}

export type GameState = TrickGame | PointGame;

export interface SieteNext {
  rules: Rules;
  next: string[];
  bust: boolean;
  hint: SieteAdvice | null;
}

export interface GermanNext {
  due: "hand" | "up" | "play" | "against" | "drawn" | null;
  next: { card: string; record: string }[];
  undo: string | null;
  dealt: string[];
  table: TrickTable | null;
  hint: TrickAdvice | null;
}
