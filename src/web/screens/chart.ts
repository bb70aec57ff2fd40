// Siete's chart, to print on one sheet.

import { pointName } from "../cards/faces.ts";
import { type Screen, type Visit, ask } from "../page/ask.ts";
import { HOUSE_RULES, flagsButton } from "../page/dialogs.ts";
import { type Child, box, button, html, paragraph, table } from "../page/dom.ts";
import type { Chart, PointMove } from "../page/replies.ts";
import { moveName, rulesSummary, sieteName } from "../tables/points.ts";
import { number, points, text } from "../text/index.ts";

function bankGrid({ bank, rules }: Chart): HTMLElement {
  const bets = bank.some(({ bet }) => bet) ? (["min", "max"] as const) : [null];
  const lasts = bank.some(({ last }) => last) ? (["up", "down"] as const) : [null];
  const columns = bets.flatMap((bet) => lasts.map((last) => ({ bet, last })));
  const head = columns.map(
    ({ bet, last }) =>
      [bet && moveName(bet, rules), last && text.after[last]].filter(Boolean).join(", ") || text.standsOn,
  );
  const rows = [...new Set(bank.map(({ open }) => open))].map((open): [string, ...Child[]] => [
    points(open),
    ...columns.map(({ bet, last }) => {
      const rule = bank.find((one) => one.open === open && (one.bet ?? bet) === bet && (one.last ?? last) === last);
      return rule ? html("span", { class: "cell" }, rule.stands_on === null ? "*" : points(rule.stands_on)) : "–";
    }),
  ]);
  return table(text.bankChart, [text.openTotal, ...head], rows);
}

export async function chart(visit: Visit): Promise<Screen> {
  const reply = await ask<Chart>(visit);
  const { rules, first, later, with_wild: withWild, player_loses: player, bank_loses: bank } = reply;
  const cell = (move: PointMove) => html("span", { class: `cell ${move}` }, moveName(move, rules));
  const starts = first.map(({ card, bet, best }): [string, ...Child[]] => [
    pointName(card),
    ...(bet ? [cell(bet)] : []),
    cell(best),
  ]);
  const totals = later.map(({ total, best }): [string, Child] => [points(total), cell(best)]);
  if (withWild) totals.push([text.withWild, cell(withWild)]);
  const [a = "", b = "", c = "", d = ""] = [player.perfect, bank.perfect, player.worst, bank.worst].map((loss) =>
    number(loss, 3),
  );
  const content = box(
    "panel sheet",
    rulesSummary(rules),
    box(
      "grids",
      table(text.firstChart, [text.card, ...(rules.max_bet > 1 ? [text.betMade] : []), text.move], starts),
      table(text.laterChart, [text.total, text.move], totals),
      box("", bankGrid(reply), paragraph("quiet", text.againstShown)),
    ),
    paragraph("quiet", text.chartLoses(a, b, c, d)),
  );
  const tools = [
    flagsButton(text.houseRules, HOUSE_RULES, visit.address),
    button(text.print, () => print(), { class: "button primary" }),
  ];
  return { title: `${sieteName(visit.address.flags.rules)} · ${text.chart}`, tools, content };
}
