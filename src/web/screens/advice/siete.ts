// Advice for siete y media at a real table. The engine says what can come next, and the record that each tap makes.

import { backFace, card, pointDealer, pointFace, pointName } from "../../cards/faces.ts";
import type { Action, Address, Changes, Choice, SieteNext } from "../../engine/index.ts";
import {
  type Child,
  type Field,
  type Later,
  type Screen,
  type Visit,
  announcement,
  ask,
  box,
  button,
  buttons,
  change,
  flagsButton,
  go,
  group,
  isRefusal,
  later,
  link,
  notifyBriefly,
  panel,
  paragraph,
  quiet,
  shareButton,
  upTo,
} from "../../page/index.ts";
import { RULE_FLAGS, remember } from "../../store/index.ts";
import { row, rulesSummary, sieteFigures, sieteName, sieteVerdict } from "../../tables/index.ts";
import { points, signed, text } from "../../text/index.ts";
import { commit, resumed } from "../course.ts";
import { HOUSE_RULES, houseRules, rulesButton } from "../rules.ts";

/** Up to so many bets have a key each. More are chosen by their tens first. */
const MOST_BET_KEYS = 10;
export const MODEL: Field = ["stands-on", [undefined, "4", "4.5", "5", "5.5", "6", "6.5"]];
const TABLE: Field[] = [["players", upTo(8)], ["seat", [...upTo(8), "bank"]], MODEL];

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
  return reply.seats.map(({ cards, down, bet, total, ended, won, doubled, balance }, at) => {
    const drawn = cards.map((name, place) => {
      const badge = name && place === down && !ended ? ([text.down, text.down] satisfies [string, string]) : undefined;
      return card(name ? deal(name, place + at) : backFace(), { badge });
    });
    const name = [
      at === reply.you && text.sides.hand,
      seatName(reply, at),
      bet && text.bet(bet),
      won === null || (at === reply.seats.length - 1 && reply.due)
        ? ended && text.ended[ended]
        : text.won(won, doubled),
      balance !== 0 && text.balance(signed(balance, 0)),
    ];
    return row(name.filter(Boolean).join(" · "), drawn, total ?? undefined, at === reply.turn ? "turn" : "");
  });
}

/** The address has the first of the ten bets that are open. */
function betKeys({ choices }: SieteNext, address: Address, tap: Tap): Child {
  const [bets, open] = [choices.filter(({ bet }) => bet !== null), Number(address.flags.at ?? 0)];
  const key = (label: string, action: (() => void) | false) =>
    button(label, action, { class: "button key", "data-move": true, "data-type": /^\d+$/.test(label) && label });
  const openTens = (first: number) => () => change(address.with({ at: String(first) }));
  if (open > 0 || bets.length <= MOST_BET_KEYS) {
    const own = bets.slice(Math.max(0, open - 1)).slice(0, MOST_BET_KEYS);
    return own.map(({ bet, record: made }) => key(String(bet), tap(made)));
  }
  const firsts = upTo(Math.ceil(bets.length / MOST_BET_KEYS)).map((at) => MOST_BET_KEYS * (Number(at) - 1) + 1);
  return firsts.map((first) => key(`${first}–${Math.min(bets.length, first + MOST_BET_KEYS - 1)}`, openTens(first)));
}

function prompt(reply: SieteNext): string {
  const { due, turn, you, seats: all, choices } = reply;
  const won = all[you]?.won ?? null;
  const [who, last] = [seatName(reply, turn ?? 0), all.findLast(({ ended }) => ended)];
  const event =
    last?.ended === "over" &&
    !all[all.indexOf(last) + 1]?.cards.some(Boolean) &&
    text.wentOver(seatName(reply, all.indexOf(last)));
  const canStand = choices.some(({ action }) => action === "stand");
  const own = due === "move" && !canStand ? "hidden" : due;
  if (own === "move" && turn !== you && turn === all.length - 1) return text.banksMove;
  return [
    event,
    own ? text.prompts[turn === you ? "you" : "other"][own](who) : text.handOver,
    !own && won !== null && text.youGet(text.bets(signed(won, 0))),
  ]
    .filter(Boolean)
    .join(" ");
}

const choiceName = ({ card: name, bet, action }: Choice) =>
  action ? text.actions[action] : bet ? text.bet(bet) : pointName(name ?? "");

