// The table for siete y media and Seven and a half, and their advice.

import { backFace, card, place, pointDealer, pointName } from "../cards/faces.ts";
import type { Belief, PointGame, PointMove, Rules, SevenAdvice, Side, SieteAdvice } from "../engine/index.ts";
import { type Child, announcement, box, button, group, html, paragraph, quiet, redraw, table } from "../page/index.ts";
import { list, number, percent, points, signed, text } from "../text/index.ts";

/** A share or a chance below this would be written as 0%. */
const LEAST_SHARE = 0.005;

/** The last throw of the dice, and the advice that it was for. */
let thrown: { advice: SieteAdvice; chance: number } | undefined;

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
  return quiet([...parts, gone].filter(Boolean).join(" · "));
}

export function sevenHint({ hit, stand, best }: SevenAdvice): Child {
  const rows = [
    [text.moves.hit, percent(hit, 1)],
    [text.moves.stand, percent(stand, 1)],
  ];
  return [announcement("verdict", moveName(best, null)), table(text.exactChances, [text.move, text.chanceToWin], rows)];
}

const mixOf = ({ moves }: SieteAdvice) =>
  moves.filter(({ share }) => share >= LEAST_SHARE).sort((a, b) => b.share - a.share);

/** The move, or else the mix. */
export function sieteVerdict(advice: SieteAdvice, rules: Rules | null): HTMLElement {
  const shares = mixOf(advice).map(({ move, share }) => `${moveName(move, rules)}\u00A0${percent(share)}`);
  return announcement("verdict", shares.length < 2 ? moveName(advice.best, rules) : shares.join(" · "));
}

function dice(advice: SieteAdvice, rules: Rules | null): Child {
  const roll = () => {
    thrown = { advice, chance: Math.random() };
    redraw();
  };
  const chance = thrown?.advice === advice ? thrown.chance : undefined;
  let below = 0;
  const move = mixOf(advice).find(({ share }) => (chance ?? 1) < (below += share))?.move ?? advice.best;
  const rolled = chance !== undefined && text.rolled(Math.floor(100 * chance) + 1, moveName(move, rules));
  return [
    box("buttons dice", button(text.rollDice, roll), html("strong", { role: "status" }, rolled)),
    paragraph("", text.mixNote),
  ];
}

function likely(hidden: Belief[]): string {
  const cards = hidden.filter(({ chance }) => chance >= LEAST_SHARE).sort((a, b) => b.chance - a.chance);
  return list(cards.map(({ card, chance }) => `${card === "F" ? "½" : pointName(card)}\u00A0(${percent(chance)})`));
}

export function sieteFigures(advice: SieteAdvice, rules: Rules | null): Child {
  const gains = advice.moves.map(({ move, gain }) => [moveName(move, rules), signed(gain)]);
  const players = advice.players.flatMap(({ over, hidden, beats }, at) =>
    over ? [] : [[String(at + 1), percent(beats), likely(hidden)]],
  );
  const hidden = advice.players[0]?.hidden ?? [];
  return [
    mixOf(advice).length > 1 && dice(advice, rules),
    table(text.gainNote[advice.sure], [text.move, text.gain], gains),
    advice.sure === "best-reply"
      ? table(text.beatsNote, text.playerColumns, players)
      : hidden.length > 1 && paragraph("", text.belief(likely(hidden))),
  ];
}

function sieteReason({ bank, legal }: PointGame, { risk, total, players, best }: SieteAdvice): Child {
  if (legal.includes("min")) return paragraph("reason", text.betWhy[best === "max" ? "max" : "min"]);
  const stand = bank
    ? text.bankBeats(points(total), number(10 * (players[0]?.beats ?? 0)))
    : text.playerBeats(points(total));
  return paragraph("reason", [text.risk(...risk), stand, best === "swap" && text.swapHides].filter(Boolean).join(" "));
}

export function pointHint(game: PointGame): Child {
  if (game.game === "seven") return game.hint && sevenHint(game.hint);
  return (
    game.hint && [
      sieteVerdict(game.hint, game.rules),
      sieteReason(game, game.hint),
      sieteFigures(game.hint, game.rules),
    ]
  );
}

