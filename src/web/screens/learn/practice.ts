// The ways to practise, and the visitor's progress.

import { GAMES, type Game, type Habit } from "../../engine/index.ts";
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
import { type Kept, drills, games, isDue, results } from "../../store/index.ts";
import { day, number, text } from "../../text/index.ts";
import { figure, label, level, line } from "./graph.ts";
import { HABITS, lessonOn } from "./guide.ts";
import { nextMistake } from "./question.ts";

const [HEIGHT, TOP, BOTTOM] = [150, 12, 126];
const [MOST_GAMES, GAMES_FOR_HABITS] = [60, 20];
/** The line is the mean of so many games. */
const SMOOTHING = 5;

function progress(game: Game): Child {
  const all = results(game).flatMap(({ lost, helped, date }) => (lost === undefined ? [] : [{ lost, helped, date }]));
  const shown = all.slice(-MOST_GAMES);
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return null;
  const top = Math.ceil(2 * Math.max(0.5, ...shown.map(({ lost }) => lost))) / 2;
  const x = (at: number) => `${12 + (84 * (at + 0.5)) / shown.length}%`;
  const y = (lost: number) => BOTTOM - ((BOTTOM - TOP) * lost) / top;
  const mean = (at: number) => {
    const recent = shown.slice(Math.max(0, at + 1 - SMOOTHING), at + 1);
    return recent.reduce((sum, { lost }) => sum + lost, 0) / recent.length;
  };
  const caption = `${text.games[game].name}: ${text.givenAway[game === "siete" ? "bets" : game === "seven" ? "chances" : "tricks"]}`;
  return figure(
    caption,
    `${caption}. ${shown.map(({ lost }) => number(lost, 1)).join("; ")}`,
    HEIGHT,
    [0, top].map((it) => level(y(it), number(it, 1))),
    shown.map((_, at) => at > 0 && line("error", [x(at - 1), y(mean(at - 1))], [x(at), y(mean(at))])),
    shown.map(({ lost, helped }, at) =>
      svg("circle", { cx: x(at), cy: y(lost), r: 3.5, class: helped ? "estimate" : "exact" }),
    ),
    label("28%", HEIGHT - 8, day(first.date)),
    label("82%", HEIGHT - 8, day(last.date)),
  );
}

/** The costliest habits of the latest games, and how the newer half of those compares with the older. */
function habits(): Child {
  const isOfTricks = ({ address }: Kept) => !/siete|seven/.test(address.path);
  const latest = games()
    .filter((it) => it.mistakes && isOfTricks(it))
    .slice(0, GAMES_FOR_HABITS);
  const cost = (habit: Habit, some = latest) =>
    some
      .flatMap(({ mistakes = [] }) => mistakes)
      .reduce((sum, it) => sum + (it.habit === habit ? it.lost / some.length : 0), 0);
  const half = latest.length >> 1;
  const row = (habit: Habit) => {
    const change = cost(habit, latest.slice(0, half)) - cost(habit, latest.slice(half));
    const trend =
      half < 2 ? "unknown" : Math.abs(change) < cost(habit) / 4 ? "steady" : change < 0 ? "shrinking" : "growing";
    const [name] = text.habits[habit];
    const named = (words: string) => ({ "aria-label": `${words}: ${name}` });
    return box(
      "judged",
      html("h3", {}, name),
      paragraph("", `${text.tricksAGame(number(cost(habit), 1))} ${text.trends[trend]}`),
      buttons(
        link(text.lesson, lessonOn(habit), named(text.lesson)),
        button(text.myMistakes, drills(habit).length > 0 && (() => nextMistake(habit)), named(text.myMistakes)),
        link(text.drills, `practice/german?drill=${habit}`, named(text.drills)),
      ),
    );
  };
  const worst = HABITS.filter((it) => cost(it) > 0).sort((a, b) => cost(b) - cost(a));
  return section(
    "panel",
    text.costliestHabits,
    worst.length > 0 ? worst.slice(0, 3).map(row) : paragraph("", text.noHabits),
  );
}

export function practice(): Screen {
  const [due, [soonest]] = [drills().filter(isDue).length, drills()];
  const graphs = GAMES.map(progress).filter(Boolean);
  const mistakes = section(
    "panel",
    text.myMistakes,
    paragraph("", due > 0 ? text.mistakesDue(due) : soonest ? text.nextDue(day(soonest.due)) : text.noMistakesYet),
    buttons(button(text.tryThem, due > 0 && (() => nextMistake("")), PRIMARY)),
  );
  const ways = buttons(
    link(text.games.german.name, "practice/german"),
    link(`${text.games.siete.name}: ${text.player}`, "practice/siete"),
    link(`${text.games.siete.name}: ${text.bank}`, "practice/siete?bank"),
    link(text.games.whist.name, "play/whist?puzzle&tricks=5"),
  );
  const content = box(
    "narrow",
    habits(),
    mistakes,
    section("panel", text.drills, paragraph("", text.drillsNote), ways),
    section("panel", text.guide, paragraph("", text.guideIntro), buttons(link(text.readGuide, "guide"))),
    section("panel", text.progress, graphs, quiet(graphs.length > 0 ? text.progressNote : text.noProgress)),
  );
  return { title: text.practice, content };
}
