// The visitor's games, each under the name that it got when it was dealt.

import { Address, GAMES, type Game } from "../engine/index.ts";
import { type Entry, all, keep, recall } from "./storage.ts";

/** These say how a game is looked at, and are no part of it. */
export const OF_THE_VIEW = ["id", "hint", "rival", "review", "finish", "at", "correct", "out"];

export const gameOf = ({ path }: Address): Game | undefined => GAMES.find((game) => path.endsWith(`/${game}`));
export const bare = (address: Address) => address.without(...OF_THE_VIEW);

export interface Kept extends Entry {
  name: string;
  address: Address;
}

/** Read once, so that a tap takes no longer for the games that are kept. */
let index: Map<string, Kept> | undefined;
let ended: Kept[] | undefined;

const opened = (name: string, entry: Entry): Kept => ({ ...entry, name, address: Address.parse(entry.link) });

/** From the newest. */
export function games(): Kept[] {
  index ??= new Map(all("game").map(([name, entry]) => [name, opened(name, entry)]));
  return [...index.values()].sort((a, b) => b.date - a.date);
}

export function reread(name: string): void {
  const entry = recall("game", name);
  if (entry?.end ?? index?.get(name)?.end) ended = undefined;
  if (entry) index?.set(name, opened(name, entry));
  else index?.delete(name);
}

/** Keeps a game or forgets it, and says whether that lasts. */
export function keepGame(name: string, entry: Entry | undefined): boolean {
  const isKept = keep("game", name, entry);
  reread(name);
  return isKept;
}

/** Whether every choice in it was the visitor's. */
export const isPlayedHere = ({ own, joined, address }: Kept) => own || !(joined ?? !address.has("beat"));

/** The first result of each deal that the visitor has played against the program, from the oldest. */
export function results(game: Game): Kept[] {
  const deals = new Set<string>();
  const isFirst = ({ address: { path, flags } }: Kept) => deals.size < deals.add(path + (flags.seed ?? "")).size;
  ended ??= games()
    .reverse()
    .filter((it) => it.end && isPlayedHere(it) && isFirst(it));
  const path = `play/${game}`;
  return ended.filter(({ address }) => address.path === path);
}

/** Whether the second is the same game as the first, or a later point of it. */
export function leadsTo(from: Address, to: Address): boolean {
  const movesOf = (address: Address) => [...address.list("played"), ...address.list("record")];
  const later = movesOf(to).filter((word) => word !== "?");
  return from.flags.seed === to.flags.seed && movesOf(from).every((move, at) => move === later[at] || move === "?");
}

/** Takes in the games of a file, each to its furthest point. Says how many were new or further, and how many of those do not last. */
export function merge(saved: [string, Entry][]): [changed: number, unkept: number] {
  // Another browser has its own name for the day's deal, and version 2 at first renamed games.
  const familyOf = ({ name, own, address }: Kept) =>
    address.has("seed")
      ? `${String(own)} ${bare(address).without("played").given().sort().join()} ${address.path}`
      : name.replace(/~.*/, "");
  const families = new Map<string, Kept[]>();
  for (const kept of games()) families.set(familyOf(kept), [...(families.get(familyOf(kept)) ?? []), kept]);
  const lasts = saved.flatMap(([name, entry]) => {
    const theirs = opened(name, entry);
    const family = families.get(familyOf(theirs)) ?? [];
    if (family.some((ours) => leadsTo(theirs.address, ours.address) && (ours.end ?? !entry.end))) return [];
    const behind = family.find((ours) => !ours.end && leadsTo(ours.address, theirs.address));
    if (behind) family.splice(family.indexOf(behind), 1);
    const free = recall("game", name) ? `${name}~${entry.date}` : name;
    return keepGame(behind?.name ?? free, { ...entry, ...(behind?.helped && { helped: true }) });
  });
  return [lasts.length, lasts.filter((it) => !it).length];
}