const pointCost = (lost: number, rules: Rules | null) =>
  rules ? text.bets(number(Math.max(0.01, lost), 2)) : text.ofChance(percent(lost, 1));

export function pointReview({ review, rules }: PointGame): Child {
  const rows = (review?.plays ?? []).map(({ total, chose, best, lost }) => [
    points(total),
    `${lost > 0 ? "✗" : "✓"} ${moveName(chose, rules)}`,
    lost > 0 && `${moveName(best, rules)} (+${pointCost(lost, rules)})`,
  ]);
  return rows.length > 0 && table(text.yourChoices, [text.total, text.move, text.better], rows);
}

/** The other side's last move, or how the hand has ended, in words. */
export function pointNews({ events, rules, ending, winner, totals, doubled, result }: PointGame): string {
  if (ending) {
    const [won, lost] = winner === "hand" ? totals : totals.toReversed();
    const why = text.handEndings[ending]({ won: points(won ?? 0), lost: points(lost ?? 0) });
    const stake = rules && text.bets(signed(result ?? 0, 0));
    return [text.endings[winner ?? "draw"], why, doubled && text.doubled, stake].filter(Boolean).join(" ");
  }
  const last = events.findLast(({ player }) => player === "against");
  if (!last || events.slice(events.indexOf(last) + 1).length > Number(last.move === "stand")) return "";
  if (last.move === "hit") return text.otherDrew(pointName(last.card ?? ""));
  return last.move === "stand" || last.move === "swap"
    ? text.otherDid[last.move]
    : text.otherBet(last.move === "max" ? (rules?.max_bet ?? 1) : 1);
}

/** With no `play`, the moves are disabled. Each keeps its place. */
export function pointTable(game: PointGame, message: string, play?: (move: string) => void): HTMLElement {
  const [deal, player] = [pointDealer(), game.bank ? "against" : "hand"];
  const bet = game.events.find(({ move }) => move === "min" || move === "max");
  const seat = (side: Side) => {
    const total = game.totals[side === "hand" ? 0 : 1];
    const role = side === player ? text.player : game.rules ? text.bank : text.dealer;
    const name = [side === "hand" && text.sides.hand, role, side === player && bet && moveName(bet.move, game.rules)];
    const cards = game[side].map((held, at) => {
      const marks = { id: `${game.seed} ${side} ${at}`, from: "deck" };
      const isDown = side === player && at === game.down && !game.over;
      const face =
        held === null ? backFace() : deal(held, at + Number(game.seed.slice(-2)) + (side === player ? 0 : 2));
      return card(face, { ...marks, badge: isDown && held ? [text.down, text.down] : undefined });
    });
    return row(name.filter(Boolean).join(" · "), cards, cards.length > 0 ? total : undefined);
  };
  const usual: PointMove[] = game.rules?.swap && !game.bank ? ["stand", "hit", "swap"] : ["stand", "hit"];
  const moves = (game.legal.includes("min") ? (["min", "max"] as const) : usual).map((move) =>
    button(moveName(move, game.rules), play && game.legal.includes(move) ? () => play(move) : false, {
      class: "button move",
      "data-move": true,
      // A tap does not count once the other side has moved.
      "data-key": `${move} ${game.events.filter((event) => event.player === "against").length}`,
    }),
  );
  const news = announcement(game.over ? "message ended" : "message", message);
  news.dataset.place = "deck";
  return box("felt points", seat("against"), news, seat("hand"), box("buttons moves", moves));
}

/** One side's cards. A total of `null` is hidden. */
export function row(name: string, cards: HTMLElement[], total?: number | null, className = ""): HTMLElement {
  const sum = total !== undefined && html("strong", { class: "total" }, total === null ? "?" : points(total));
  return group(
    `seat ${className}`,
    name,
    {},
    html("p", { class: "name", "data-say": total !== undefined }, name, " ", sum),
    box("row", cards.length > 0 ? cards : place()),
  );
}
