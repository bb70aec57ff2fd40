// The drawings on the cards. A card is 60 by 88, and a suit's sign is 20 by 20 around the origin.

import { svg } from "../page/index.ts";

const path = (d: string, className?: string) => svg("path", { d, class: className });
const disc = (r: number, className?: string, cx = 0, cy = 0) => svg("circle", { r, cx, cy, class: className });

const SIGNS = {
  spades: () => [
    path("M0-10C3-5 9.5-2 9.5 3A4.4 4.4 0 0 1 1.2 5L3.5 10H-3.5L-1.2 5A4.4 4.4 0 0 1-9.5 3C-9.5-2-3-5 0-10"),
  ],
  hearts: () => [path("M0 10C-3 5-9.6 1-9.6-4A4.9 4.9 0 0 1 0-5.4A4.9 4.9 0 0 1 9.6-4C9.6 1 3 5 0 10")],
  diamonds: () => [path("M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10")],
  clubs: () => [
    disc(4.5, "", 0, -5.4),
    disc(4.5, "", -5.3, 2),
    disc(4.5, "", 5.3, 2),
    path("M-2-2H2L1 4L3.5 10H-3.5L-1 4"),
  ],
  red: () => [disc(8.5)],
  yellow: () => [path("M0-10L2.9-3.7L9.8-3L4.7 1.7L6.1 8.5L0 5.1L-6.1 8.5L-4.7 1.7L-9.8-3L-2.9-3.7")],
  green: () => [path("M0-9L9.5 8H-9.5")],
  blue: () => [path("M-8-8H8V8H-8")],
  coins: () => [
    disc(8.6, "gold"),
    disc(5.8, "ruby"),
    path("M0-5L1.4-1.4L5 0L1.4 1.4L0 5L-1.4 1.4L-5 0L-1.4-1.4Z", "gold"),
  ],
  cups: () => [
    path("M-1.3 1V6L-5 9.5H5L1.3 6V1Z", "gold"),
    path("M-7-7C-7 0-4 2.5 0 2.5S7 0 7-7Z", "ruby"),
    path("M-7.8-9.5H7.8V-6.5H-7.8Z", "gold"),
  ],
  swords: () => [path("M0-11.5L2.4-7.5V4H-2.4V-7.5Z", "steel"), path("M-6 3.5H6V6H1.3V11H-1.3V6H-6Z", "gold")],
  batons: () => [
    path("M-1.5 11C-1.5 5-3 0-3.5-2L-6.5-4.5L-4-4.8C-5.5-13 5.5-13 4-4L6.5-3L3.3-1C2.5 3 1.5 6 1.5 11Z", "leaf"),
    path("M-2.2 4H2.2L1.8 6.5H-1.8Z", "ruby"),
  ],
};
export type Suit = keyof typeof SIGNS;

export function sign(suit: Suit, x: number, y: number, size: number): SVGElement {
  return svg("g", { transform: `translate(${x} ${y}) scale(${size / 20})` }, SIGNS[suit]());
}

/** The places of so many signs, from -1 to 1 across and down. */
function places(count: number): [number, number][] {
  const rows = count < 4 ? [] : count < 6 ? [-1, 1] : count < 9 ? [-1, 0, 1] : [-1, -1 / 3, 1 / 3, 1];
  const middle = [[], [0], [-1, 1], [-1, 0, 1], [], [0], [], [-0.5], [-0.5, 0.5], [0], [-2 / 3, 2 / 3]][count] ?? [];
  const beside = rows.flatMap((y): [number, number][] => [
    [-1, y],
    [1, y],
  ]);
  return [...beside, ...middle.map((y): [number, number] => [0, y])];
}

/** They fill a field of this width and height around (30, `middle`). */
export function pips(suit: Suit, count: number, size: number, [width, height, middle]: [number, number, number]) {
  return places(count).map(([x, y]) => sign(suit, 30 + (x * width) / 2, middle + (y * height) / 2, size));
}

const HEADGEAR = {
  jack: () => [path("M5-17Q11-27 16-23Q11-20 8-14Z", "gold"), path("M-10-11Q-10-20 1-19Q11-18 9-11Z", "robe")],
  knight: () => [
    path("M0-19Q4-28 13-23Q6-23 3-17Z", "ruby"),
    path("M-8.5-6V-11A8.5 8.5 0 0 1 8.5-11V-6L6-11H-6Z", "steel"),
  ],
  queen: () => [
    path("M-7-13Q-12-2-10 4L-6 1V-10H6V1L10 4Q12-2 7-13Z", "hair"),
    path("M-7-12L-8-19L-3.5-16L0-22L3.5-16L8-19L7-12Z", "gold"),
  ],
  king: () => [
    path("M-7-5Q-6 6 0 7Q6 6 7-5Q4-1 0-2.5Q-4-1-7-5Z", "beard"),
    path("M-8-12L-10-23L-4.5-18L0-25L4.5-18L10-23L8-12Z", "gold"),
  ],
};
export type Figure = keyof typeof HEADGEAR;

export function figure(who: Figure, x: number, y: number, scale: number): SVGElement {
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    path("M-16 22C-16 8-11 2 0 2S16 8 16 22Z", "robe"),
    path("M-7 3L0 10L7 3L9.5 4.5L2 13V22H-2V13L-9.5 4.5Z", "gold"),
    svg("ellipse", { cy: -6, rx: 7, ry: 8.5, class: "skin" }),
    disc(0.9, "ink", -2.7, -7),
    disc(0.9, "ink", 2.7, -7),
    HEADGEAR[who](),
  );
}

export function back(): SVGElement[] {
  const lozenge = (at: number) => sign("diamonds", 16 + 14 * (at % 3), 16 + 14 * Math.floor(at / 3), 11);
  return [
    svg("rect", { x: 4, y: 4, width: 52, height: 80, rx: 3 }),
    ...Array.from({ length: 15 }, (_, at) => lozenge(at)),
  ];
}
