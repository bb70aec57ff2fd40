// The ways to practise, and the visitor's progress.

import { Address, GAMES, type Game } from "../../engine/index.ts";
import {
  type Child,
  PRIMARY,
  type Screen,
  box,
  button,
  buttons,
  html,
  link,
  paragraph,
  quiet,
  section,
  svg,
} from "../../page/index.ts";
import { drills, dueDrills, results } from "../../store/index.ts";
import { day, number, text } from "../../text/index.ts";
import { nextMistake } from "./question.ts";

const [HEIGHT, TOP, BOTTOM] = [150, 12, 126];
const MOST_GAMES = 60;
/** The line is the mean of so many games. */
const SMOOTHING = 5;

function progress(game: Game): Child {
  const all = results(game).flatMap(({ lost, helped, date }) => (lost === undefined ? [] : [{ lost, helped, date }]));
  const games = all.slice(-MOST_GAMES);
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const top = Math.ceil(2 * Math.max(0.5, ...games.map(({ lost }) => lost))) / 2;
  const x = (at: number) => `${12 + (84 * (at + 0.5)) / games.length}%`;
  const y = (lost: number) => BOTTOM - ((BOTTOM - TOP) * lost) / top;
  const mean = (at: number) => {
    const recent = games.slice(Math.max(0, at + 1 - SMOOTHING), at + 1);
    return recent.reduce((sum, { lost }) => sum + lost, 0) / recent.length;
  };
  const caption = `${text.games[game].name}: ${text.givenAway[game === "siete" ? "bets" : game === "seven" ? "chances" : "tricks"]}`;
  const picture = svg(
    "svg",
    {
      width: "100%",
      height: HEIGHT,
      role: "img",
      "aria-label": `${caption}. ${games.map(({ lost }) => number(lost, 1)).join("; ")}`,
    },
    [0, top].map((level) => [
      svg("line", { x1: "12%", x2: "98%", y1: y(level), y2: y(level), class: "grid" }),
      svg("text", { x: "5%", y: y(level) + 4 }, number(level, 1)),
    ]),
    games.map(
      (_, at) =>
        at > 0 && svg("line", { x1: x(at - 1), y1: y(mean(at - 1)), x2: x(at), y2: y(mean(at)), class: "error" }),
    ),
    games.map(({ lost, helped }, at) =>
      svg("circle", { cx: x(at), cy: y(lost), r: 3.5, class: helped ? "estimate" : "exact" }),
    ),
    svg("text", { x: "28%", y: HEIGHT - 4 }, day(first.date)),
    svg("text", { x: "82%", y: HEIGHT - 4 }, day(last.date)),
  );
  return html("figure", { class: "graph" }, html("figcaption", {}, caption), picture);
}

export function practice(): Screen {
  const [due, [soonest]] = [dueDrills().length, drills()];
  const graphs = GAMES.map(progress).filter(Boolean);
  const mistakes = section(
    "panel",
    text.myMistakes,
    paragraph("", due > 0 ? text.mistakesDue(due) : soonest ? text.nextDue(day(soonest.due)) : text.noMistakesYet),
    buttons(button(text.tryThem, due > 0 && nextMistake, PRIMARY)),
  );
  const ways = buttons(
    link(text.games.german.name, new Address("practice/german")),
    link(`${text.games.siete.name}: ${text.player}`, new Address("practice/siete")),
    link(`${text.games.siete.name}: ${text.bank}`, new Address("practice/siete", { bank: "" })),
    link(text.games.whist.name, new Address("play/whist", { puzzle: "", tricks: "5" })),
  );
  const content = box(
    "narrow",
    mistakes,
    section("panel", text.drills, paragraph("", text.drillsNote), ways),
    section("panel", text.guide, paragraph("", text.guideIntro), buttons(link(text.readGuide, new Address("guide")))),
    section("panel", text.progress, graphs, quiet(graphs.length > 0 ? text.progressNote : text.noProgress)),
  );
  return { title: text.practice, content };
}
