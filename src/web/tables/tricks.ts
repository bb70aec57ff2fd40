// The table for German whist, whist and Orko.

import { sign } from "../cards/art.ts";
import { FRENCH, backFace, card, short, trickFace } from "../cards/faces.ts";
import { type Child, announcement, box, html, paragraph, svg } from "../page/dom.ts";
import type { Side, TrickAdvice, TrickTable } from "../page/replies.ts";
import { text } from "../text/index.ts";
import { worthOf } from "./worth.ts";

/** The cards that can be tapped, and what they are worth. */
export interface Turn {
  legal?: string[];
  play?: (card: string) => void;
  hint?: TrickAdvice | null;
}

export function hand(label: string, cards: string[], { legal = [], play, hint }: Turn = {}): HTMLElement {
  const drawn = cards.map((name) =>
    card(trickFace(name), {
      ...(hint && worthOf(name, hint)),
      action: play && legal.includes(name) && (() => play(name)),
    }),
  );
  const className = `hand ${legal.length > 0 ? "choosing" : ""} ${hint ? "rated" : ""}`;
  return html("div", { class: className, role: "group", "aria-label": label }, drawn);
}

function opponentsHand({ against, record }: TrickTable, turn: Turn): HTMLElement {
  const known = against.filter((name) => name !== null);
  if (record === null) return hand(text.opponentsHand, known, turn);
  const hidden = against.length - known.length;
  const backs = Array.from({ length: hidden }, () => card(backFace()));
  return html(
    "div",
    { class: "fan", role: "group", "aria-label": text.opponentsHand },
    hidden > 0 && html("span", { class: "backs", role: "img", "aria-label": text.hiddenCards(hidden) }, backs),
    known.map((name) => card(trickFace(name))),
  );
}

export function pile(label: string, ...cards: Child[]): HTMLElement {
  return html("figure", { class: "pile" }, box("cards", cards), html("figcaption", {}, label));
}

const place = () => html("span", { class: "card place" });

/** The last trick stays in the middle until the next is led, and then beside it. */
function middle({ tricks, led, leader, up, stock }: TrickTable): HTMLElement {
  const last = tricks.at(-1);
  const cardOf = (side: Side) => {
    const name = led ? side === leader && led : last && (side === last.leader ? last.lead : last.reply);
    const className = led ? "arriving" : last?.winner === side ? "winning" : "";
    return pile(text.sides[side], name ? card(trickFace(name), { className }) : place());
  };
  const drawn = last?.winner === "hand" ? last.up : last?.drew;
  return box(
    "middle",
    box(
      "aside",
      stock > 0 &&
        pile(
          text.stock(stock),
          card(backFace()),
          up ? card(trickFace(up), { label: text.faceUp(trickFace(up).name) }) : place(),
        ),
    ),
    box("trick", cardOf("against"), cardOf("hand")),
    box(
      "aside past",
      led && last
        ? pile(text.lastTrick, card(trickFace(last.lead)), card(trickFace(last.reply)))
        : drawn && pile(text.youDrew, card(trickFace(drawn))),
    ),
  );
}

function scoreboard({ taken, counting, trump, tricks, hand: cards }: TrickTable, all: number): HTMLElement {
  const suit = FRENCH[trump ?? ""];
  const mark =
    suit &&
    svg(
      "svg",
      { viewBox: "-12 -12 24 24", class: `sign ${suit}`, role: "img", "aria-label": text.suits[suit] },
      sign(suit, 0, 0, 19),
    );
  return box(
    "scoreboard",
    html("span", {}, text.trickOf(Math.min(all, tricks.length + Math.min(1, cards.length)), all)),
    html("span", {}, mark ? [text.trumps, " ", mark] : text.noTrumps),
    html("strong", {}, tricks.length < all - counting ? text.countFrom(all - counting + 1) : text.score(...taken)),
  );
}

/** What has just happened, in words. */
export function trickNews({ tricks, led, leader }: TrickTable): string {
  const last = tricks.at(-1);
  if (led) return text.led[leader](short(led));
  if (!last) return "";
  const [won, lost] = last.winner === last.leader ? [last.lead, last.reply] : [last.reply, last.lead];
  return text.took[last.winner](short(won), short(lost));
}

export function trickTable(table: TrickTable, message: string, turns: Partial<Record<Side, Turn>>): HTMLElement {
  const hasOwnCardOut = table.led !== null && table.leader === "hand";
  const left = Math.max(table.hand.length + Number(hasOwnCardOut), table.against.length) + table.stock / 2;
  return box(
    "felt",
    scoreboard(table, table.record === null ? table.counting : table.tricks.length + left),
    opponentsHand(table, turns.against ?? {}),
    middle(table),
    message ? announcement("message", message) : paragraph("message"),
    hand(text.yourHand, table.hand, turns.hand),
  );
}
