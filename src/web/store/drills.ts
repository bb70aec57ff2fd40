// The mistakes to try again, and the day on which each comes back.

import type { Address } from "../engine/index.ts";
import { games } from "./games.ts";
import { type Drill, all, keep, recall } from "./storage.ts";

const DAY_MS = 86_400_000;
/** Each time that a position is solved, it stays away so many times as long. */
const GROWTH = 2.5;
const SOLVED_FOR_GOOD = 3;

const dayOf = (time: number, later = 0) => {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + later).getTime();
};

/** From the one that is due first. A mistake is due at once, until it has been tried. */
export function drills(habit?: string): Drill[] {
  const made = games().flatMap(({ mistakes = [] }) => mistakes.filter((it) => !habit || it.habit === habit));
  const byLink = new Map<string, Drill>(made.map(({ link, card }) => [link, { link, card, due: 0, solved: 0 }]));
  for (const [link, drill] of all("drill"))
    if (!habit || byLink.has(link)) byLink.set(link, { ...byLink.get(link), ...drill });
  return [...byLink.values()].filter(({ solved }) => solved < SOLVED_FOR_GOOD).sort((a, b) => a.due - b.due);
}

export const isDue = ({ due }: Drill) => dayOf(due) <= Date.now();

/** After the first answer to one of those. To solve it before it is due earns no longer rest. */
export function answered({ link }: Address, isRight: boolean): void {
  const [drill, tried] = [drills().find((it) => it.link === link), Date.now()];
  if (!drill || (isRight && !isDue(drill))) return;
  const solved = isRight ? drill.solved + 1 : 0;
  keep("drill", link, { link, due: dayOf(tried, Math.round(GROWTH ** solved)), solved, tried });
}

/** Takes in the drills of a file, each at its latest try. */
export function mergeDrills(saved: [string, Drill][]): void {
  // Version 2 at first kept no such time, but it follows from the rest that was given.
  const triedAt = ({ tried, due, solved }: Drill) => tried ?? due - DAY_MS * GROWTH ** Math.max(0, solved - 1);
  for (const [name, drill] of saved) {
    const ours = recall("drill", name);
    if (!ours || triedAt(drill) > triedAt(ours)) keep("drill", name, drill);
  }
}
