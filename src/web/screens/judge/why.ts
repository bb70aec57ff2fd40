// Why the answer to one case of a judge is right.

import { pointName, short } from "../../cards/faces.ts";
import { Address, type OpenGame, type OpenWhy, type SevenWhy } from "../../engine/index.ts";
import {
  type Child,
  type Screen,
  type Visit,
  ask,
  box,
  buttons,
  link,
  paragraph,
  shareButton,
  table,
} from "../../page/index.ts";
import { sevenHint, trickTable } from "../../tables/index.ts";
import { percent, points, text } from "../../text/index.ts";

export type Judged = "seven" | "orko" | "whist";

function chances(advice: SevenWhy, { flags }: Address): Child {
  const { ahead, bust, runs_out: runsOut } = advice.dealer;
  const endings = [
    ...ahead.map(([total, chance]) => [text.dealerEnds(points(total)), percent(chance, 2), text.outcomes.against]),
    [text.dealerBusts, percent(bust, 2), text.outcomes.hand],
    [text.dealerRunsOut, percent(runsOut, 2), text.outcomes.hand],
  ];
  const draws = advice.next.map(({ card, chance, hit, stand, best }) => [
    pointName(card),
    percent(chance, 2),
    best === "bust" ? text.ended.over : text.moves[best],
    percent(Math.max(hit, stand), 2),
  ]);
  return [
    paragraph("", text.sevenCase(flags.hand ?? "", flags.deck ?? "")),
    sevenHint(advice),
    table(text.ifYouStand, [text.dealer, text.chance, text.sides.hand], endings),
    draws.length > 0 && table(text.ifYouDraw, [text.card, text.chance, text.move, text.chanceToWin], draws),
  ];
}

export async function explained(game: Judged, flags: Address["flags"], signal: AbortSignal): Promise<Child> {
  const address = new Address(`advise/${game}`, flags);
  const explore = buttons(link(text.explore, address));
  if (game === "seven") return [chances(await ask<SevenWhy>(address.with({ why: true }), signal), address), explore];
  const { line, critical, tricks, ...advice } = await ask<OpenWhy>(address.with({ why: true }), signal);
  const position = new Address(`play/${game}`, flags).with({ seed: "0", wait: true });
  const [start, end] = [
    await ask<OpenGame>(position, signal),
    await ask<OpenGame>(position.with({ played: line }), signal),
  ];
  const marked = (card: string) => short(card) + (critical.includes(card) ? " !" : "");
  const rows = end.tricks.map(({ lead, reply, winner }, at) => [
    String(at + 1),
    marked(lead),
    marked(reply),
    text.sides[winner],
  ]);
  const felt = trickTable(start, {
    hand: { rating: { ...advice, exact: true } },
    message: text.tookInAll(tricks, start.counting),
  });
  return [felt, table(text.criticalNote, text.lineColumns, rows), explore];
}

export async function why(game: Judged, { address, signal }: Visit): Promise<Screen> {
  const content = box("panel narrow position", await explained(game, address.flags, signal));
  return { title: `${text.games[game].name} · ${text.why}`, tools: shareButton(address), content };
}
