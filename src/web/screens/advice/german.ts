// Advice for German whist at a real table. The engine says what is due, and what each card makes of the record.

import { FRENCH, card, short, tileFace, trickFace } from "../../cards/faces.ts";
import { run } from "../../engine/client.ts";
import type { Address, Changes } from "../../page/address.ts";
import { type Screen, type Visit, ask } from "../../page/ask.ts";
import { flagsButton, openDialog } from "../../page/dialogs.ts";
import { type Child, announcement, box, button, html } from "../../page/dom.ts";
import { saveRecordButton, shareButton } from "../../page/files.ts";
import { change, go, here } from "../../page/history.ts";
import type { GermanNext, GermanReview } from "../../page/replies.ts";
import { notify } from "../../page/status.ts";
import { draft } from "../../store/drafts.ts";
import { bare, commit, extend, find } from "../../store/games.ts";
import { remember, usual } from "../../store/settings.ts";
import { stepped } from "../../tables/lines.ts";
import { goneCards, trickNews, trickTable } from "../../tables/tricks.ts";
import { germanRating, trickHint } from "../../tables/worth.ts";
import { text } from "../../text/index.ts";
import { germanDrills } from "../play/course.ts";
import { rulesButton } from "../rules.ts";
import { endOf, recordForm } from "./record.ts";

const RANKS = "AKQJT98765432".split("");

/** For each record that a correction has made, the one before it. Undo takes the correction back. */
const corrected = new Map<string, string>();

/** Each card is always in the same place. */
function deck(prompt: string, offered: string[], held: string[], choose: (card: string) => void): Child {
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
  const keys = html("div", { class: "deck", role: "group", "aria-label": prompt, "data-keys": true }, suits);
  return box("panel picker", announcement("advice", prompt), keys);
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

async function learnFrom(address: Address): Promise<void> {
  germanDrills(await ask<GermanReview>(address.for("review/german", ["record", "score"])));
}

export async function germanAdvice({ address, signal }: Visit): Promise<Screen> {
  const reply = await ask<GermanNext>(address.with({ next: true }), signal);
  const { due, next, undo, dealt, table, hint, record, leaders, entered } = reply;
  // They come while the hand is tapped in. If that fails, the first advice asks again.
  if (dealt.length > 0 && !table) run({ load: ["german", "whist"] }).catch(() => undefined);
  const to = (changes: Changes) => here().without("correct", "rival", "asked").with(changes);
  const wrong = entered[Number(address.flags.correct) - 1];
  const choose = (name: string) => {
    const chosen = next.find((one) => one.card === name);
    if (!chosen) return;
    if (wrong) corrected.set(chosen.record, record);
    // Cards that no longer fit stay in the list, in the game as it was.
    commit(to({ record: chosen.record, asked: !!wrong && address.has("asked") }), { own: true }, chosen.dropped > 0);
    if (chosen.dropped > 0) notify(text.dropped(chosen.dropped));
  };
  const takeBack = () => {
    const before = corrected.get(record);
    corrected.delete(record);
    if (wrong) change(bare(here()));
    else if (before === undefined && leaders && address.has("asked")) commit(to({ record: leaders[0] }));
    else commit(to({ record: before ?? undo }), { own: true });
  };

  const isAsking = leaders !== null && !address.has("asked") && !wrong && record === leaders[0];
  const isPlaying = due === "play" && !isAsking && !wrong;
  const held = wrong ? [wrong.card] : (table?.hand ?? dealt);
  const offered = next.map((one) => one.card).filter((name) => held.includes(name) === isPlaying);
  const prompt = wrong
    ? text.instead(short(wrong.card))
    : due === "hand"
      ? text.tapHand(dealt.length)
      : due && text.due[due];
  const lead = (label: string, side: 0 | 1) =>
    button(label, () => commit(to({ record: leaders?.[side], asked: true }), { own: true }), {
      class: "button primary",
      "data-move": true,
    });
  const picker = isAsking
    ? box(
        "panel",
        announcement("advice", text.whoLeads),
        box("buttons wide", lead(text.iLead, 0), lead(text.heLeads, 1)),
      )
    : !isPlaying && prompt && deck(prompt, offered, held, choose);

  const rating = isPlaying && hint ? germanRating(hint) : null;
  const lines = table && (await stepped(table, "german", rating?.reason, signal));
  const message = table
    ? `${trickNews(table)} ${isPlaying ? text.due.play : due ? "" : text.score(...table.taken)}`
    : "";
  const turn = isPlaying ? { legal: offered, play: choose, rating } : {};
  const felt =
    table &&
    trickTable(
      lines?.table ?? table,
      lines?.table
        ? { message: text.onlyALine, className: "imagined" }
        : { message, hand: turn, className: picker ? "waiting" : "" },
    );
  const review = address.for("review/german", ["score"]).with({ record: due === "drawn" ? undo : record });
  const paste = async () => {
    const typed = await draft("record");
    openDialog(text.paste, (closed) => recordForm(address, typed, closed));
  };
  const controls = box(
    "buttons controls",
    button(wrong ? text.cancel : text.undo, undo !== null && takeBack, { "data-key": "undo", "data-repeat": true }),
    button(text.review, !!table?.tricks.length && (() => go(review)), { class: due ? "button" : "button primary" }),
    button(text.newGame, dealt.length > 0 && (() => go(usual("advise", "german"), "replace"))),
  );
  const more = box(
    "panel",
    rating && [trickHint(rating, (rival) => change(here().with({ rival }))), lines?.panel],
    pastTricks(reply),
    table && goneCards(table),
    box(
      "buttons",
      button(text.paste, () => void paste()),
      table && due !== "drawn" && saveRecordButton(record),
      shareButton(bare(address)),
    ),
  );
  const setScore = ({ score }: Changes) => {
    remember("german", { score });
    go(usual("advise", "german"));
  };
  const counting = table?.counting ?? (address.flags.score === "all" ? 26 : 13);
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
    next: () => {
      const isNew = table && !due && find(address)?.[1].end === undefined;
      if (isNew && extend(address, address, { end: endOf(table) })) learnFrom(address).catch(() => undefined);
    },
  };
}
