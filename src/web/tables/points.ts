// The table for siete y media and Seven and a half, and their advice.

import { backFace, card, pointDealer, pointName } from "../cards/faces.ts";
import { type Child, announcement, box, button, html, paragraph, table } from "../page/dom.ts";
import type { PointGame, PointMove, Rules, SevenAdvice, Side, SieteAdvice } from "../page/replies.ts";
import { list, number, percent, points, signed, text } from "../text/index.ts";

/** A share or a chance below this would be written as 0%. */
const LEAST_SHARE = 0.005;

export function moveName(move: PointMove, rules: Rules | null): string {
  return move === "min" || move === "max" ? text.bet(move === "max" ? (rules?.max_bet ?? 1) : 1) : text.moves[move];
}

export function rulesSummary({ swap, wild, double, royal, max_bet, seen }: Rules): HTMLElement {
  const { house } = text;
  const parts = [house.swap(swap), house.wild(wild), house.double[double], royal && house.royal, max_bet > 1 && house.bets(max_bet)];
  const gone = seen.length > 0 && `${text.gone}: ${seen.map(pointName).join(", ")}`;
  return paragraph("quiet", [...parts, gone].filter(Boolean).join(" · "));
}

export function sevenHint({ hit, stand, best }: SevenAdvice): Child {
  const rows: [string, string][] = [[text.moves.hit, percent(hit, 1)], [text.moves.stand, percent(stand, 1)]];
  return [announcement("verdict", moveName(best, null)), table(text.exactChances, [text.move, text.chanceToWin], rows)];
}

export function sieteHint({ best, moves, hidden }: SieteAdvice, rules: Rules | null): Child {
  const mix = moves.filter(({ share }) => share >= LEAST_SHARE).toSorted((a, b) => b.share - a.share);
  const rolled = html("strong", { role: "status" });
  const roll = () => {
    const throwOfDice = Math.random();
    let below = 0;
    const { move } = mix.find(({ share }) => throwOfDice < (below += share)) ?? { move: best };
    rolled.textContent = text.rolled(Math.floor(100 * throwOfDice) + 1, moveName(move, rules));
  };
  const verdict = mix.length > 1 ? mix.map(({ move, share }) => `${moveName(move, rules)} ${percent(share)}`) : [moveName(best, rules)];
  const beliefs = hidden.filter(({ chance }) => chance >= LEAST_SHARE).toSorted((a, b) => b.chance - a.chance);
  return [
    announcement("verdict", verdict.join(" · ")),
    mix.length > 1 && [paragraph("", text.mixNote), box("buttons", button(text.rollDice, roll), rolled)],
    beliefs.length > 0 && paragraph("", text.belief(list(beliefs.map(({ card, chance }) => `${pointName(card)} (${percent(chance)})`)))),
    table(text.gainNote, [text.move, text.gain], moves.map(({ move, gain }) => [moveName(move, rules), signed(gain)])),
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
  return last.move === "stand" || last.move === "swap" ? text.otherDid[last.move] : text.otherBet(last.move === "max" ? (rules?.max_bet ?? 1) : 1);
}

export function pointTable(game: PointGame, message: string, play: (move: string) => void): HTMLElement {
  const [deal, player] = [pointDealer(), game.bank ? "against" : "hand"];
  const bet = game.events.find(({ move }) => move === "min" || move === "max");
  const seat = (side: Side) => {
    const total = game.totals[side === "hand" ? 0 : 1];
    const role = side === player ? text.player : game.rules ? text.bank : text.dealer;
    const name = side === "hand" ? `${text.sides.hand} · ${role}` : role;
    const cards = game[side].map((name, place) => {
      if (name === null) return card(backFace());
      const isDown = side === player && place === game.down && !game.over;
      const face = deal(name, place + Number(game.seed.slice(-2)) + (side === player ? 0 : 2));
      return card(face, { badge: isDown ? [text.down, text.down] : undefined });
    });
    return html(
      "div",
      { class: "seat", role: "group", "aria-label": name },
      paragraph("name", name, side === player && bet && ` · ${moveName(bet.move, game.rules)}`, cards.length > 0 && html("strong", { class: "total", "data-say": side === "hand" }, total === null ? "?" : points(total))),
      box("row", cards.length > 0 ? cards : html("span", { class: "card place" })),
    );
  };
  const [players, banks] = player === "hand" ? [seat("hand"), seat("against")] : [seat("against"), seat("hand")];
  const moves = (game.legal as PointMove[]).map((move) =>
    button(moveName(move, game.rules), () => play(move), { class: "button move", "data-move": true }),
  );
  const seats = game.bank ? [players, banks] : [banks, players];
  return box("felt points", seats[0], announcement("message", message), seats[1], box("buttons moves", moves));
}
