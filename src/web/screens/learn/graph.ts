// The graph of a game. An estimate is a hollow point on a dashed line, with its error, and an exact value is solid.

import type { GermanPlay } from "../../engine/index.ts";
import { type Child, box, html, svg } from "../../page/index.ts";
import { text } from "../../text/index.ts";

/** A card of any review. Only German whist's has the position with it. */
export type Play = Omit<GermanPlay, "reason" | "moves" | "worth" | "table"> & Partial<GermanPlay>;

const [HEIGHT, TOP, BOTTOM] = [190, 16, 166];

type Point = [x: string, y: number];

export const line = (className: string, [x1, y1]: Point, [x2, y2]: Point) =>
  svg("line", { x1, y1, x2, y2, class: className });
export const label = (x: string, y: number, words: string) => svg("text", { x, y: y + 4 }, words);
/** A line across the graph, with its number. */
export const level = (y: number, words: string) => [line("grid", ["9%", y], ["98%", y]), label("4%", y, words)];

export function figure(caption: string, spoken: string, height: number, ...parts: Child[]): HTMLElement {
  const picture = svg("svg", { width: "100%", height, role: "img", "aria-label": spoken }, parts);
  return html("figure", { class: "graph" }, html("figcaption", {}, caption), picture);
}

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
  const levels = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const grid = levels.map((it) => (high - low < 9 || it % 2 === 0) && level(y(it), String(it)));
  const lines = plays.map(({ tricks: own, error, trick }, at) => {
    const before = plays[at - 1];
    const isLabelled = before?.trick !== trick && (Math.max(...tricks) < 14 || trick % 4 === 1);
    return [
      before && line(before.exact ? "exact" : "estimate", [x(at - 1), y(before.tricks)], [x(at), y(own)]),
      error > 0 && line("error", [x(at), y(own - error)], [x(at), y(own + error)]),
      isLabelled && label(x(at), HEIGHT - 8, String(trick)),
    ];
  });
  const cursor = line("cursor", [x(chosen), TOP - 10], [x(chosen), BOTTOM + 6]);
  const marks = plays.map((play, at) => mark(play, x(at), y(play.tricks)));
  const picture = figure(text.graph, text.graph, HEIGHT, grid, cursor, lines, marks);
  picture.onclick = ({ clientX, currentTarget }) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distances = plays.map((_, at) => Math.abs(across(at) - (100 * (clientX - left)) / width));
    select(distances.indexOf(Math.min(...distances)));
  };
  picture.append(legend(plays));
  return picture;
}
