// The first screen: the two real games, what was left unfinished, and the rest for programmers.

import { type Face, card, pointFace, trickFace } from "../cards/faces.ts";
import { type Game } from "../engine/index.ts";
import {
  type Screen,
  box,
  button,
  buttons,
  complain,
  html,
  keepEveryGame,
  link,
  notify,
  paragraph,
  quiet,
  section,
} from "../page/index.ts";
import { drills, games, isDue } from "../store/index.ts";
import { text } from "../text/index.ts";
import { gameRow } from "./list.ts";

const MOST_UNFINISHED = 3;

type Way = [label: string, link: string];

function ways(game: Game, all: Way[], isMain: boolean): HTMLElement {
  const anchor = ([label, to]: Way, at: number) =>
    link(label, to, {
      class: isMain && at === 0 ? "button primary" : "button",
      "aria-label": `${label}: ${text.games[game].name}`,
    });
  return buttons(all.map(anchor));
}

function tile(game: Game, faces: Face[], all: Way[]): HTMLElement {
  const { name, about } = text.games[game];
  const picture = html(
    "div",
    { class: "picture", "aria-hidden": "true" },
    faces.map((face) => card(face)),
  );
  const words = box("words", html("h2", {}, name), paragraph("", about));
  return html("section", { class: `panel game ${game}` }, picture, words, ways(game, all, true));
}

function forProgrammers(): HTMLElement {
  const more: [Game, ...Way[]][] = [
    ["seven"],
    ["orko", [text.explore, "advise/orko"]],
    ["whist", [text.puzzle, "play/whist?puzzle&tricks=5"], [text.explore, "advise/whist?tricks=7"]],
  ];
  const rows = more.map(([game, ...own]) =>
    box(
      "judged",
      html("h3", {}, text.games[game].name),
      quiet(text.games[game].about),
      ways(game, [[text.judge, game], [text.play, `play/${game}`], ...own], false),
    ),
  );
  return section("panel programmers", text.forProgrammers, rows);
}

export function home(): Screen {
  const unfinished = games().filter(({ end }) => !end);
  // An iPhone's home screen has storage of its own, which starts empty.
  const isInSafari = "standalone" in navigator && navigator.standalone === false;
  const due = drills().filter(isDue).length;
  const content = [
    paragraph("lead", text.intro),
    unfinished.length > 0 &&
      section(
        "panel",
        text.unfinished,
        unfinished.slice(0, MOST_UNFINISHED).map((it) => gameRow([it])),
      ),
    box(
      "tiles",
      tile("german", ["JD", "QH", "AS"].map(trickFace), [
        [text.play, "play/german"],
        [text.daily, "daily"],
        [text.advise, "advise/german"],
      ]),
      tile(
        "siete",
        [pointFace("3", 2), pointFace("F", 1), pointFace("4", 0)],
        [
          [text.play, "play/siete"],
          [text.chart, "advise/siete?chart"],
          [text.advise, "advise/siete"],
        ],
      ),
    ),
    box(
      "buttons wide",
      link(due > 0 ? `${text.practice} (${due})` : text.practice, "practice"),
      link(text.myGames, "games"),
    ),
    forProgrammers(),
    box(
      "foot",
      quiet(text.privacy),
      button(text.keepOffline, () => void keepEveryGame().then(notify, complain)),
      isInSafari && quiet(text.addFirst),
    ),
  ];
  return { title: text.motto, content };
}
