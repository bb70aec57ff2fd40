// Advice for siete y media at a real table. The address has the cards in the engine's notation,
// where `x` marks the hidden one.

import { backFace, card, pointDealer, pointFace, pointName } from "../cards/faces.ts";
import { Address, go } from "../page/address.ts";
import { type Screen, type Visit, ask } from "../page/ask.ts";
import { HOUSE_RULES, flagsButton, rulesButton } from "../page/dialogs.ts";
import { type Child, announcement, box, button, html, paragraph } from "../page/dom.ts";
import { explanation, isRefusal } from "../page/failure.ts";
import type { SieteNext } from "../page/replies.ts";
import { keepUnfinished } from "../page/storage.ts";
import { moveName, row as cardRow, rulesSummary, sieteFigures, sieteName, sieteVerdict } from "../tables/points.ts";
import { text } from "../text/index.ts";

type Row = "hand" | "against" | "bank" | "seen";
type Target = keyof typeof text.targets;
const NO_CARDS = { hand: false, against: false, bank: false, bet: false };

/** Where the next card that is tapped goes. */
let chosenTarget: Target | undefined;

const isBank = (address: Address) => address.flags.seat === "bank" || address.has("against") || address.has("bank");
const unmarked = (cards: string[]) => cards.map((name) => name.replace(/^x/i, "")).filter(Boolean);
const cardsOf = (address: Address, row: Row) => (row === "against" && !address.has(row) ? ["x"] : address.list(row));

function added(address: Address, target: Target, name: string): Address {
  const append = (row: Row, cards: string[], last: string[]) => address.with({ [row]: [...cards, ...last] });
  const turnedUp = cardsOf(address, "against").map((held) => (held === "x" ? name : held));
  switch (target) {
    case "swap":
      return append("hand", unmarked(address.list("hand")), [`x${name}`]);
    case "swapped":
    case "shown":
      return append("against", turnedUp, target === "swapped" ? ["x"] : []);
    default:
      return append(target, cardsOf(address, target), [name]);
  }
}

function removed(address: Address, row: Row, place: number): Address {
  const cards = cardsOf(address, row);
  const hasShownAll = row === "against" && !cards.includes("x");
  return address.with({ [row]: cards.toSpliced(place, 1, ...(hasShownAll ? ["x"] : [])) });
}

/** Taps may come faster than replies, so each changes the address as it is then. */
function edit(change: (address: Address) => Address): () => void {
  return () => go(change(Address.current()));
}

function rows(address: Address, total: number | undefined): Child {
  const deal = pointDealer();
  return (isBank(address) ? (["against", "bank", "seen"] as const) : (["hand", "seen"] as const)).map((row) => {
    const cards = cardsOf(address, row);
    const down =
      row === "hand"
        ? Math.max(
            0,
            cards.findIndex((name) => /^x/i.test(name)),
          )
        : -1;
    const drawn = cards.map((marked, place) => {
      const [name] = unmarked([marked]);
      if (!name) return card(backFace());
      const action = edit((now) => removed(now, row, place));
      return card(deal(name.toUpperCase(), place), {
        action,
        label: text.remove(pointName(name)),
        badge: place === down ? [text.down, text.down] : undefined,
      });
    });
    const name = row === "seen" ? text.gone : row === "against" ? text.playersCards : text.yourCards;
    return (
      cards.length > 0 &&
      box(`${row}-cards`, cardRow(name, drawn, row === "hand" || row === "bank" ? total : undefined))
    );
  });
}

function choices(label: string, options: [label: string, isChosen: boolean, choose: () => void][]): HTMLElement {
  const buttons = options.map(([name, isChosen, choose]) =>
    button(name, choose, { "aria-pressed": String(isChosen), "data-prompt": true }),
  );
  return html("div", { class: "choices", role: "group", "aria-label": label }, buttons);
}

