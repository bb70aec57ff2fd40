// Siete's chart, to print on one sheet.

import { pointName } from "../../cards/faces.ts";
import type { Changes, Chart, PointMove } from "../../engine/index.ts";
import {
  type Child,
  PRIMARY,
  type Screen,
  type Visit,
  ask,
  box,
  button,
  buttons,
  flagsButton,
  go,
  html,
  paragraph,
  quiet,
  shareButton,
  table,
} from "../../page/index.ts";
import { remember } from "../../store/index.ts";
import { moveName, rulesSummary, sieteName } from "../../tables/index.ts";
import { number, points, text } from "../../text/index.ts";
import { HOUSE_RULES } from "../rules.ts";
import { MODEL } from "./siete.ts";

type Row = [name: string, ...cells: (HTMLElement | string)[]];

/** Neighbours with the same cells become one row. */
function joined(rows: Row[]): [string, ...Child[]][] {
  const content = (row?: Row) =>
    row
      ?.slice(1)
      .map((cell) => (typeof cell === "string" ? cell : cell.textContent))
      .join();
  const starts = rows.flatMap((row, at) => (content(row) === content(rows[at - 1]) ? [] : [at]));
  return starts.map((start, run) => {
    const [[first, ...cells] = [""], last] = [rows[start], rows[(starts[run + 1] ?? rows.length) - 1]?.[0]];
    return [first === last ? first : `${first} – ${last ?? ""}`, ...cells];
  });
}

function bankGrid({ bank, rules }: Chart): HTMLElement {
  const bets = bank.some(({ bet }) => bet) ? (["min", "max"] as const) : [null];
  const lasts = bank.some(({ last }) => last) ? (["up", "down"] as const) : [null];
  const columns = bets.flatMap((bet) => lasts.map((last) => ({ bet, last })));
  const head = columns.map(
    ({ bet, last }) =>
      [bet && moveName(bet, rules), last && text.after[last]].filter(Boolean).join(", ") || text.standsOn,
  );
  const rows = [...new Set(bank.map(({ open }) => open))].map((open): Row => [
    points(open),
    ...columns.map(({ bet, last }) => {
      const rule = bank.find((one) => one.open === open && (one.bet ?? bet) === bet && (one.last ?? last) === last);
      return rule ? html("span", { class: "cell" }, points(rule.best_total), rule.stands_on === null && "*") : "–";
    }),
  ]);
  return table(text.bankChart, [text.openTotal, ...head], joined(rows));
}

export async function chart({ address, signal }: Visit): Promise<Screen> {
  const reply = await ask<Chart>(address.without("seat", "players"), signal);
  const { rules, summary, first, later, tables, with_wild: withWild, player_loses: player, bank_loses: bank } = reply;
  const cell = (move: PointMove) => html("span", { class: `cell ${move}` }, moveName(move, rules));
  const starts = first.map(({ card, bet, best }): Row => [pointName(card), ...(bet ? [cell(bet)] : []), cell(best)]);
  const totals = joined(later.map(({ total, best }): Row => [points(total), cell(best)]));
  if (withWild) totals.push([text.withWild, cell(withWild)]);
  const sizes = tables.map(({ players, stands_on: least, loses, error }): Row => [
    String(players),
    points(least),
    `${number(loses, 3)} ± ${number(error, 3)}`,
  ]);
  const [a = "", b = "", c = "", d = ""] = [player.perfect, bank.perfect, player.worst, bank.worst].map((loss) =>
    number(loss, 3),
  );
  const model =
    reply.players_stand_on === null ? text.theyAreExperts : text.theyStandOn(points(reply.players_stand_on));
  const wild = starts.splice(first.at(-1)?.card === "W" ? -1 : starts.length);
  const content = box(
    "panel sheet",
    paragraph(
      "advice",
      text.playerSentence(
        moveName(summary.below, rules).toLowerCase(),
        points(summary.player_stands_on),
        summary.exceptions,
      ),
    ),
    paragraph("advice", text.bankSentence(points(summary.bank_stands_on))),
    rulesSummary(rules),
    box(
      "grids",
      box(
        "form",
        table(
          text.firstChart,
          [text.card, ...(rules.max_bet > 1 ? [text.betMade] : []), text.move],
          [...joined(starts), ...wild],
        ),
        table(text.laterChart, [text.total, text.move], totals),
        sizes.length > 0 && [table(text.tableChart, text.tableColumns, sizes), quiet(`${model} ${text.tableNote}`)],
      ),
      box(
        "form",
        bankGrid(reply),
        reply.bank.some((rule) => rule.stands_on === null) && quiet(text.depends),
        quiet(text.againstShown),
      ),
    ),
    quiet(text.chartLoses(a, b, c, d)),
    buttons(
      button(text.print, () => print(), PRIMARY),
      shareButton(address),
    ),
  );
  const apply = async (changes: Changes, closed: AbortSignal) => {
    const to = address.with(changes);
    await ask(to.without("seat", "players"), closed);
    remember("siete", changes);
    go(to);
  };
  return {
    title: `${sieteName(address.flags.rules)} · ${text.chart}`,
    tools: flagsButton(text.houseRules, [...HOUSE_RULES, MODEL], address, apply),
    content,
  };
}
