// Shows what each card of a trick game is worth, and words the facts of a reason.

import { short, suitName } from "../cards/faces.ts";
import type { GermanAdvice, Reason, TrickGame } from "../engine/index.ts";
import { type Child, announcement, box, button, html, quiet, table } from "../page/index.ts";
import { number, percent, text } from "../text/index.ts";

/** The advice of any trick game, with the tricks that each card ends with. */
export interface Rating {
  best: string | null;
  exact: boolean;
  moves: { card: string; tricks: number }[];
  estimates?: GermanAdvice["moves"];
  reason?: Reason | undefined;
}

export const tricksText = (tricks: number, isExact: boolean) => (isExact ? number(tricks) : `≈${number(tricks, 1)}`);
/** A chance that is not certain is never rounded to look so. */
export const chanceText = (chance: number) =>
  percent(chance % 1 === 0 ? chance : Math.min(0.99, Math.max(0.01, chance)));

export const germanRating = (advice: GermanAdvice): Rating => ({ ...advice, estimates: advice.moves });

export function ratingOf(game: TrickGame): Rating | null {
  if (game.game === "german") return game.hint && germanRating(game.hint);
  const before = game.taken[game.turn === "hand" ? 0 : 1];
  const moves = game.hint?.moves.map(({ card, tricks }) => ({ card, tricks: before + tricks })) ?? [];
  return game.hint && { ...game.hint, exact: true, moves };
}

export function worthOf(card: string, { moves, best, exact }: Rating) {
  const [own, most] = [card, best].map((name) => moves.find((move) => move.card === name)?.tricks);
  if (own === undefined) return undefined;
  const isBest = exact ? own === most : card === best;
  const spoken = [text.worth(tricksText(own, exact)), isBest && text.best].filter(Boolean).join(", ");
  const badge: [string, string] = [isBest ? `★${number(own, exact ? 0 : 1)}` : tricksText(own, exact), spoken];
  return { badge, className: isBest ? "best" : "" };
}

export function reasonText({ card, rival, up, worth, margin, facts, lines }: Reason): string {
  const name = (it: string | null) => (it ? short(it) : "");
  const sentence = ({ topic, best: a, rival: b, card: third }: Reason["facts"][number]) =>
    text.facts[topic]({
      best: short(card),
      rival: name(rival),
      up: name(up),
      card: name(third),
      suit: third ? suitName(third) : "",
      worth: number(Math.abs(worth), 1),
      margin: number(margin, lines ? 0 : 1),
      isExact: lines !== null,
      chances: [chanceText(Math.max(a, b)), chanceText(Math.min(a, b))],
      means: [number(a, 1), number(b, 1)],
      counts: [number(a), number(b)],
      gap: number(Math.abs(a - b)),
    });
  return facts.map(sentence).join(" ");
}

export function worthTable({ estimates = [], exact }: Rating): Child {
  if (exact) return quiet(text.exactNote);
  const rows = estimates
    .toSorted((a, b) => b.win - a.win || b.tricks - a.tricks)
    .map(({ card, tricks, error, takes, win }) => [
      short(card),
      `${number(tricks, 1)} ± ${number(error, 2)}`,
      chanceText(takes),
      error > 0 ? percent(Math.min(0.99, Math.max(0.01, win))) : chanceText(win),
    ]);
  const figures = table(text.estimateNote, text.worthColumns, rows);
  return [quiet(text.figuresNote), html("details", {}, html("summary", {}, text.everyCard), figures)];
}

/** `compare` asks why another card is not the best. */
export function trickHint(rating: Rating, compare: (card: string) => void): Child {
  const { best, reason, moves } = rating;
  const others = moves.filter(({ card }) => card !== best).toReversed();
  const asks = others.map(({ card }) => {
    const attributes = { "aria-pressed": String(card === reason?.rival), "aria-label": text.whyNot(short(card)) };
    return button(short(card), () => compare(card), attributes);
  });
  return [
    announcement("advice", best && `${text.playCard(short(best))} ${reason ? reasonText(reason) : ""}`),
    others.length > 0 && box("buttons chips", html("span", { class: "quiet" }, text.whyNot("…")), asks),
    worthTable(rating),
  ];
}
