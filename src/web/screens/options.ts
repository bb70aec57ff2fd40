// The forms that start another game.

import type { Game } from "../engine/messages.ts";
import type { Address } from "../page/address.ts";
import { type Visit, ask } from "../page/ask.ts";
import { type Field, HOUSE_RULES, SWITCH, flagsButton, upTo } from "../page/dialogs.ts";
import type { Child } from "../page/dom.ts";
import type { TrickGame } from "../page/replies.ts";
import { text } from "../text/index.ts";

const TRUMP: Field = ["trump", [undefined, "S", "H", "D", "C", "NT"]];
const OPTIONS: Record<Game, Field[]> = {
  german: [
    ["level", ["easy", "normal", "best"]],
    ["second", SWITCH],
    ["score", ["last", "all"]],
  ],
  siete: [["bank", SWITCH], ...HOUSE_RULES],
  whist: [["tricks", upTo(26)], TRUMP, ["second", SWITCH]],
  orko: [
    ["ranks", upTo(13)],
    ["second", SWITCH],
  ],
  seven: [],
};
const PUZZLE: Field[] = [["tricks", upTo(13).slice(1)], TRUMP];
const CARDS: Field[] = [["hand"], ["against"], ["led"]];

/** Another deal with the same options. */
export function nextDeal(address: Address): Address {
  return address.with({ seed: false, played: false, hand: false, against: false, led: false, deck: false });
}

export function optionsButton(game: Game, address: Address): Child {
  const fields = address.has("puzzle") ? PUZZLE : OPTIONS[game];
  return fields.length > 0 && flagsButton(text.options, fields, nextDeal(address));
}

/** Starts from the cards on the table. A card that the visitor has led goes back into the hand. */
export function positionButton(table: TrickGame, { address, signal }: Visit): Child {
  const [isWhist, ownLead] = [table.game === "whist", table.leader === "hand" ? table.led : null];
  const present = nextDeal(address).with({
    tricks: false,
    ranks: false,
    second: false,
    trump: isWhist && (table.trump ?? "NT"),
    hand: table.hand.concat(ownLead ?? []),
    against: table.against.flatMap((card) => card ?? []),
    led: !ownLead && (table.led ?? false),
  });
  const check = (to: Address) => ask({ address: to.with({ hint: false }), signal });
  return flagsButton(text.position, isWhist ? [TRUMP, ...CARDS] : CARDS, present, check);
}
