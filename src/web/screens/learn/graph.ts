// The graph of a game. An estimate is a hollow point on a dashed line, with its error, and an exact value is solid.

import type { GermanPlay } from "../../engine/index.ts";
import { box, html, svg } from "../../page/index.ts";
import { text } from "../../text/index.ts";

/** A card of any review. Only German whist's has the position with it. */
export type Play = Omit<GermanPlay, "reason" | "moves" | "worth" | "table"> & Partial<GermanPlay>;

const [HEIGHT, TOP, BOTTOM] = [190, 16, 166];

function mark(play: Play, x: string | number, y: number): SVGElement {
  const shape = !play.size
    ? svg("circle", { r: play.exact ? 2.2 : 3.2, class: play.exact ? "exact" : "estimate" })
    : svg("path", {
        d: play.player === "hand" ? "M-7-5H7L0 7Z" : "M-7 5H7L0-7Z",
        class: `mistake by-${play.player} size-${play.size}`,
      });
  return svg("svg", { x, y, overflow: "visible" }, shape);
}

function legend(plays: Play[]): HTMLElement {
  const kind = (play: Play) => (play.size ? play.player : play.exact ? "exact" : "estimate");
  const entries = (["estimate", "exact", "hand", "against"] as const).map((name) => {
    const sample = plays.find((play) => kind(play) === name);
    return (
      sample &&
      html(
        "span",
        {},
        svg("svg", { width: 16, height: 16, "aria-hidden": "true" }, mark(sample, 8, 8)),
        text.legend[name],
      )
    );
  });
  return box("legend", entries);
}

export function graph(plays: Play[], chosen: number, select: (at: number) => void): HTMLElement {
  const low = Math.floor(Math.min(...plays.map(({ tricks, error }) => Math.max(0, tricks - error - 0.3))));
  const high = Math.ceil(Math.max(...plays.map(({ tricks, error }) => tricks + error + 0.3)));
  // Each trick has the same width, whether one of its cards is judged or both.
  const tricks = plays.map(({ trick }) => trick);
  const across = (at: number) => {
    const trick = tricks[at] ?? 1;
    const shift = Number(tricks[at - 1] === trick) - Number(tricks[at + 1] === trick);
    return 9 + (88 * (trick - 0.5 + shift / 4)) / Math.max(...tricks);
  };
  const x = (at: number) => `${across(at)}%`;
  const y = (tricks: number) => BOTTOM - ((BOTTOM - TOP) * (tricks - low)) / (high - low);
  const levels = Array.from({ length: high - low + 1 }, (_, at) => low + at).filter(
    (level) => high - low < 9 || level % 2 === 0,
  );
  const grid = levels.map((level) => [
    svg("line", { x1: "8%", x2: "98%", y1: y(level), y2: y(level), class: "grid" }),
    svg("text", { x: "4%", y: y(level) + 4 }, String(level)),
  ]);
  const lines = plays.map((play, at) => {
    const [before, error, trick] = [plays[at - 1], play.error, play.trick];
    const isLabelled = (!before || before.trick !== trick) && (Math.max(...tricks) < 14 || trick % 4 === 1);
    return [
      before &&
        svg("line", {
          x1: x(at - 1),
          y1: y(before.tricks),
          x2: x(at),
          y2: y(play.tricks),
          class: before.exact ? "exact" : "estimate",
        }),
      error > 0 &&
        svg("line", { x1: x(at), x2: x(at), y1: y(play.tricks - error), y2: y(play.tricks + error), class: "error" }),
      isLabelled && svg("text", { x: x(at), y: HEIGHT - 4 }, String(trick)),
    ];
  });
  const cursor = svg("line", { x1: x(chosen), x2: x(chosen), y1: TOP - 10, y2: BOTTOM + 6, class: "cursor" });
  const marks = plays.map((play, at) => mark(play, x(at), y(play.tricks)));
  const picture = svg(
    "svg",
    { width: "100%", height: HEIGHT, role: "img", "aria-label": text.graph },
    grid,
    cursor,
    lines,
    marks,
  );
  picture.onclick = ({ clientX, currentTarget }) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distances = plays.map((_, at) => Math.abs(across(at) - (100 * (clientX - left)) / width));
    select(distances.indexOf(Math.min(...distances)));
  };
  return html("figure", { class: "graph" }, html("figcaption", {}, text.graph), picture, legend(plays));
}
