// Shows what each card of a trick game is worth, and words the facts of a reason.

import { short } from "../cards/faces.ts";
import type { GermanAdvice, Reason, Trick, TrickGame } from "../engine/index.ts";
import { type Child, announcement, box, button, buttons, html, paragraph, quiet, table } from "../page/index.ts";
import { number, percent, signed, text } from "../text/index.ts";

/** A card that loses fewer tricks is a mistake only for the games that it loses. */
const LEAST_COST = 0.05;

/** The advice of any trick game, with the tricks that each card ends with. */
export interface Rating {
  best: string | null;
  exact: boolean;
  moves: { card: string; tricks: number }[];
  estimates?: GermanAdvice["moves"];
  worth?: number | null;
  reason?: Reason | undefined;
}

export const tricksText = (tricks: number, isExact: boolean) => (isExact ? number(tricks) : `≈${number(tricks, 1)}`);
/** A chance that is not certain is never rounded to look so. */
const chanceText = (chance: number, isEstimate = false) =>
  percent(chance % 1 === 0 && !isEstimate ? chance : Math.min(0.99, Math.max(0.01, chance)));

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

export function reasonText({ card, rival, named, cause, words, margin, clear, lines }: Reason): string {
  const cards: Record<string, string[] | undefined> = {
    best: [card],
    rival: [rival ?? card],
    0: named[0],
    1: named[1],
  };
  const cost = clear && margin >= LEAST_COST ? ` ${text.costs(number(margin, lines ? 0 : 1), lines !== null)}` : "";
  return ((text.reasons[cause] ?? words) + cost).replace(
    /\{(\w+)\}/g,
    (_, name: string) => cards[name]?.map(short).join("-") ?? "",
  );
}

/** The figures behind some advice, a tap away. */
export const figures = (rating: Rating) =>
  html("details", {}, html("summary", {}, text.figures), rating.exact ? bestLines(rating.reason) : estimates(rating));

function bestLines(reason: Reason | undefined): Child {
  const line = (tricks: Trick[], which: number) => {
    const chips = tricks.map(({ lead, reply, winner }, at) =>
      html(
        "span",
        { class: `cell ${winner === "hand" ? "hit" : ""}` },
        `${short(lead)} ${short(reply)}`,
        which > 0 && at === reason?.lost_trick && " ✗",
      ),
    );
    return [
      paragraph("advice", text.lineAfter(short((which > 0 ? reason?.rival : reason?.card) ?? ""))),
      buttons(chips),
    ];
  };
  return [quiet(text.exactNote), reason?.lines && [reason.lines.map(line), quiet(text.linesNote)]];
}

function estimates({ estimates: all = [], worth }: Rating): Child {
  const rows = all
    .toSorted((a, b) => b.win - a.win || b.tricks - a.tricks)
    .map(({ card, tricks, error, takes, win }) => [
      short(card),
      `${number(tricks, 1)} ± ${number(error, 2)}`,
      chanceText(takes),
      chanceText(win, error > 0),
    ]);
  return [
    quiet(text.figuresNote, " ", text.prizeWorth(signed(worth ?? 0, 1))),
    table(text.estimateNote, text.worthColumns, rows),
  ];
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
    announcement("advice", best && text.playCard(short(best))),
    reason && announcement("reason", reasonText(reason)),
    others.length > 0 && box("buttons chips", html("span", { class: "quiet" }, text.whyNot("…")), asks),
    figures(rating),
  ];
}
