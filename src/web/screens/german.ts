// Advice for German whist at a real table. The engine says what is due, and what each card makes of the record.

import { FRENCH, card, tileFace } from "../cards/faces.ts";
import { run } from "../engine/client.ts";
import { Address, go } from "../page/address.ts";
import { type Screen, type Visit, ask } from "../page/ask.ts";
import { flagsButton, openDialog, rulesButton } from "../page/dialogs.ts";
import { type Child, announcement, box, button, html } from "../page/dom.ts";
import { saveRecordButton } from "../page/files.ts";
import type { GermanNext } from "../page/replies.ts";
import { keepUnfinished } from "../page/storage.ts";
import { trickNews, trickTable } from "../tables/tricks.ts";
import { trickHint } from "../tables/worth.ts";
import { text } from "../text/index.ts";
import { recordForm } from "./record.ts";

const RANKS = "AKQJT98765432".split("");

/** Each card is always in the same place. */
function deck(prompt: string, offered: string[], held: string[], choose: (card: string) => void): Child {
  const key = (name: string) =>
    card(tileFace(name), {
      action: offered.includes(name) && (() => choose(name)),
      className: held.includes(name) ? "held" : "",
    });
  const suits = Object.keys(FRENCH).map((suit) =>
    box(
      "suit",
      RANKS.map((rank) => key(rank + suit)),
    ),
  );
  return [announcement("advice", prompt), html("div", { class: "deck", role: "group", "aria-label": prompt }, suits)];
}

export async function germanAdvice({ address, signal }: Visit): Promise<Screen> {
  const { due, next, undo, dealt, table, hint } = await ask<GermanNext>({
    address: address.with({ next: true }),
    signal,
  });
  // They come while the hand is tapped in. If that fails, the first advice asks again.
  if (dealt.length > 0) run({ load: ["german", "whist"] }).catch(() => undefined);
  keepUnfinished(address.path, due && dealt.length > 0 ? address.link : undefined);
  const choose = (name: string) => go(address.with({ record: next.find((one) => one.card === name)?.record }));
  const held = table?.hand ?? dealt;
  const [own, others] = [true, false].map((isOwn) =>
    next.map((one) => one.card).filter((name) => held.includes(name) === isOwn),
  );
  const prompt = due === "hand" ? text.tapHand(dealt.length) : due && text.due[due];
  const picker = others?.length ? deck(due === "play" ? text.orOtherLed : (prompt ?? ""), others, held, choose) : null;
  const review =
    table &&
    new Address("review/german", address.flags).with({ record: (due === "drawn" ? undo : table.record) ?? undefined });
  const controls = box(
    "buttons",
    button(text.undo, undo !== null && (() => go(address.with({ record: undo })))),
    button(text.newGame, dealt.length > 0 && (() => go(address.with({ record: false })))),
    button(text.paste, () => void openDialog(text.paste, recordForm(address.path, signal))),
    table?.record && due !== "drawn" && saveRecordButton(table.record),
    review &&
      table.tricks.length > 0 &&
      html("a", { class: due ? "button" : "button primary", href: review.link }, text.review),
  );
  const message =
    table && `${trickNews(table)} ${due === "play" ? text.due.play : due ? "" : text.score(...table.taken)}`;
  const felt =
    table && trickTable(table, message ?? "", due === "play" ? { hand: { legal: own ?? [], play: choose, hint } } : {});
  felt?.classList.toggle("waiting", due !== "play" && due !== null);
  return {
    title: text.games.german.name,
    tools: [
      rulesButton("german"),
      dealt.length === 0 && flagsButton(text.options, [["score", ["last", "all"]]], address.with({ record: false })),
    ],
    content: box(
      felt ? "columns" : "narrow",
      felt,
      box("side", hint && box("panel", trickHint(hint)), picker && box("panel picker", picker), controls),
    ),
  };
}