function picker(address: Address, { rules, next, bust, hint }: SieteNext): Child {
  const hides = cardsOf(address, "against").includes("x");
  const offered: (Target | false)[] = isBank(address)
    ? ["bank", hides && "against", hides && rules.swap && "swapped", hides && "shown", "seen"]
    : ["hand", rules.swap && "swap", "seen"];
  const targets = offered.filter((one) => one !== false);
  const target = () => targets.find((one) => one === chosenTarget) ?? targets[0] ?? "seen";
  const aim = (one: Target) => () => {
    chosenTarget = one;
    go(Address.current(), "replace");
  };
  const tap = (name: string) =>
    edit((now) => {
      const into = target();
      if (into === "swap" || into === "shown") chosenTarget = undefined;
      // A player who goes on without naming his bet has made the one that was advised.
      const advised = into !== "seen" && (hint?.best === "min" || hint?.best === "max") && hint.best;
      return added(now.with({ bet: now.flags.bet ?? advised }), into, name);
    });
  const names = ["F", "1", "2", "3", "4", "5", "6", "7", ...(rules.wild ? ["W"] : [])];
  const keys = names.map((name, at) =>
    card(pointFace(name, at), { action: next.includes(name) && (!bust || target() === "seen") && tap(name) }),
  );
  keys.forEach((key) => key.toggleAttribute("data-prompt", true));
  const bet = address.flags.bet ?? (isBank(address) && "min");
  // The keys come first, so that they stay in place while cards are added.
  return [
    choices(
      text.nextCardIs,
      targets.map((one) => [text.targets[one], one === target(), aim(one)]),
    ),
    html("div", { class: "keys", role: "group", "aria-label": text.targets[target()] }, keys),
    rules.max_bet > 1 &&
      (isBank(address) || address.has("hand")) &&
      choices(
        text.betMade,
        (["min", "max"] as const).map((one) => [
          moveName(one, rules),
          one === bet,
          edit((now) => now.with({ bet: one })),
        ]),
      ),
  ];
}

/** The bank has no position until it has a card. */
function asRequest(address: Address): Address {
  const request = address.with({ next: true });
  if (!address.has(isBank(address) ? "bank" : "hand")) return request.with(NO_CARDS);
  const bet = address.flags.bet ?? (isBank(address) && Number(address.flags["max-bet"]) > 1 && "min");
  return isBank(address) ? request.with({ against: cardsOf(address, "against"), bet }) : request;
}

export async function sieteAdvice({ address, signal }: Visit): Promise<Screen> {
  const reply = await ask<SieteNext>({ address: asRequest(address), signal }).catch((error: unknown) => {
    if (isRefusal(error) && error.cause === "input") return error;
    throw error;
  });
  const [known, cleared] = [
    reply instanceof Error ? undefined : reply,
    address.with({ ...NO_CARDS, seat: isBank(address) && "bank" }),
  ];
  const inPlay = unmarked((["hand", "against", "bank"] as const).flatMap((row) => address.list(row)));
  keepUnfinished(address.path, inPlay.length > 0 || address.has("seen") ? address.link : undefined);
  const restart = (to: Address) => () => {
    chosenTarget = undefined;
    go(to);
  };
  const verdict = known?.hint
    ? sieteVerdict(known.hint, known.rules)
    : known?.bust && announcement("verdict", text.bust);
  const advice = known?.hint
    ? sieteFigures(known.hint, known.rules)
    : paragraph("", text.tapPrompts[isBank(address) ? "bank" : "player"]);
  const seats = choices(text.flags.bank, [
    [text.player, !isBank(address), restart(cleared.with({ seat: false }))],
    [text.bank, isBank(address), restart(cleared.with({ seat: "bank" }))],
  ]);
  const controls = box(
    "buttons",
    button(
      text.nextHandSameDeck,
      inPlay.length > 0 && restart(cleared.with({ seen: [...address.list("seen"), ...inPlay] })),
    ),
    button(text.shuffled, restart(cleared.with({ seen: false }))),
    html("a", { class: "button", href: address.with({ ...NO_CARDS, seat: false, chart: true }).link }, text.chart),
  );
  return {
    title: sieteName(address.flags.rules),
    tools: [rulesButton("siete"), flagsButton(text.houseRules, HOUSE_RULES, cleared)],
    content: box(
      "columns",
      box(
        "felt points advising",
        seats,
        known && picker(address, known),
        verdict,
        box("rows", rows(address, known?.hint?.total)),
      ),
      box(
        "side",
        box("panel", known ? [advice, rulesSummary({ ...known.rules, seen: [] })] : explanation(reply, text.takeBack)),
        controls,
      ),
    ),
  };
}
