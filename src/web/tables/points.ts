// The table for siete y media and Seven and a half, and their advice.

import { backFace, card, pointDealer, pointName } from "../cards/faces.ts";
import { type Child, announcement, box, button, html, paragraph, table } from "../page/dom.ts";
import type { PointGame, PointMove, Rules, SevenAdvice, Side, SieteAdvice } from "../page/replies.ts";
import { list, number, percent, points, signed, text } from "../text/index.ts";

/** A share or a chance below this would be written as 0%. */
const LEAST_SHARE = 0.005;

export const sieteName = (rules: string | undefined) => (rules === "italian" ? "Sette e mezzo" : text.games.siete.name);

export function moveName(move: PointMove, rules: Rules | null): string {
  return move === "min" || move === "max" ? text.bet(move === "max" ? (rules?.max_bet ?? 1) : 1) : text.moves[move];
}

export function rulesSummary({ swap, wild, double, royal, max_bet, seen }: Rules): HTMLElement {
  const { house } = text;
  const parts = [
    house.swap(swap),
    house.wild(wild),
    house.double[double],
    royal && house.royal,
    max_bet > 1 && house.bets(max_bet),
  ];
  const gone = seen.length > 0 && `${text.gone}: ${seen.map(pointName).join(", ")}`;
  return paragraph("quiet", [...parts, gone].filter(Boolean).join(" · "));
}

export function sevenHint({ hit, stand, best }: SevenAdvice): Child {
  const rows: [string, string][] = [
    [text.moves.hit, percent(hit, 1)],
    [text.moves.stand, percent(stand, 1)],
  ];
  return [announcement("verdict", moveName(best, null)), table(text.exactChances, [text.move, text.chanceToWin], rows)];
}

const mixOf = ({ moves }: SieteAdvice) =>
  moves.filter(({ share }) => share >= LEAST_SHARE).sort((a, b) => b.share - a.share);

/** The move, or else the mix with dice to roll. */
export function sieteVerdict(advice: SieteAdvice, rules: Rules | null): Child {
  const mix = mixOf(advice);
  if (mix.length < 2) return announcement("verdict", moveName(advice.best, rules));
  const rolled = html("strong", { role: "status" });
  const roll = () => {
    const throwOfDice = Math.random();
    let below = 0;
    const { move } = mix.find(({ share }) => throwOfDice < (below += share)) ?? { move: advice.best };
    rolled.textContent = text.rolled(Math.floor(100 * throwOfDice) + 1, moveName(move, rules));
  };
  const shares = mix.map(({ move, share }) => `${moveName(move, rules)}\u00A0${percent(share)}`);
  return [announcement("verdict", shares.join(" · ")), box("buttons dice", button(text.rollDice, roll), rolled)];
}

export function sieteFigures(advice: SieteAdvice, rules: Rules | null): Child {
  const beliefs = advice.hidden
    .filter(({ chance }) => chance >= LEAST_SHARE)
    .sort((a, b) => b.chance - a.chance)
    .map(({ card, chance }) => `${card === "F" ? "½" : pointName(card)}\u00A0(${percent(chance)})`);
  const gains = advice.moves.map(({ move, gain }): [string, string] => [moveName(move, rules), signed(gain, 3)]);
  return [
    mixOf(advice).length > 1 && paragraph("", text.mixNote),
    beliefs.length > 0 && paragraph("", text.belief(list(beliefs))),
    table(text.gainNote, [text.move, text.gain], gains),
  ];
}

export function pointReview({ review, rules }: PointGame): Child {
  const cost = (lost: number) => (rules ? text.bets(number(lost, 3)) : text.ofChance(percent(lost, 1)));
  const rows = (review?.plays ?? []).map(({ total, chose, best, lost }): [string, ...string[]] => [
    points(total),
    moveName(chose, rules),
    lost > 0 ? `✗ ${moveName(best, rules)} (${cost(lost)})` : `✓ ${text.right}`,
  ]);
  return rows.length > 0 && table(text.yourChoices, [text.total, text.move, text.better], rows);
}

/** The moves of one side that came last, in words. */
export function pointNews({ events, rules }: PointGame): string {
  const last = events.findLast(({ player }) => player === "against");
  if (!last || events.slice(events.indexOf(last) + 1).length > Number(last.move === "stand")) return "";
  if (last.move === "hit") return text.otherDrew(pointName(last.card ?? ""));
  return last.move === "stand" || last.move === "swap"
    ? text.otherDid[last.move]
    : text.otherBet(last.move === "max" ? (rules?.max_bet ?? 1) : 1);
}

export function pointTable(game: PointGame, message: string, play: (move: string) => void): HTMLElement {
  const [deal, player] = [pointDealer(), game.bank ? "against" : "hand"];
  const bet = game.events.find(({ move }) => move === "min" || move === "max");
  const seat = (side: Side) => {
    const total = game.totals[side === "hand" ? 0 : 1];
    const role = side === player ? text.player : game.rules ? text.bank : text.dealer;
    const name = [side === "hand" && text.sides.hand, role, side === player && bet && moveName(bet.move, game.rules)];
    const cards = game[side].map((held, place) => {
      if (held === null) return card(backFace());
      const isDown = side === player && place === game.down && !game.over;
      const face = deal(held, place + Number(game.seed.slice(-2)) + (side === player ? 0 : 2));
      return card(face, { badge: isDown ? [text.down, text.down] : undefined });
    });
    return row(name.filter(Boolean).join(" · "), cards, cards.length > 0 ? total : undefined);
  };
  const moves = (game.legal as PointMove[]).map((move) =>
    button(moveName(move, game.rules), () => play(move), { class: "button move", "data-move": true }),
  );
  const news = announcement(game.over ? "message verdict" : "message", message);
  return box("felt points", seat("against"), news, seat("hand"), box("buttons moves", moves));
}

/** One side's cards. A total of `null` is hidden. */
export function row(name: string, cards: HTMLElement[], total?: number | null): HTMLElement {
  const sum = total !== undefined && html("strong", { class: "total" }, total === null ? "?" : points(total));
  return html(
    "div",
    { class: "seat", role: "group", "aria-label": name },
    html("p", { class: "name", "data-say": total !== undefined }, name, " ", sum),
    box("row", cards.length > 0 ? cards : html("span", { class: "card place" })),
  );
}
