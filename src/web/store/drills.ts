// The positions to try again, and when each comes back.

import { Address } from "../page/address.ts";
import { all, keep, recall } from "./storage.ts";

const DAY_MS = 86_400_000;
/** Each time that a position is solved, it stays away so many times as long. */
const GROWTH = 2.5;

/** From the one that is due first. */
export const drills = () =>
  all("drill")
    .map(([, drill]) => drill)
    .sort((a, b) => a.due - b.due);

export const dueDrills = () => drills().filter(({ due }) => due <= Date.now());

export function addDrill({ link }: Address): void {
  if (!recall("drill", link)) keep("drill", link, { link, due: Date.now(), solved: 0 });
}

/** After the first answer. To solve a position before it is due earns no longer rest. */
export function answered({ link }: Address, isRight: boolean): void {
  const [drill, now] = [recall("drill", link), Date.now()];
  if (!isRight) keep("drill", link, { link, due: now + DAY_MS, solved: 0 });
  else if (drill && drill.due <= now)
    keep("drill", link, { link, due: now + DAY_MS * GROWTH ** drill.solved, solved: drill.solved + 1 });
}

export const positionOf = ({ link }: { link: string }) => Address.parse(link);
