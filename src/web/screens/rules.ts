// The dialog with the rules that are in force.

import type { Game, Rules } from "../engine/index.ts";
import { type Field, button, openDialog, paragraph } from "../page/index.ts";
import { text } from "../text/index.ts";

const YES_OR_NO = [undefined, "yes", "no"];
export const HOUSE_RULES: Field[] = [
  ["rules", ["spanish", "italian"]],
  ["swap", YES_OR_NO],
  ["wild", YES_OR_NO],
  ["royal", YES_OR_NO],
  ["double", [undefined, "always", "two-cards", "never"]],
  ["max-bet", 100],
];

export const houseRules = ({ swap, wild, royal, double, max_bet }: Rules) => [
  swap && text.inForce.swap,
  wild && text.inForce.wild,
  text.inForce.double[double],
  royal && text.inForce.royal,
  text.inForce.bets(max_bet),
];

/** `own` are the rules that can differ from one table to another. */
export function rulesButton(game: Game, own: (string | false)[] = []): HTMLElement {
  const { name, rules } = text.games[game];
  const paragraphs = () => [...rules, ...own].map((rule) => rule && paragraph("", rule));
  return button(text.rules, () => void openDialog(name, paragraphs()));
}
