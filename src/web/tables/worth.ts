// Shows what each card of a trick game is worth, and why.

import { short } from "../cards/faces.ts";
import { type Child, announcement, html, paragraph, table } from "../page/dom.ts";
import type { Reason, TrickAdvice, TrickGame } from "../page/replies.ts";
import { number, percent, text } from "../text/index.ts";

/** A smaller number of tricks would be written as 0.0. */
const LEAST_TRICKS = 0.05;

export const tricksText = (tricks: number, isExact: boolean) => (isExact ? number(tricks) : `≈${number(tricks, 1)}`);

/** Advice with open hands leaves out the tricks that have been taken, and German whist's has them. */
export function inAll(hint: TrickAdvice, { record, taken, turn }: TrickGame): TrickAdvice {
  const before = record === null ? taken[turn === "hand" ? 0 : 1] : 0;
  return { ...hint, moves: hint.moves.map((move) => ({ ...move, tricks: before + move.tricks })) };
}

export function worthOf(card: string, { moves, best, exact = true }: TrickAdvice) {
  const [own, most] = [card, best].map((name) => moves.find((move) => move.card === name)?.tricks);
  if (own === undefined) return undefined;
  const isBest = exact ? own === most : card === best;
  const spoken = [text.worth(tricksText(own, exact)), isBest && text.best].filter(Boolean).join(", ");
  const badge: [string, string] = [isBest ? `★${number(own, exact ? 0 : 1)}` : tricksText(own, exact), spoken];
  return { badge, className: isBest ? "best" : "" };
}

export function reasonText({ why, card, takes, up, worth, rival, margin }: Reason): string {
  const figures = {
    card: short(card),
    rival: rival && short(rival),
    // A chance that is not certain is never rounded to look so.
    takes: takes === 1 ? null : percent(Math.min(takes, 0.99)),
    margin: margin < LEAST_TRICKS ? null : number(margin, why === "exact" ? 0 : 1),
  };
  const prize = up && why !== "only" ? text.prize(short(up), Math.sign(worth), number(Math.abs(worth), 1)) : "";
  const isContrary = prize && worth !== 0 && worth > 0 !== (why === "cheapest" || why === "stronger");
  return [prize, isContrary && text.evenSo, text.reasons[why](figures)].filter(Boolean).join(" ");
}

export function worthTable({ moves, exact = true }: TrickAdvice): Child {
  if (exact) return paragraph("quiet", text.exactNote);
  const rows = moves
    .toSorted((a, b) => b.tricks - a.tricks)
    .map(({ card, tricks, error = 0, takes = 0, win = 0 }): [string, ...string[]] => [
      short(card),
      `${number(tricks, 1)} ± ${number(error, 2)}`,
      percent(takes),
      percent(win),
    ]);
  return html("details", {}, html("summary", {}, text.everyCard), table(text.estimateNote, text.worthColumns, rows));
}

export function trickHint(hint: TrickAdvice): Child {
  const sentence = hint.reason ? reasonText(hint.reason) : hint.best && text.playCard(short(hint.best));
  return [announcement("advice", sentence), worthTable(hint)];
}
