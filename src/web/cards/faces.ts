// How a card looks and what it is called, from the engine's name for it.

import { type Child, html, svg } from "../page/index.ts";
import { text } from "../text/index.ts";
import { type Figure, type Suit, back, figure, pips, sign } from "./art.ts";

export const FRENCH: Record<string, Suit> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const COLOURS: Record<string, Suit> = { R: "red", Y: "yellow", G: "green", B: "blue" };
const LATIN: Suit[] = ["coins", "cups", "swords", "batons"];
const COURT: Record<string, Figure> = { J: "jack", Q: "queen", K: "king" };
const SYMBOLS: Partial<Record<Suit, string>> = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };

function parts(card: string): { suit: Suit; rank: string } {
  const french = FRENCH[card.slice(-1)];
  if (french) return { suit: french, rank: card.slice(0, -1).replace("T", "10") };
  return { suit: COLOURS[card.charAt(0)] ?? "red", rank: card.slice(1) };
}

/** A card of a trick game within a sentence. The selector keeps its sign from becoming an emoji. */
export function short(card: string): string {
  const { suit, rank } = parts(card);
  const symbol = SYMBOLS[suit];
  return symbol ? `${rank}${symbol}\uFE0E` : text.cardName(rank, suit);
}

export const suitName = (card: string) => text.suits[parts(card).suit];

export interface Face {
  name: string;
  className: string;
  art: Child;
}

const index = (rank: string, x: number, y: number) =>
  svg("text", { x, y, class: rank.length > 1 ? "narrow" : undefined }, rank);

/** A small card has one large sign, and a large one all its pips. The style sheet picks. */
export function trickFace(card: string): Face & { order: number } {
  const { suit, rank } = parts(card);
  const [who, count] = [COURT[rank], rank === "A" ? 1 : Number(rank)];
  const corner = (turn: number) =>
    svg("g", { transform: `rotate(${turn} 30 44)` }, index(rank, 8.5, 15), sign(suit, 8.5, 22.5, 8.5));
  const middle = count > 1 && count <= 10 ? pips(suit, count, 11.5, [19, 50, 44]) : sign(suit, 30, 44, 28);
  const art = [
    svg(
      "g",
      { class: "small" },
      index(rank, 17, 28),
      sign(suit, 45, 17, 19),
      who ? figure(who, 30, 61, 1.05) : sign(suit, 30, 60, 38),
    ),
    svg("g", { class: "large" }, corner(0), corner(180), who ? figure(who, 30, 43, 1.05) : middle),
  ];
  return { name: text.cardName(rank, suit), className: suit, art, order: Number(rank) || 11 + "JQKA".indexOf(rank) };
}

/** For a grid of the whole deck. */
export function tileFace(card: string): Face {
  const { suit, rank } = parts(card);
  return { ...trickFace(card), art: svg("g", { class: "tile" }, index(rank, 18, 54), sign(suit, 45, 44, 22)) };
}

export const pointName = (card: string) => (card === "F" ? text.face : card === "W" ? text.wildCard : card);

/** Suits play no part in the games of points, so the engine names none, and `variant` picks one to draw. */
export function pointFace(card: string, variant: number): Face {
  // The king of coins is left for the wild card.
  const court = card === "W" ? 8 : ([0, 5, 10, 3, 4, 9, 2, 7, 1, 6, 11][variant % 11] ?? 0);
  const [count, who] = [Number(card), (["jack", "knight", "king"] as const)[Math.floor(court / 4)] ?? "king"];
  const suit = LATIN[(count ? variant : court) % 4] ?? "coins";
  const picture = count
    ? pips(suit, count, [0, 36, 25, 18, 21, 19][count] ?? 16, [
        count > 3 ? 29 : 0,
        count === 2 || count === 4 ? 28 : 37,
        54,
      ])
    : [figure(who, 30, 57, 1.1), sign(suit, 46, 16, 17)];
  const rank = card === "F" ? "½" : card === "W" ? "★" : card;
  const frame = svg("rect", { x: 3, y: 3, width: 54, height: 82, rx: 2, class: "frame" });
  return { name: pointName(card), className: `latin ${suit}`, art: [frame, picture, index(rank, 14, 23)] };
}

/** Draws the cards of a table so that no two look the same, and each keeps its look as more come. */
export function pointDealer(): (card: string, place: number) => Face {
  const used = new Set<string>();
  return (card, place) => {
    const looks = card === "F" ? 11 : 4;
    const free = Array.from({ length: looks }, (_, at) => (place + (Number(card) || 0) + at) % looks);
    const variant = free.find((look) => !used.has(`${card} ${look}`)) ?? 0;
    used.add(`${card} ${variant}`);
    return pointFace(card, variant);
  };
}

export const backFace = (): Face => ({ name: text.hiddenCard, className: "back", art: back() });

export interface Marks {
  /** Makes it a button, which `false` disables. */
  action?: (() => void) | false | undefined;
  /** What to type for that. */
  type?: string;
  /** What lay on the table. A tap does not count once that has changed. */
  after?: string | undefined;
  /** A few signs under it, and what they mean. */
  badge?: [shown: string, spoken: string] | undefined;
  className?: string | undefined;
  label?: string;
  /** With this it is one element wherever it goes, which first comes `from` a place. */
  id?: string;
  from?: string;
}

/** It is no `button` element, since it stays the same element where it cannot be tapped. */
export function card({ name, className, art }: Face, { action, badge, ...marks }: Marks = {}): HTMLElement {
  const attributes = {
    class: `card ${className} ${marks.className ?? ""}`,
    role: action === undefined ? "img" : "button",
    "aria-label": [marks.label ?? name, badge?.[1]].filter(Boolean).join(", "),
    "aria-disabled": action === false && "true",
    "data-id": marks.id,
    "data-from": marks.from,
    "data-move": action !== undefined,
    "data-key": action !== undefined && `${marks.after ?? ""} ${marks.type ?? name}`,
    "data-type": action && (marks.type ?? name),
    tabindex: action && 0,
    onclick: action,
  };
  const frame = { viewBox: "0 0 60 88", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" };
  return html("span", attributes, svg("svg", frame, art), badge && html("span", { class: "badge" }, badge[0]));
}

export const place = () => html("span", { class: "card place" });
