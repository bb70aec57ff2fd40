// The table for German whist, whist and Orko.

import { sign } from "../cards/art.ts";
import { FRENCH, type Marks, backFace, card, place, short, suitName, trickFace } from "../cards/faces.ts";
import { Address, type Side, type TrickTable } from "../engine/index.ts";
import { type Child, announcement, box, group, html, svg } from "../page/index.ts";
import { text } from "../text/index.ts";
import { type Rating, worthOf } from "./worth.ts";

/** The cards that can be tapped, and what they are worth. */
export interface Turn {
  legal?: string[];
  play?: (card: string) => void;
  rating?: Rating | null | undefined;
  /** A card to point out. */
  marked?: string | undefined;
  /** With this, only it and the marked card show their worth. */
  better?: string | undefined;
}

const lasting = (name: string, marks: Marks = {}) => card(trickFace(name), { id: name, type: name, ...marks });
const known = ({ against }: TrickTable) => against.filter((name) => name !== null);

/** `led` is the card that this hand has to answer. */
function hand(label: string, cards: string[], led: string | null, turn: Turn = {}): HTMLElement {
  const { legal = [], play, rating, marked, better } = turn;
  const drawn = cards.map((name) => {
    const worth = rating && (!better || name === better || name === marked) ? worthOf(name, rating) : undefined;
    const className = `${worth?.className ?? ""} ${name === marked ? "marked" : ""}`;
    return lasting(name, {
      ...worth,
      className,
      from: "stock",
      after: led ?? undefined,
      action: play && legal.includes(name) && (() => play(name)),
    });
  });
  const className = `hand ${legal.length > 0 ? "choosing" : ""}`;
  const refusal = led && legal.length > 0 && legal.length < cards.length && text.mustFollow(suitName(led));
  const keys = { "data-keys": play !== undefined, "data-refusal": refusal };
  return group(className, label, keys, drawn);
}

function opponentsHand(table: TrickTable, turn: Turn, isStudied: boolean): HTMLElement {
  const [cards, hidden] = [known(table), table.against.length - known(table).length];
  if (table.record === null || (isStudied && hidden === 0))
    return box("other", hand(text.opponentsHand, cards, table.leader === "hand" ? table.led : null, turn));
  const backs = Array.from({ length: hidden }, (_, at) => card(backFace(), { id: `back ${at}`, from: "stock" }));
  return group(
    "fan",
    text.opponentsHand,
    { "data-place": "against" },
    hidden > 0 && html("span", { class: "backs", role: "img", "aria-label": text.hiddenCards(hidden) }, backs),
    cards.map((name) => lasting(name)),
  );
}

function pile(label: string, ...cards: Child[]): HTMLElement {
  return html("figure", { class: "pile" }, box("cards", cards), html("figcaption", {}, label));
}

/** The last trick stays in the middle until the next is led, and then goes to its winner's side. */
function middle({ tricks, led, leader, up, stock }: TrickTable, offer: Child, isStudied: boolean): HTMLElement {
  const last = isStudied ? undefined : tricks.at(-1);
  const cardOf = (side: Side) => {
    const name = led ? side === leader && led : last && (side === last.leader ? last.lead : last.reply);
    const className = !led && last?.winner === side ? "winning" : "";
    return pile(text.sides[side], name ? lasting(name, { className, from: side }) : place());
  };
  const shown = up && lasting(up, { label: text.faceUp(trickFace(up).name) });
  const drawn = last?.winner === "hand" ? last.up : last?.drew;
  const past =
    led && last
      ? pile(text.wonBy[last.winner], lasting(last.lead), lasting(last.reply))
      : drawn && pile(text.youDrew, card(trickFace(drawn)));
  return box(
    "middle",
    html(
      "div",
      { class: "aside", "data-place": "stock" },
      stock > 0 ? pile(text.stock(stock), card(backFace()), shown ?? place()) : offer,
    ),
    box("trick", cardOf("against"), cardOf("hand")),
    box(`past to-${led && last ? last.winner : "hand"}`, past),
  );
}

function scoreboard({ taken, counting, length, trump, tricks }: TrickTable): HTMLElement {
  const suit = FRENCH[trump ?? ""];
  const label = { viewBox: "-12 -12 24 24", role: "img", "aria-label": suit && text.suits[suit] };
  const mark = suit && svg("svg", { ...label, class: `sign ${suit}` }, sign(suit, 0, 0, 19));
  const start = length - counting;
  return box(
    "scoreboard",
    html("span", {}, text.trickOf(Math.min(length, tricks.length + 1), length)),
    html("span", {}, mark ? [text.trumps, " ", mark] : text.noTrumps),
    html("strong", {}, tricks.length < start ? text.countFrom(start + 1) : text.score(...taken)),
  );
}

/** What has just happened, in words. */
export function trickNews({ tricks, led, leader, length, counting }: TrickTable): string {
  const last = tricks.at(-1);
  const start = last && tricks.length === length - counting ? ` ${text.scoringStarts}` : "";
  if (led) return text.led[leader](short(led)) + start;
  if (!last) return "";
  const [won, lost] = last.winner === last.leader ? [last.lead, last.reply] : [last.reply, last.lead];
  const how = last.trumped ? text.trumped : suitName(won) === suitName(lost) ? text.took : text.unfollowed;
  return how[last.winner](short(won), short(lost)) + start;
}

interface Setting extends Partial<Record<Side, Turn>> {
  message?: string;
  /** A button, in the place that the stock has left. */
  offer?: Child;
  /** Whether it is one position to study, with no trick before it, and the opponent's hand laid out if that is known. */
  isStudied?: boolean;
  className?: string;
}

export function trickTable(
  table: TrickTable,
  { message, offer, isStudied = false, className = "", ...turns }: Setting,
) {
  // The hands keep the room that they began with, so that nothing below them moves.
  const held = isStudied ? table.hand.length : table.record === null ? table.length : table.length / 2;
  return box(
    `felt tricks rows-${Math.ceil(held / 7)} ${className}`,
    scoreboard(table),
    opponentsHand(table, turns.against ?? {}, isStudied),
    middle(table, offer, isStudied),
    message !== undefined && announcement("message", message),
    hand(text.yourHand, table.hand, table.leader === "against" ? table.led : null, turns.hand),
  );
}

/** The cards that have gone, by suit. */
export function goneCards({ tricks, led }: TrickTable): Child {
  const gone = [...tricks.flatMap(({ lead, reply }) => [lead, reply]), ...(led ? [led] : [])].map(trickFace);
  const suits = [...new Set(gone.map(({ className }) => className))].sort();
  const rows = suits.map((suit) =>
    box(
      "row",
      gone
        .filter((it) => it.className === suit)
        .sort((a, b) => b.order - a.order)
        .map((face) => card(face)),
    ),
  );
  return html("details", { class: "gone" }, html("summary", {}, text.goneCards(gone.length)), rows);
}

/** An open position as a game of its own, which starts with the trick in play. */
export function endingOf(table: TrickTable, game: "whist" | "orko"): Address {
  const withLead = (side: Side, cards: string[]) =>
    table.led && table.leader === side ? [...cards, table.led] : cards;
  return new Address(`play/${game}`).with({
    trump: game === "whist" && (table.trump ?? "NT"),
    hand: withLead("hand", table.hand),
    against: withLead("against", known(table)),
    second: table.leader === "against",
    played: table.led,
    seed: "0",
  });
}
