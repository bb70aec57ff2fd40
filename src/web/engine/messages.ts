// What the page and the engine's worker say to each other.

export const GAMES = ["german", "siete", "whist", "orko", "seven"] as const;
export type Game = (typeof GAMES)[number];

/** A file to download: the WebAssembly, or a game's table. */
export type Part = Game | "engine";
export type Files = Record<Part, { name: string; bytes: number; checksum: number; integrity: string }>;

/** A job that loads tables answers with the names of those that the browser has not kept. */
export type Job = { words: string[]; input: string | Uint8Array } | { load: readonly Game[] };
export type Order = { id: number; job: Job } | { cancel: number };

export type Cause =
  "usage" | "input" | "network" | "download" | "damaged" | "unsupported" | "memory" | "stopped" | "internal";

/** What the engine says of faulty input: in English, and by the name of a common cause with the word at fault. */
export interface Refusal {
  message: string;
  line?: number | null;
  cause?: [name: string, word: string] | null;
}

export interface Answer {
  text: string;
  /** What the command would say on standard error, a line each. */
  notes: string;
}

/** News that belongs to no one job. */
export type News = { part: Part; loaded: number; bytes: number } | { warning: "storage" | "live" };

export type Report =
  | { id: number; answer: Answer }
  | { id: number; done: number }
  | { id: number; cause: Cause; refusal: Refusal }
  | { cancelled: number }
  | News;

export class Failure extends Error {
  override readonly cause: Cause;
  readonly refusal: Refusal;

  constructor(cause: Cause, refusal: Refusal | string = "") {
    const whole = typeof refusal === "string" ? { message: refusal } : refusal;
    super(whole.message);
    this.cause = cause;
    this.refusal = whole;
  }
}

/** FNV-1a. A browser has no hash of its own on a host without HTTPS. */
export function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (const byte of bytes) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum;
}
