// The list of the visitor's games, which can be saved as a file and read back.

import { Address } from "../page/address.ts";
import type { Screen } from "../page/ask.ts";
import { type Child, box, button, html, link, paragraph } from "../page/dom.ts";
import { fileChooser, save } from "../page/files.ts";
import { redraw } from "../page/history.ts";
import { notify } from "../page/status.ts";
import { gameOf, games } from "../store/games.ts";
import { type Entry, addFile, asFile, keep } from "../store/storage.ts";
import { sieteName } from "../tables/points.ts";
import { day, signed, text } from "../text/index.ts";

const PAGE = 30;
let shown = PAGE;

export function gameRow({ link: kept, date, end, own, helped }: Entry, ...more: Child[]): Child {
  const address = Address.parse(kept);
  const [game, { flags }, isReal] = [gameOf(address), address, address.path.startsWith("advise/")];
  if (!game) return null;
  const name = game === "siete" ? sieteName(flags.rules) : text.games[game].name;
  const amount =
    end && (game === "siete" ? text.bets(signed(end.result, 0)) : game !== "seven" && text.worth(String(end.result)));
  const facts = [
    date > 0 && day(date),
    isReal ? text.realTable : game === "german" && text.choices.level?.[flags.level ?? "best"],
    address.has("bank") && text.bank,
    end ? text.outcomes[end.winner ?? "draw"] : !isReal && text.movesMade(address.list("played").length),
    amount,
    helped && text.helped,
    !own && !isReal && text.notCounted,
  ];
  const label = end ? text.open : text.resumeGame;
  return box(
    "entry",
    box("words", html("strong", {}, name), paragraph("quiet", facts.filter(Boolean).join(" · "))),
    link(label, address, { class: end ? "button" : "button primary", "aria-label": `${label}: ${name}` }),
    more,
  );
}

function remove(id: string, entry: Entry): void {
  const set = (value?: Entry) => {
    keep("game", id, value);
    redraw();
  };
  set();
  notify(text.removed, () => set(entry));
}

function read(bytes: Uint8Array): void {
  const added = addFile(new TextDecoder().decode(bytes));
  notify(added === undefined ? text.noList : text.gamesAdded(added));
  redraw();
}

export function myGames(): Screen {
  const all = games();
  const rows = all.slice(0, shown).map(([id, entry]) =>
    gameRow(
      entry,
      button("✕", () => remove(id, entry), { "aria-label": text.remove, "data-key": id }),
    ),
  );
  const more = () => {
    shown += PAGE;
    redraw();
  };
  const file = box(
    "buttons",
    button(text.saveList, () => save("cardbase-games.json", asFile())),
    fileChooser(read, text.readList),
    link(text.reviewRecord, new Address("review/german")),
  );
  const list = box(
    "panel",
    all.length > 0 ? rows : paragraph("", text.noGames),
    all.length > shown && button(text.more, more),
  );
  return { title: text.myGames, content: box("narrow", box("panel", paragraph("quiet", text.listNote), file), list) };
}
