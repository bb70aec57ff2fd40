// Advice for siete y media at a real table. The engine says what can come next, and the record that each tap makes.

import { backFace, card, pointDealer, pointFace } from "../../cards/faces.ts";
import type { Address, Changes } from "../../page/address.ts";
import { type Screen, type Visit, ask } from "../../page/ask.ts";
import { type Field, flagsButton, upTo } from "../../page/dialogs.ts";
import { type Child, announcement, box, button, html, link, paragraph } from "../../page/dom.ts";
import { isRefusal } from "../../page/failure.ts";
import { shareButton } from "../../page/files.ts";
import { go, redraw } from "../../page/history.ts";
import type { Action, SieteNext } from "../../page/replies.ts";
import { commit } from "../../store/games.ts";
import { RULE_FLAGS, remember, rememberAll } from "../../store/settings.ts";
import { row, rulesSummary, sieteFigures, sieteName, sieteVerdict } from "../../tables/points.ts";
import { points, text } from "../../text/index.ts";
import { HOUSE_RULES, houseRules, rulesButton } from "../rules.ts";

/** Up to so many bets have a key each. More are chosen by their tens first. */
const MOST_BET_KEYS = 10;
export const MODEL: Field = ["stands-on", [undefined, "4", "4.5", "5", "5.5", "6", "6.5"]];
const TABLE: Field[] = [["players", upTo(8)], ["seat", [...upTo(8), "bank"]], MODEL];

/** The first of the ten bets that are open, and the record that they are for. */
let tens = { record: "", first: 0 };

type Tap = (record: string | undefined) => (() => void) | false;

function seatName({ seats, you }: SieteNext, at: number): string {
  return at === seats.length - 1
    ? text.bank
    : at === you && seats.length === 2
      ? text.player
      : text.playerNumber(at + 1);
}

function seats(reply: SieteNext): Child {
  const deal = pointDealer();
  return reply.seats.map(({ cards, down, bet, total, ended }, at) => {
    const drawn = cards.map((name, place) => {
      const badge = name && place === down && !ended ? ([text.down, text.down] satisfies [string, string]) : undefined;
      return card(name ? deal(name, place + at) : backFace(), { badge });
    });
    const name = [
      at === reply.you && text.sides.hand,
      seatName(reply, at),
      bet && text.bet(bet),
      ended && text.ended[ended],
    ];
    return row(name.filter(Boolean).join(" · "), drawn, total ?? undefined, at === reply.turn ? "turn" : "");
  });
}

function betKeys({ choices, record }: SieteNext, tap: Tap): Child {
  const bets = choices.filter(({ bet }) => bet !== null);
  const key = (label: string, action: (() => void) | false) =>
    button(label, action, { class: "button key", "data-move": true });
  const isOpen = tens.record === record && tens.first > 0;
  const openTens = (first: number) => () => {
    tens = { record, first };
    redraw();
  };
  if (isOpen || bets.length <= MOST_BET_KEYS) {
    const own = bets.slice(isOpen ? tens.first - 1 : 0).slice(0, MOST_BET_KEYS);
    return own.map(({ bet, record: made }) => key(String(bet), tap(made)));
  }
  const firsts = upTo(Math.ceil(bets.length / MOST_BET_KEYS)).map((at) => MOST_BET_KEYS * (Number(at) - 1) + 1);
  return firsts.map((first) => key(`${first}–${Math.min(bets.length, first + MOST_BET_KEYS - 1)}`, openTens(first)));
}

function prompt(reply: SieteNext): string {
  const { due, turn, you, seats: all, choices } = reply;
  const [who, last] = [seatName(reply, turn ?? 0), all.findLast(({ ended }) => ended)];
  const event =
    last?.ended === "over" &&
    !all[all.indexOf(last) + 1]?.cards.some(Boolean) &&
    text.wentOver(seatName(reply, all.indexOf(last)));
  const canStand = choices.some(({ action }) => action === "stand");
  const own = due === "move" && !canStand ? "hidden" : due;
  return [event, own ? text.prompts[turn === you ? "you" : "other"][own](who) : text.handOver]
    .filter(Boolean)
    .join(" ");
}

