// The review of a trick game: one card with its position and its reason, and the graph of them all.

import { short } from "../../cards/faces.ts";
import { Address, type GermanReview, type OpenGame, type TrickGame, type TrickTable } from "../../engine/index.ts";
import {
  type Child,
  PRIMARY,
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
import { figures, germanRating, ratingOf, reasonText, trickTable, tricksText } from "../../tables/index.ts";
import { text } from "../../text/index.ts";
import { recordForm } from "../advice/record.ts";
import { reviewed } from "../course.ts";
import { type Play, graph } from "./graph.ts";
import { lessonOn } from "./guide.ts";

function playsOf(game: TrickGame): Play[] {
  if (game.game === "german") return game.review?.plays ?? [];
  return (game.review?.plays ?? []).map((play, at) => ({ ...play, exact: true, error: 0, trick: (at >> 1) + 1 }));
}

/** The visitor's, from the costliest. */
const mistakesOf = (plays: Play[]) =>
  plays.filter(({ player, size }) => player === "hand" && size).sort((a, b) => b.lost - a.lost);

function verdict({ player, trick, card, size, threw_game: threwGame, exact, lost }: Play): string {
  const weight = threwGame
    ? text.threwGame
    : size
      ? text.sizes[size]
      : exact || lost === 0
        ? text.noLoss
        : text.noClearLoss;
  return `${text.playedIn[player](trick, short(card))} ${weight}`;
}

/** A reason speaks to its player. */
const explain = ({ player, size, reason }: Play) =>
  size && player === "hand" && reason && paragraph("reason", reasonText(reason));

/** For the end of a game. */
export function costliest(game: TrickGame, address: Address): Child {
  const [worst] = mistakesOf(playsOf(game));
  if (!worst) return paragraph("advice", text.mistakes(0));
  const there = bare(address).with({ id: address.flags.id, review: true });
  return [
    paragraph("advice", `${text.costliest} ${verdict(worst)}`),
    explain(worst),
    buttons(link(text.showMe, there)),
  ];
}

async function review({ address, signal }: Visit, table: TrickTable, plays: Play[], game?: TrickGame): Promise<Screen> {
  const mistakes = mistakesOf(plays);
  const asked = Number.parseInt(address.flags.at ?? "") - 1;
  const at = Math.max(
    0,
    Math.min(plays.length - 1, Number.isNaN(asked) ? plays.findIndex((it) => it === mistakes[0]) : asked),
  );
  const back = game ? address.without("review", "at") : address.for("advise/german", ["record", "score", "id"]);
  const [play, tools] = [plays[at], [shareButton(address), link(text.toGame, back)]];
  if (!play) return { title: text.review, tools, content: panel(text.nothingPlayed) };
  const before =
    game &&
    bare(address).with({ beat: false, seed: game.seed, played: game.played.slice(0, game.played.indexOf(play.card)) });
  const { moves, reason, worth = null } = play;
  const open =
    !moves && before && (await ask<OpenGame>(before.with({ wait: true, hint: true, rival: play.card }), signal));
  const rating = open
    ? ratingOf(open)
    : moves && reason && germanRating({ ...play, moves, reason, worth, best: reason.card });
  const [position, better] = [open || play.table, reason?.card ?? play.best[0]];

  const select = (to: number) => change(here().with({ at: String(to + 1) }));
  const show = (to: number) => {
    select(to);
    scrollTo(0, 0);
  };
  const next = mistakes[(mistakes.indexOf(play) + 1) % mistakes.length];
  const habit = play.player === "hand" && reason?.habit;
  const lesson = box(
    "position",
    // They stand first, so that a second tap finds Next mistake in the same place.
    box(
      "buttons controls",
      button(text.nextMistake, !!next && next !== play && (() => show(plays.indexOf(next))), {
        ...PRIMARY,
        "data-repeat": true,
      }),
      habit && link(text.lesson, lessonOn(habit)),
      before && play.player === "hand" && link(text.tryFromHere, before),
    ),
    html("p", { class: "advice", role: "status" }, verdict(play)),
    explain(play),
    position && trickTable(position, { isStudied: true, [play.player]: { rating, marked: play.card, better } }),
    rating && figures(rating),
  );
  const oninput = ({ target }: Event) => select((target as HTMLInputElement).valueAsNumber);
  const range = { type: "range", min: 0, max: plays.length - 1, value: at };
  const slider = html("input", { ...range, "aria-label": text.move, "aria-valuetext": verdict(play), oninput });
  const step = (label: string, sign: string, to: number) =>
    button(sign, to in plays && (() => select(to)), { "aria-label": label, "data-repeat": true });
  const shortcuts = mistakes.map((one) =>
    button(
      text.mistake(one.trick, short(one.card), text.worth(tricksText(Math.max(0, one.lost), one.exact))),
      () => show(plays.indexOf(one)),
      {
        "aria-pressed": String(one === play),
      },
    ),
  );
  const overview = panel(
    paragraph("advice", text.score(...table.taken), ". ", text.mistakes(mistakes.length)),
    graph(plays, at, select),
    box("steps", step(text.previous, "‹", at - 1), slider, step(text.next, "›", at + 1)),
    box("buttons chips", shortcuts, table.record && saveRecordButton(table.record)),
  );
  return { title: text.review, tools, content: box("columns even", lesson, overview) };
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
