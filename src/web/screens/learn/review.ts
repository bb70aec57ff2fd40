// The review of a trick game: its graph, and the table as it stood at the point that is chosen.

import { short } from "../../cards/faces.ts";
import { Address, type GermanReview, type OpenGame, type TrickGame, type TrickTable } from "../../engine/index.ts";
import {
  type Child,
  type Screen,
  type Visit,
  ask,
  box,
  button,
  buttons,
  change,
  here,
  html,
  link,
  panel,
  paragraph,
  saveRecordButton,
  shareButton,
} from "../../page/index.ts";
import { bare, draft, usual } from "../../store/index.ts";
import {
  type Rating,
  chanceText,
  germanRating,
  ratingOf,
  reasonText,
  stepped,
  trickTable,
  tricksText,
  worthTable,
} from "../../tables/index.ts";
import { list, text } from "../../text/index.ts";
import { recordForm } from "../advice/record.ts";
import { reviewed } from "../course.ts";
import { type Play, graph } from "./graph.ts";

/** A smaller loss of tricks is a mistake only for the games that it loses. */
const LEAST_TRICKS = 0.1;
/** A longer list of better cards says less than one of them. */
const MOST_NAMED = 3;

/** Whether a tap on a mistake is still to bring its position into view. */
let isJumping = false;

function playsOf(game: TrickGame): Play[] {
  if (game.game === "german") return game.review?.plays ?? [];
  const open = { exact: true, error: 0, lost_win: 0 };
  return (game.review?.plays ?? []).map((play, at) => ({
    ...play,
    ...open,
    trick: (at >> 1) + 1,
    mistake: play.lost > 0,
  }));
}

/** The visitor's, from the costliest. */
const mistakesOf = (plays: Play[]) =>
  plays
    .filter(({ player, mistake }) => player === "hand" && mistake)
    .sort((a, b) => b.lost_win - a.lost_win || b.lost - a.lost);

const costOf = ({ lost, exact, lost_win: chance }: Play) =>
  lost < LEAST_TRICKS ? text.ofChance(chanceText(chance)) : text.worth(tricksText(lost, exact));

function verdict(play: Play): string {
  const better = play.reason && play.best.length > MOST_NAMED ? [play.reason.card] : play.best;
  const cost = play.mistake && text.cost(costOf(play), list(better.map(short)));
  return `${text.playedIn[play.player](play.trick, short(play.card))} ${cost || (play.exact || play.lost === 0 ? text.noLoss : text.noClearLoss)}`;
}

/** For the end of a game. */
export function costliest(game: TrickGame, address: Address): Child {
  const plays = playsOf(game);
  const [worst] = mistakesOf(plays);
  if (!worst) return paragraph("advice", text.mistakes(0));
  const there = bare(address).with({ id: address.flags.id, review: true, at: String(plays.indexOf(worst) + 1) });
  const words = [
    paragraph("advice", `${text.costliest} ${verdict(worst)}`),
    worst.reason && paragraph("", reasonText(worst.reason)),
  ];
  return [words, buttons(link(text.showMe, there))];
}

/** `game` is the game before the card, if it has a seed. */
async function position(
  play: Play,
  name: string,
  game: Address | undefined,
  signal: AbortSignal,
): Promise<[Child, Child]> {
  let [table, rating]: [TrickTable | undefined, Rating | null] = [play.table, null];
  if (play.moves && play.reason)
    rating = germanRating({ ...play, moves: play.moves, reason: play.reason, best: play.reason.card });
  else if (game) {
    const open = await ask<OpenGame>(game.with({ wait: true, hint: true }), signal);
    [table, rating] = [open, ratingOf(open)];
  }
  if (!table) return [null, null];
  const lines = await stepped(table, name, play.reason, signal);
  const felt = trickTable(lines.table ?? table, {
    isOpen: true,
    ...(!lines.table && { [play.player]: { rating, marked: play.card } }),
  });
  const again = game && play.player === "hand" && buttons(link(text.tryFromHere, game));
  return [felt, [lines.panel, rating && worthTable(rating), again]];
}

async function review({ address, signal }: Visit, table: TrickTable, plays: Play[], game?: TrickGame): Promise<Screen> {
  const mistakes = mistakesOf(plays);
  const asked = Number.parseInt(address.flags.at ?? "") - 1;
  const at = Math.max(
    0,
    Math.min(plays.length - 1, Number.isNaN(asked) ? plays.findIndex((it) => it === mistakes[0]) : asked),
  );
  const [play, back] = [
    plays[at],
    game ? address.without("review", "at") : address.for("advise/german", ["record", "score", "id"]),
  ];
  const tools = [shareButton(address), link(text.toGame, back)];
  if (!play) return { title: text.review, tools, content: panel(text.nothingPlayed) };
  const select = (to: number, jumps = false) => {
    isJumping = jumps;
    change(here().with({ at: String(to + 1) }));
  };
  const before =
    game &&
    bare(address)
      .without("beat")
      .with({ seed: game.seed, played: game.played.slice(0, game.played.indexOf(play.card)) });
  const [felt, details] = await position(play, game?.game ?? "german", before, signal);
  const oninput = ({ target }: Event) => select((target as HTMLInputElement).valueAsNumber);
  const range = { type: "range", min: 0, max: plays.length - 1, value: at };
  const slider = html("input", { ...range, "aria-label": text.move, "aria-valuetext": verdict(play), oninput });
  const step = (label: string, sign: string, to: number) =>
    button(sign, to in plays && (() => select(to)), { "aria-label": label, "data-repeat": true });
  const shortcuts = mistakes.map((one) =>
    button(text.mistake(one.trick, short(one.card), costOf(one)), () => select(plays.indexOf(one), true), {
      "aria-pressed": String(one === play),
    }),
  );
  const overview = panel(
    paragraph("advice", text.score(...table.taken), ". ", text.mistakes(mistakes.length)),
    graph(plays, at, (to) => select(to, plays[to]?.mistake)),
    box("steps", step(text.previous, "‹", at - 1), slider, step(text.next, "›", at + 1)),
    box("buttons chips", shortcuts, table.record && saveRecordButton(table.record)),
  );
  const words = [
    html("p", { class: "advice", role: "status" }, verdict(play)),
    play.reason && paragraph("reason", reasonText(play.reason)),
  ];
  const isFirst = address.has("at") && !document.querySelector(".position") && play.mistake;
  const next = () => {
    if (isJumping || isFirst)
      document.querySelector(".position")?.scrollIntoView({ block: innerWidth < 896 ? "start" : "nearest" });
    isJumping = false;
  };
  return {
    title: text.review,
    tools,
    content: box("columns even", overview, box("panel position", words, felt, details)),
    next,
  };
}

export async function reviewOfGame(visit: Visit): Promise<Screen> {
  const game = await ask<TrickGame>(reviewed(visit.address), visit.signal);
  return review(visit, game, playsOf(game), game);
}

export async function reviewOfRecord(visit: Visit): Promise<Screen> {
  const { address, signal } = visit;
  if (!address.has("record")) {
    const to = new Address(address.path, { ...usual("advise", "german").flags, ...address.flags });
    return { title: text.reviewRecord, content: box("panel narrow", recordForm(to, await draft("record"))) };
  }
  const { table, plays } = await ask<GermanReview>(address, signal);
  return review(visit, table, plays);
}
