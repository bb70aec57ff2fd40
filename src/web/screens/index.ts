// Which screen an address names.

import { Address, Failure } from "../engine/index.ts";
import { type Screen, type Visit, amend } from "../page/index.ts";
import { gameOf } from "../store/index.ts";
import { chart } from "./advice/chart.ts";
import { germanAdvice } from "./advice/german.ts";
import { sieteAdvice } from "./advice/siete.ts";
import { withSettings } from "./course.ts";
import { home } from "./home.ts";
import { judge } from "./judge/judge.ts";
import { why } from "./judge/why.ts";
import { guide } from "./learn/guide.ts";
import { practice } from "./learn/practice.ts";
import { question } from "./learn/question.ts";
import { reviewOfGame, reviewOfRecord } from "./learn/review.ts";
import { myGames } from "./list.ts";
import { daily, play } from "./play/play.ts";

/** A link that names no game and no setting gets the visitor's own. */
async function completed({ address, signal }: Visit): Promise<Address> {
  const [game, [screen]] = [gameOf(address), address.path.split("/")];
  const isBare = address.without("chart").given().length === 0;
  if (!game || !isBare || (screen !== "play" && screen !== "advise")) return address;
  const own = await withSettings(screen, game);
  signal.throwIfAborted();
  return amend(address.has("chart") ? own.without("players", "seat").with({ chart: true }) : own);
}

export async function screenFor(given: Visit): Promise<Screen> {
  const [address, { signal }] = [await completed(given), given];
  signal.throwIfAborted();
  const [visit, game] = [{ address, signal }, gameOf(address)];
  switch (address.path) {
    case "":
      return home();
    case "games":
      return myGames();
    case "practice":
      return practice();
    case "guide":
      return guide();
    case "daily":
      return play("german", { address: daily(), signal });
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
  if (game && address.path === `practice/${game}`) return question(game, visit);
  if (game && game !== "siete" && game !== "german" && address.path === `why/${game}`) return why(game, visit);
  if (game && address.path === `advise/${game}`) {
    // With open cards, a position is explored by playing on from it.
    const explorer = new Address(`play/${game}`, address.flags).with({ hint: true, wait: game !== "seven" });
    return play(game, { address: amend(explorer), signal });
  }
  if (!game || address.path !== `play/${game}`) throw new Failure("usage", `there is no page "${address.path}"`);
  return address.has("review") && game !== "siete" && game !== "seven" ? reviewOfGame(visit) : play(game, visit);
}
