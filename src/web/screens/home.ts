// The first screen: all that there is to do.

import { type Face, card, pointFace, trickFace } from "../cards/faces.ts";
import { run } from "../engine/client.ts";
import { GAMES, type Game } from "../engine/messages.ts";
import { Address } from "../page/address.ts";
import type { Screen } from "../page/ask.ts";
import { box, button, html, paragraph } from "../page/dom.ts";
import { explanation } from "../page/failure.ts";
import { notify } from "../page/status.ts";
import { recall } from "../page/storage.ts";
import { language, text } from "../text/index.ts";

function tile(game: Game, faces: Face[], links: [label: string, link: string][]): HTMLElement {
  const { name, about } = text.games[game];
  const anchors = links.flatMap(([label, link], at) => {
    const unfinished =
      !link.includes("puzzle") && !link.includes("chart") && recall("unfinished")?.[Address.parse(link).path];
    const className = at === 0 ? "button primary" : "button";
    const anchor = (words: string, href: string) =>
      html("a", { class: className, href, "aria-label": `${words}: ${name}` }, words);
    if (!unfinished) return [anchor(label, link)];
    const resume = anchor(at === 0 ? text.resumeGame : text.resumeAdvice, Address.parse(unfinished).link);
    return at === 0 ? [resume, html("a", { class: "button", href: link }, text.newGame)] : [resume];
  });
  const picture = html(
    "div",
    { class: "picture", "aria-hidden": "true" },
    faces.map((face) => card(face)),
  );
  return html(
    "section",
    { class: `panel game ${game}` },
    picture,
    box("words", html("h2", {}, name), paragraph("", about)),
    box("buttons", anchors),
  );
}

export function home(): Screen {
  const house = language === "it" ? "rules=italian" : "";
  const siete = (path: string, flag = "") => Address.parse(`${path}?${house}&${flag}`).link;
  const problem = box("");
  const keepAll = () => {
    problem.replaceChildren();
    run({ load: GAMES }).then(
      () => notify(text.keptOffline),
      (error: unknown) => problem.append(explanation(error)),
    );
  };
  const content = [
    paragraph("lead", text.intro),
    box(
      "games",
      tile("german", ["JD", "QH", "AS"].map(trickFace), [
        [text.play, "#/play/german"],
        [text.advise, "#/advise/german"],
        [text.reviewRecord, "#/review/german"],
      ]),
      tile(
        "siete",
        [pointFace("3", 2), pointFace("F", 1), pointFace("4", 0)],
        [
          [text.play, siete("play/siete")],
          [text.advise, siete("advise/siete")],
          [text.chart, siete("advise/siete", "chart")],
        ],
      ),
      tile(
        "seven",
        [pointFace("F", 2), pointFace("7", 1)],
        [
          [text.play, "#/play/seven"],
          [text.judge, "#/seven"],
        ],
      ),
      tile("orko", ["G2", "R5"].map(trickFace), [
        [text.play, "#/play/orko"],
        [text.judge, "#/orko"],
        [text.explore, "#/advise/orko"],
      ]),
      tile("whist", ["7C", "KH"].map(trickFace), [
        [text.play, "#/play/whist"],
        [text.puzzle, "#/play/whist?puzzle&tricks=5"],
        [text.judge, "#/whist"],
        [text.explore, "#/advise/whist?tricks=7"],
      ]),
    ),
    box("foot", paragraph("quiet", text.privacy), button(text.keepOffline, keepAll), problem),
  ];
  return { title: text.motto, content };
}