export async function sieteAdvice({ address: given, signal }: Visit): Promise<Screen> {
  const address = resumed(given);
  const quickly = (position: Address, stop = signal) => ask<SieteNext>(position.with({ next: true, wait: true }), stop);
  const reply = await quickly(address);
  const { rules, choices, undo, you, gone, seat, last } = reply;
  const players = String(reply.seats.length - 1);
  // A link may give a position by its cards. From the first tap on it has a record.
  const hasCards = ["hand", "against", "bank"].some((flag) => address.has(flag));
  const base = address.without("hand", "against", "bank", "bet", "out", "at").with(hasCards ? { players, seat } : {});
  const recordOf = (action: Action) => choices.find((choice) => choice.action === action)?.record;
  const isOut = address.has("out") && recordOf("gone") !== undefined;
  const offered = isOut ? (await quickly(base.with({ record: recordOf("gone") }))).choices : choices;
  const advice: Later<SieteNext> = reply.turn === you ? later(address.with({ next: true }), signal) : {};
  const { hint, trouble } = advice.reply ?? reply;
  const tap = (record: string | undefined, out = false) =>
    record !== undefined && (() => commit(base.with({ record, out }), { own: true }));
  const act = (action: Action) => button(text.actions[action], tap(recordOf(action)), { "data-move": true });
  const keys = ["F", ...upTo(7), ...(rules.wild ? ["W"] : [])].map((name, at) =>
    card(pointFace(name, at), {
      action: tap(offered.find((choice) => choice.card === name)?.record, isOut),
      type: name,
    }),
  );
  const verdict = hint
    ? sieteVerdict(hint, rules)
    : trouble
      ? announcement("trouble", text.troubles[trouble])
      : paragraph("verdict");
  const isBet = reply.due === "bet" && !isOut;
  const felt = box(
    "felt points advising",
    announcement("message", isOut ? text.tapGone : prompt(reply)),
    group(
      "keys",
      isBet ? text.betMade : text.card,
      { "data-keys": true, "data-repeat": isOut },
      isBet ? betKeys(reply, address, tap) : keys,
    ),
    box(
      "buttons actions",
      act("stand"),
      reply.turn === you ? rules.swap && act("swap") : [act("show"), act("over")],
      you > 0 && seat !== "bank" && act("skip"),
      button(text.actions.gone, recordOf("gone") !== undefined && (() => change(address.with({ out: !isOut }))), {
        "aria-pressed": String(isOut),
        "data-move": true,
      }),
    ),
    verdict,
  );
  const controls = box(
    "buttons controls",
    button(text.undo, address.has("at") ? () => change(address.without("at")) : tap(undo ?? undefined, isOut), {
      "data-repeat": true,
    }),
    act("next"),
    act("shuffle"),
    act("refill"),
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

  /** Another table is another evening, and so are rules that the hands so far do not fit. Its deck is as it was. */
  const apply = async (changes: Changes, closed: AbortSignal) => {
    const onTable = reply.seats.flatMap(({ cards }) => cards.filter((name) => name !== null));
    const [same, start] = [base.with({ ...changes, record: reply.record }), base.with({ seat, ...changes })];
    const fits = Number(start.flags.seat) > Number(start.flags.players ?? 1) ? { seat: start.flags.players } : {};
    const afresh = start.with({ ...fits, record: false, id: false, seen: [...gone, ...onTable] });
    const goesOn =
      !("players" in changes || "seat" in changes) &&
      (await quickly(same, closed).catch((error: unknown) => {
        if (!isRefusal(error) || (onTable.length > 0 && reply.due)) throw error;
      }));
    if (!goesOn) await quickly(afresh, closed);
    remember("siete", { ...changes, ...fits });
    if (!goesOn) {
      go(afresh);
      if (reply.record) notifyBriefly(text.newEvening);
    } else if (reply.record) commit(same, { own: true });
    else change(same);
  };
  const passed = recordOf("pass") === undefined ? undefined : await quickly(base.with({ record: recordOf("pass") }));
  const passBank = () => {
    remember("siete", { seat: passed?.seat });
    commit(base.with({ record: passed?.record }), { own: true });
  };
  const model = address.flags["stands-on"];
  const more = panel(
    advice.instead,
    hint && sieteFigures(hint, rules),
    rulesSummary({ ...rules, seen: [] }),
    quiet(model ? text.theyStandOn(points(Number(model))) : text.theyAreExperts),
    quiet(text.typing.siete),
    buttons(
      button(text.actions.pass, passed !== undefined && passBank),
      rulesButton("siete", houseRules(rules)),
      link(text.chart, address.for(address.path, [...RULE_FLAGS, "stands-on"]).with({ chart: true })),
      shareButton(address.without("out", "at")),
    ),
  );
  return {
    title: sieteName(address.flags.rules),
    tools: [
      flagsButton(text.table, TABLE, base.with({ seat, players }), apply),
      flagsButton(text.houseRules, HOUSE_RULES, base, apply),
    ],
    content: box(
      "columns playing",
      felt,
      box(
        "side",
        controls,
        box("felt seats", last && paragraph("last", text.lastTap(choiceName(last))), seats(reply), out),
        more,
      ),
    ),
  };
}
