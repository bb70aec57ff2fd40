// What follows a tap by itself: the program's moves, forced cards, the result and the mistakes.
// All of it is kept at once, and the table then shows it a move at a time.

import { Address } from "../../page/address.ts";
import { ask } from "../../page/ask.ts";
import { amend, here } from "../../page/history.ts";
import { type GameState, type GermanReview, hasPoints } from "../../page/replies.ts";
import { addDrill } from "../../store/drills.ts";
import { bare, extend } from "../../store/games.ts";

/** The game whose moves are being shown, and how many are on the table. */
let showing = { link: "", moves: 0 };
const running = new Map<string, Promise<void>>();

export const movesShown = (address: Address) =>
  showing.link === bare(address).link ? showing.moves : address.list("played").length;

export function showMoves(address: Address, moves: number): void {
  showing = { link: moves < address.list("played").length ? bare(address).link : "", moves };
}

export const reviewed = (address: Address) => bare(address).with({ wait: true, review: true });

export function germanDrills({ plays }: GermanReview): void {
  for (const { mistake, player, table } of plays) {
    if (mistake && player === "hand") addDrill(new Address("practice/german").with({ record: table.record }));
  }
}

async function learnFrom(address: Address): Promise<void> {
  const game = await ask<GameState>(reviewed(address));
  const before = (moves: number) =>
    addDrill(new Address(`practice/${game.game}`, bare(address).flags).with({ played: game.played.slice(0, moves) }));
  if (game.game === "german") {
    if (game.review) germanDrills(game.review);
  } else if (hasPoints(game)) {
    // The bank's first card is dealt, and is no move.
    const moves = game.events.filter(
      (_, at) => !game.rules || at !== game.events.findIndex(({ player }) => (player === "hand") === game.bank),
    );
    const own = moves.flatMap(({ player }, at) => (player === "hand" ? [at] : []));
    game.review?.plays.forEach(({ lost }, at) => lost > 0 && before(own[at] ?? 0));
  } else {
    game.review?.plays.forEach(({ lost, player }, at) => lost > 0 && player === "hand" && before(at));
  }
  extend(address, address, { lost: (game.losses ?? []).reduce((sum, lost) => sum + lost, 0) });
}

async function run(from: Address): Promise<void> {
  let game = await ask<GameState>(from);
  while (game.legal.length === 1) game = await ask<GameState>(from.with({ played: [...game.played, ...game.legal] }));
  const to = from.with({ played: game.played });
  const entry = extend(from, to, game.over ? { end: { winner: game.winner, result: game.result ?? 0 } } : {});
  if (bare(here()).link === from.link && game.played.length > from.list("played").length) {
    showMoves(to, movesShown(from));
    amend(here().with({ played: game.played, rival: false }));
  }
  if (entry?.end && entry.own && entry.lost === undefined) learnFrom(to).catch(() => undefined);
}

/** It goes on if the visitor leaves the screen, so that a hand which is left still counts. */
export function runOn(address: Address): Promise<void> {
  const from = bare(address);
  const job = running.get(from.link) ?? run(from).finally(() => running.delete(from.link));
  running.set(from.link, job);
  return job;
}
