// Advice for German whist at a real table. The engine says what is due, and what each card makes of the record.

import { FRENCH, card, short, tileFace, trickFace } from "../../cards/faces.ts";
import { Address, type Changes, type GermanNext, preload } from "../../engine/index.ts";
import {
  type Child,
  type Later,
  type Screen,
  type Visit,
  announcement,
  ask,
  box,
  button,
  buttons,
  change,
  clearNotices,
  flagsButton,
  go,
  group,
  here,
  hintLater,
  html,
  notify,
  openDialog,
  panel,
  quiet,
  saveRecordButton,
  shareButton,
} from "../../page/index.ts";
import { type Entry, bare, draft, recall, remember } from "../../store/index.ts";
import { germanRating, goneCards, trickHint, trickNews, trickTable } from "../../tables/index.ts";
import { text } from "../../text/index.ts";
import { commit, fillInShown, resumed } from "../course.ts";
import { rulesButton } from "../rules.ts";
import { recordForm } from "./record.ts";

const RANKS = "AKQJT98765432".split("");

/** Each card is always in the same place. */
function deck(prompt: string, offered: string[], held: string[], choose: (card: string) => void, more?: Child): Child {
  const key = (name: string) =>
    card(tileFace(name), {
      action: offered.includes(name) && (() => choose(name)),
      type: name,
      className: held.includes(name) ? "held" : "",
    });
  const suits = Object.keys(FRENCH).map((suit) =>
    box(
      "suit",
      RANKS.map((rank) => key(rank + suit)),
    ),
  );
  const keys = group("deck", prompt, { "data-keys": true }, suits);
  return box("panel picker", announcement("advice", prompt), more, keys, quiet(text.typing.whist));
}

/** Every card so far, which a tap offers to correct. */
function pastTricks({ entered }: GermanNext): Child {
  const correct = (place: number) => () => {
    change(here().with({ correct: String(place + 1), rival: false }));
    scrollTo(0, 0);
  };
  const rows = [...new Set(entered.map(({ trick }) => trick))].map((trick) => {
    const cards = entered.map(({ card: name, due, trick: own }, place) => {
      const label = due && due !== "hand" ? `${text.roles[due]} ` : "";
      const attributes = { "aria-label": text.correct(label + trickFace(name).name), class: `button ${due ?? ""}` };
      return own === trick && button(label + short(name), correct(place), attributes);
    });
    return box("buttons chips", html("strong", {}, trick === 0 ? text.dealt : String(trick)), cards);
  });
  return rows.length > 0 && html("details", { class: "past-tricks" }, html("summary", {}, text.pastTricks), rows);
}

export async function germanAdvice({ address: given, signal }: Visit): Promise<Screen> {
  const address = resumed(given);
  const request = address.with({ next: true });
  const reply = await ask<GermanNext>(request.with({ wait: true, rival: false }), signal);
  const { due, next, undo, dealt, table, record, leaders, entered } = reply;
  // They come while the hand is tapped in. If that fails, the first advice asks again.
  if (dealt.length === 1) preload("german", "whist");
  const enter = (changes: Changes, facts: Partial<Entry> = {}) =>
    commit(address.without("correct", "rival", "asked").with(changes), { own: true, ...facts });
  const wrong = entered[Number(address.flags.correct) - 1];
  const choose = (name: string) => {
    const chosen = next.find((one) => one.card === name);
    if (!chosen) return;
    enter(
      { record: chosen.record, asked: !!wrong && address.has("asked") },
      wrong && { corrected: [chosen.record, record] },
    );
    if (chosen.dropped > 0) notify(text.dropped(chosen.dropped));
  };
  const takeBack = () => {
    const [corrected, before] = recall("game", address.flags.id ?? "")?.corrected ?? [];
    clearNotices();
    if (wrong) change(address.without("correct"));
    else if (corrected === record) enter({ record: before }, { corrected: undefined });
    else enter({ record: leaders && address.has("asked") ? leaders[0] : undo });
  };

  const isAsking = leaders !== null && !address.has("asked") && !wrong && record === leaders[0];
  const isPlaying = due === "play" && !isAsking && !wrong;
  const held = wrong ? [wrong.card] : (table?.hand ?? dealt);
  const offered = next.map((one) => one.card).filter((name) => isAsking || held.includes(name) === isPlaying);
  const prompt = wrong
    ? text.instead(short(wrong.card))
    : due === "hand"
      ? text.tapHand(dealt.length)
      : due && text.due[due];
  const lead = (label: string, side: 0 | 1) =>
    button(label, () => enter({ record: leaders?.[side], asked: true }), {
      class: "button primary",
      "data-move": true,
    });
  const picker = isAsking
    ? deck(text.whoLeads, offered, [], choose, box("buttons wide", lead(text.iLead, 0), lead(text.heLeads, 1)))
    : !isPlaying && prompt && deck(prompt, offered, held, choose);

  const advice: Later<GermanNext> = isPlaying ? hintLater(request, signal) : {};
  const rating = advice.reply?.hint ? germanRating(advice.reply.hint) : null;
  const message = table
    ? `${trickNews(table)} ${isPlaying ? text.due.play : due ? "" : text.score(...table.taken)}`
    : "";
  const turn = isPlaying ? { legal: offered, play: choose, rating } : {};
  const felt = table && trickTable(table, { message, hand: turn, className: picker ? "waiting" : "" });
  const review = address.for("review/german", ["score", "id"]).with({ record: due === "drawn" ? undo : record });
  const paste = async () => {
    const typed = await draft("record");
    openDialog(text.paste, (closed) => recordForm(address, typed, closed));
  };
  const controls = box(
    "buttons controls",
    button(wrong ? text.cancel : text.undo, undo !== null && takeBack, { "data-key": "undo", "data-repeat": true }),
    button(text.review, !!table?.tricks.length && (() => go(review)), { class: due ? "button" : "button primary" }),
    button(text.newGame, dealt.length > 0 && (() => go(new Address(address.path), "replace"))),
  );
  const more = panel(
    advice.instead,
    rating && trickHint(rating, (rival) => change(here().with({ rival }))),
    pastTricks(reply),
    table && goneCards(table),
    buttons(
      button(text.paste, () => void paste()),
      table && due !== "drawn" && saveRecordButton(record),
      shareButton(bare(address)),
    ),
  );
  const setScore = ({ score }: Changes) => {
    remember("german", { score });
    if (dealt.length > 0) enter({ record: reply.rescored, score: false, asked: address.has("asked") });
    else change(address.with({ score, record: false }));
  };
  const { counting } = reply;
  const options = flagsButton(
    text.options,
    [["score", ["last", "all"]]],
    address.with({ score: counting > 13 && "all" }),
    setScore,
  );
  return {
    title: text.games.german.name,
    tools: [rulesButton("german", [text.inForce.counting(counting)]), options],
    content: box("columns playing", felt ?? picker, box("side", controls, felt && picker, more)),
    next: due ? undefined : fillInShown,
  };
}