export async function sieteAdvice({ address, signal }: Visit): Promise<Screen> {
  const reply = await ask<SieteNext>(address.with({ next: true }), signal);
  const { rules, hint, trouble, choices, undo, you, gone } = reply;
  const players = String(reply.seats.length - 1);
  const seat = you === reply.seats.length - 1 ? "bank" : String(you + 1);
  // A link may give a position by its cards. From the first tap on it has a record.
  const hasCards = ["hand", "against", "bank"].some((flag) => address.has(flag));
  const base = address.without("hand", "against", "bank", "bet").with(hasCards ? { players, seat } : {});
  const tap: Tap = (record) =>
    record !== undefined &&
    (() => {
      tens = { record: "", first: 0 };
      commit(base.with({ record }), { own: true });
    });
  const of = (action: Action) => tap(choices.find((choice) => choice.action === action)?.record);
  const act = (action: Action) => button(text.actions[action], of(action), { "data-move": true });
  const keys = ["F", ...upTo(7), ...(rules.wild ? ["W"] : [])].map((name, at) =>
    card(pointFace(name, at), { action: tap(choices.find((choice) => choice.card === name)?.record), type: name }),
  );
  const verdict = hint
    ? sieteVerdict(hint, rules)
    : trouble
      ? announcement("trouble", text.troubles[trouble])
      : paragraph("verdict");
  const felt = box(
    "felt points advising",
    announcement("message", prompt(reply)),
    html(
      "div",
      { class: "keys", role: "group", "aria-label": reply.due === "bet" ? text.betMade : text.card, "data-keys": true },
      reply.due === "bet" ? betKeys(reply, tap) : keys,
    ),
    box(
      "buttons actions",
      act("stand"),
      reply.turn === you ? rules.swap && act("swap") : act("show"),
      you > 0 && seat !== "bank" && act("skip"),
      act("gone"),
    ),
    verdict,
  );
  const closeTens = () => {
    tens = { record: "", first: 0 };
    redraw();
  };
  const controls = box(
    "buttons controls",
    button(text.undo, tens.record === reply.record && tens.first > 0 ? closeTens : tap(undo ?? undefined), {
      "data-repeat": true,
    }),
    act("next"),
    act("shuffle"),
  );
  const deal = pointDealer();
  const out =
    gone.length > 0 &&
    row(
      text.gone,
      gone.map((name, at) => card(deal(name, at))),
      undefined,
      "seen",
    );

  /** Goes on with the first of these that the engine takes. The game as it was stays in the list. */
  const goOn = async (all: Address[], closed: AbortSignal): Promise<void> => {
    const [to = base, ...rest] = all;
    try {
      await ask(to.with({ next: true }), closed);
    } catch (error) {
      if (isRefusal(error) && rest.length > 0) return goOn(rest, closed);
      throw error;
    }
    rememberAll("siete", to);
    go(to);
  };
  const afresh = (changes: Changes) => {
    const start = base.with({ seat, record: false }).with(changes);
    const fits =
      Number(start.flags.seat) > Number(start.flags.players ?? 1)
        ? start.with({ seat: start.flags.players ?? "1" })
        : start;
    return [fits.with({ seen: gone }), fits.without("seen")];
  };
  const apply = (changes: Changes, closed: AbortSignal) => {
    const isSameTable = !("players" in changes || "seat" in changes);
    return goOn(
      [...(isSameTable ? [base.with({ ...changes, record: reply.record })] : []), ...afresh(changes)],
      closed,
    );
  };
  const pass = of("pass");
  const passBank = () => {
    remember("siete", { seat: you === 0 ? "bank" : String(you) });
    if (pass) pass();
  };
  const model = address.flags["stands-on"];
  const more = box(
    "panel",
    hint && sieteFigures(hint, rules),
    rulesSummary({ ...rules, seen: [] }),
    paragraph("quiet", model ? text.theyStandOn(points(Number(model))) : text.theyAreExperts),
    box(
      "buttons",
      button(text.actions.pass, passBank),
      rulesButton("siete", houseRules(rules)),
      link(text.chart, address.for(address.path, [...RULE_FLAGS, "stands-on"]).with({ chart: true })),
      shareButton(address),
    ),
  );
  return {
    title: sieteName(address.flags.rules),
    tools: [
      flagsButton(text.table, TABLE, base.with({ seat, players }), apply),
      flagsButton(text.houseRules, HOUSE_RULES, base, apply),
    ],
    content: box("columns playing", felt, box("side", controls, box("felt seats", seats(reply), out), more)),
  };
}
