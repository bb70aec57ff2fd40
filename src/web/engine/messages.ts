// What the page and the engine's worker say to each other.

export const GAMES = ["german", "siete", "whist", "orko", "seven"] as const;
export type Game = (typeof GAMES)[number];

/** A file to download: the WebAssembly, or a game's table. */
export type Part = Game | "engine";
export type Files = Record<Part, { name: string; bytes: number }>;

export type Job = { words: string[]; input: string | Uint8Array } | { load: readonly Game[] };
export type Order = { id: number; job: Job } | { cancel: number };

export type Cause = "usage" | "input" | "network" | "download" | "damaged" | "stopped" | "internal";

export interface Answer {
  text: string;
  /** What the command would say on standard error, a line each. */
  notes: string;
}

/** News that belongs to no one job. */
export type News = { part: Part; loaded: number; bytes: number } | { warning: "storage" | "live" };

export type Report =
  { id: number; answer: Answer } | { id: number; cause: Cause; message: string } | { cancelled: number } | News;

export class Failure extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause, message = "") {
    super(message);
    this.cause = cause;
  }
}
