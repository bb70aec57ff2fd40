// The positions to try again, and when each comes back.

import { Address } from "../engine/index.ts";
import { games } from "./games.ts";
import { type Drill, all, keep, recall } from "./storage.ts";

const DAY_MS = 86_400_000;
/** Each time that a position is solved, it stays away so many times as long. */
const GROWTH = 2.5;

/** From the one that is due first. A mistake is due at once, until it has been tried. */
export function drills(): Drill[] {
  const untried = games().flatMap(({ mistakes = [], date }) =>
    mistakes.map((link) => [link, { link, due: Math.min(date, Date.now()), solved: 0 }] as const),
  );
  return [...new Map<string, Drill>([...untried, ...all("drill")]).values()].sort((a, b) => a.due - b.due);
}

export const dueDrills = () => drills().filter(({ due }) => due <= Date.now());

/** After the first answer. To solve a position before it is due earns no longer rest. */
export function answered({ link }: Address, isRight: boolean): void {
  const [drill, tried] = [drills().find((it) => it.link === link), Date.now()];
  if (!isRight) keep("drill", link, { link, due: tried + DAY_MS, solved: 0, tried });
  else if (drill && drill.due <= tried)
    keep("drill", link, { link, due: tried + DAY_MS * GROWTH ** drill.solved, solved: drill.solved + 1, tried });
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

export const positionOf = ({ link }: { link: string }) => Address.parse(link);
