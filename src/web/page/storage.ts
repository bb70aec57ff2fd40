// What the browser keeps between visits. A game itself is in its link, so nothing depends on this.

import type { Game } from "../engine/messages.ts";
import type { Side } from "./replies.ts";
import { warn } from "./status.ts";

interface Kept {
  language: string;
  /** The link of what was left unfinished, by its path. */
  unfinished: Record<string, string | undefined>;
  /** Each finished game, by its seed. */
  results: Partial<Record<Game, Record<string, { winner: Side | null; result: number }>>>;
  /** Judge input that was typed. */
  drafts: Record<string, string>;
}

export function recall<K extends keyof Kept>(key: K): Kept[K] | undefined {
  try {
    return (JSON.parse(localStorage.getItem(`cardbase.${key}`) ?? "null") as Kept[K] | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep<K extends keyof Kept>(key: K, value: Kept[K]): void {
  try {
    localStorage.setItem(`cardbase.${key}`, JSON.stringify(value));
  } catch {
    warn("storage");
  }
}

export function keepUnfinished(path: string, link: string | undefined): void {
  keep("unfinished", { ...recall("unfinished"), [path]: link });
}
