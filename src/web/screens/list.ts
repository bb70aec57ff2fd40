// The list of the visitor's games, which can be saved as a file and read back.

import {
  type Child,
  type Screen,
  box,
  button,
  buttons,
  fileChooser,
  html,
  link,
  notify,
  panel,
  paragraph,
  quiet,
  redraw,
  save,
} from "../page/index.ts";
import {
  type Entry,
  type Kept,
  asFile,
  fromFile,
  gameOf,
  games,
  isPlayedHere,
  keep,
  keepGame,
  merge,
  mergeDrills,
  recall,
} from "../store/index.ts";
import { sieteName } from "../tables/index.ts";
import { moment, signed, text } from "../text/index.ts";
import { fillIn } from "./course.ts";

const PAGE = 30;
let shown = PAGE;
/** What the notice can bring back, for as long as it is shown. */
let removed: { notice?: HTMLElement; entries: [string, Entry | undefined][] } = { entries: [] };

/** The hands of one day at one table are one run, and any other game is its own. The newest is first. */
function runs(): [Kept, ...Kept[]][] {
  const all = new Map<string, [Kept, ...Kept[]]>();
  for (const kept of games()) {
    const isHand = kept.own && /^play\/(siete|seven)/.test(kept.address.path);
    const key = isHand ? new Date(kept.date).toDateString() + kept.address.without("seed", "played").link : kept.name;
    if (!all.get(key)?.push(kept)) all.set(key, [kept]);
  }
  return [...all.values()];
}

function origin(kept: Kept): string {
  if (kept.address.path.startsWith("advise/")) return text.origins.real;
  if (kept.own) return text.origins[kept.address.flags.seed?.length === 8 ? "daily" : "own"];
  return text.origins[isPlayedHere(kept) ? "friend" : "again"];
}

export function gameRow(run: [Kept, ...Kept[]], ...more: Child[]): Child {
  const kept = run.find((it) => !it.end) ?? run[0];
  const [{ address, end, score = [] }, game] = [kept, gameOf(kept.address)];
  if (!game) return null;
  const name = game === "siete" ? sieteName(address.flags.rules) : text.games[game].name;
  const ends = run.flatMap((it) => it.end ?? []);
  const [won, balance] = [
    ends.filter(({ winner }) => winner === "hand").length,
    ends.reduce((sum, it) => sum + it.result, 0),
  ];
  const facts = [
    origin(kept),
    run[0].date > 0 && moment(run[0].date),
    address.path === "play/german" && text.choices.level?.[address.flags.level ?? "best"],
    address.path === "play/siete" && address.has("bank") && text.bank,
    run.length > 1 ? text.tally(won, ends.length - won, 0) : end && text.outcomes[end.winner ?? "draw"],
    !end && address.has("played") && run.length === 1 && text.movesMade(address.list("played").length),
    game === "siete" &&
      (ends.length > 0 || score.length > 0) &&
      text.bets(signed(ends.length > 0 ? balance : (score[0] ?? 0), 0)),
    score.length > 1 ? score.join("–") : end && game !== "siete" && game !== "seven" && text.worth(String(end.result)),
    run.some(({ helped }) => helped) && text.helped,
  ];
  const label = end ? text.open : text.resumeGame;
  return box(
    "entry",
    box("words", html("strong", {}, name), quiet(facts.filter(Boolean).join(" · "))),
    link(label, address.with({ id: kept.name }), {
      class: end ? "button" : "button primary",
      "aria-label": `${label}: ${name}`,
    }),
    more,
  );
}

function remove(run: Kept[]): void {
  const entries = removed.notice?.isConnected ? removed.entries : [];
  for (const { name } of run) {
    entries.push([name, recall("game", name)]);
    keepGame(name, undefined);
  }
  const restore = () => {
    entries.forEach(([name, entry]) => keepGame(name, entry));
    redraw();
  };
  removed = { entries, notice: notify(text.removed(entries.length), restore) };
  redraw();
}

function read(bytes: Uint8Array): void {
  const file = fromFile(new TextDecoder().decode(bytes));
  if (!file) return void notify(text.noList);
  const [changed, unkept] = merge(file.games);
  mergeDrills(file.drills);
  for (const [name, values] of file.settings) keep("setting", name, { ...values, ...recall("setting", name) });
  notify(`${text.gamesAdded(changed - unkept)} ${unkept > 0 ? text.gamesUnkept(unkept) : ""}`);
  fillIn();
  redraw();
}

export function myGames(): Screen {
  const all = runs();
  const rows = all.slice(0, shown).map((run) =>
    gameRow(
      run,
      button("✕", () => remove(run), { "aria-label": text.remove, "data-key": run[0].name }),
    ),
  );
  const more = () => {
    shown += PAGE;
    redraw();
  };
  const file = buttons(
    button(text.saveList, () => save("cardbase-games.json", asFile())),
    fileChooser(read, text.readList),
    link(text.reviewRecord, "review/german"),
  );
  const list = panel(
    all.length > 0 ? rows : paragraph("", text.noGames),
    all.length > shown && button(text.more, more),
  );
  return { title: text.myGames, content: box("narrow", panel(quiet(text.listNote), file), list) };
}
