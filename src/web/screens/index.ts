// Which screen an address names.

import { Failure, GAMES } from "../engine/messages.ts";
import { Address, amend } from "../page/address.ts";
import type { Screen, Visit } from "../page/ask.ts";
import { chart } from "./chart.ts";
import { germanAdvice } from "./german.ts";
import { home } from "./home.ts";
import { judge } from "./judge.ts";
import { play } from "./play.ts";
import { reviewOfGame, reviewOfRecord } from "./review.ts";
import { sieteAdvice } from "./siete.ts";

export async function screenFor(visit: Visit): Promise<Screen> {
  const { address } = visit;
  const game = GAMES.find((name) => address.path.endsWith(`/${name}`));
  switch (address.path) {
    case "":
      return home();
    case "seven":
    case "orko":
    case "whist":
      return judge(address.path, visit);
    case "advise/siete":
      return address.has("chart") ? chart(visit) : sieteAdvice(visit);
    case "advise/german":
      return germanAdvice(visit);
    case "review/german":
      return reviewOfRecord(visit);
  }
  if (game && address.path === `advise/${game}`) {
    // With open cards, a position is explored by playing on from it.
    const explorer = new Address(`play/${game}`, address.flags).with({ hint: true, wait: game !== "seven" });
    return play(game, { ...visit, address: amend(explorer) });
  }
  if (!game || address.path !== `play/${game}`) throw new Failure("usage", `there is no page "${address.path}"`);
  return address.has("review") && game !== "siete" && game !== "seven" ? reviewOfGame(visit) : play(game, visit);
}
