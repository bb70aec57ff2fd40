// The list of the visitor's games. Only a tap adds to it.

import { GAMES, type Game } from "../engine/messages.ts";
import { Address } from "../page/address.ts";
import { amend, here, markHere, redraw } from "../page/history.ts";
import { type Entry, all, freshName, keep, recall } from "./storage.ts";

/** These say how a game is looked at, and are no part of it. */
const OF_THE_VIEW = ["hint", "rival", "review", "at", "correct"];

export const gameOf = ({ path }: Address): Game | undefined => GAMES.find((game) => path.endsWith(`/${game}`));
export const bare = (address: Address) => address.without(...OF_THE_VIEW);
const sorted = (address: Address) => new Address(address.path, Object.fromEntries(bare(address).given().sort())).link;

/** From the newest. */
export const games = () => all("game").sort(([, a], [, b]) => b.date - a.date);

/** The game that stands at this address. */
export function find(address: Address): [string, Entry] | undefined {
  const [link, { id = "" }] = [sorted(address), markHere()];
  const [marked, fits] = [recall("game", id), (entry: Entry) => sorted(Address.parse(entry.link)) === link];
  if (marked && fits(marked)) return [id, marked];
  const length = address.link.length;
  return games().find(([, entry]) => entry.link.length <= length && fits(entry));
}

/**
 * Shows and keeps what a tap has made of the game. A game that has ended, or that another tab has changed, stays
 * as it is, and the new one goes beside it.
 */
export function commit(to: Address, facts: Partial<Entry> = {}, isBeside = false): void {
  const [found, { own = false, id: marked }] = [find(here()), markHere()];
  const [id, old] = found && !found[1].end && !isBeside ? found : [freshName(), undefined];
  const start = { own: own && !found && !marked };
  keep("game", id, { ...start, ...old, ...facts, link: bare(to).link, date: Date.now() });
  amend(to, { id });
  redraw();
}

/** Adds what follows by itself to a game that is kept: the program's moves, its end, or what it gave away. */
export function extend(from: Address, to: Address, facts: Partial<Entry>): Entry | undefined {
  const [id, old] = find(from) ?? [];
  if (id === undefined || !old || (old.end && sorted(from) !== sorted(to))) return undefined;
  const entry = { ...old, ...facts, link: bare(to).link };
  if (JSON.stringify(entry) !== JSON.stringify(old)) keep("game", id, entry);
  return entry;
}

/** Back or a reload comes to a game as it stands now, and not as it stood when that step was left. */
export function follow(): void {
  const [address, id] = [here(), markHere().id ?? find(here())?.[0]];
  const entry = recall("game", id ?? "");
  if (!entry || address.has("review")) return;
  const now = Address.parse(entry.link);
  if (now.path === address.path) amend(sorted(now) === sorted(address) ? address : now, { id });
}

/** The visitor's own deals, each with its first result, from the oldest. */
export function results(game: Game): (Entry & Required<Pick<Entry, "end">>)[] {
  const seeds = new Set<string | undefined>();
  return games()
    .reverse()
    .flatMap(([, { end, ...entry }]) => {
      if (!end || !entry.own || !entry.link.startsWith(`#/play/${game}?`)) return [];
      const { seed } = Address.parse(entry.link).flags;
      return seeds.size < seeds.add(seed).size ? [{ ...entry, end }] : [];
    });
}

/** Keeps a record that has been pasted. */
export function addGame(address: Address, end: Entry["end"]): void {
  if (!find(address))
    keep("game", freshName(), { link: address.link, date: Date.now(), own: true, ...(end && { end }) });
}
