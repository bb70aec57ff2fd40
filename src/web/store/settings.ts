// What the visitor has chosen for each game, and for the page.

import { Address, type Changes, type Flags, type Game } from "../engine/index.ts";
import { language } from "../text/index.ts";
import { keep, recall } from "./storage.ts";

export const RULE_FLAGS = ["rules", "swap", "wild", "royal", "double", "max-bet"];
/** The flags that each screen remembers. The screens of a game share them. */
const REMEMBERED: Record<string, string[] | undefined> = {
  "play/german": ["level", "second", "score"],
  "advise/german": ["score"],
  "play/siete": ["bank", ...RULE_FLAGS],
  "advise/siete": [...RULE_FLAGS, "players", "seat", "stands-on"],
  "play/whist": ["tricks", "trump", "second"],
  "play/orko": ["ranks", "second"],
};
const PACES: Record<string, number | undefined> = { slow: 1.7, fast: 0.4 };

export function settings(name: Game | "page"): Flags {
  const first = { german: { level: "beginner" }, siete: { rules: language === "it" ? "italian" : "spanish" } };
  return { ...(name === "german" || name === "siete" ? first[name] : {}), ...recall("setting", name) };
}

export function remember(name: Game | "page", changes: Changes): void {
  keep("setting", name, Object.fromEntries(new Address("", settings(name)).with(changes).given()));
}

/** The times at which the score of a game was reset. */
export const resets = (game: Game) => (settings(game).resets?.split(" ") ?? []).map(Number).filter(Number.isFinite);

/** A screen of a game, with the visitor's settings. */
export function usual(screen: "play" | "advise", game: Game): Address {
  return new Address("", settings(game)).for(`${screen}/${game}`, REMEMBERED[`${screen}/${game}`] ?? []);
}

/** How many times as long as usual the program pauses, and a card moves. */
export const pace = () => PACES[settings("page").pace ?? ""] ?? 1;
