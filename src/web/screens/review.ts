// The review of a trick game: its graph, and the position at the point that is chosen.

import { card, short, trickFace } from "../cards/faces.ts";
import { type Address, amend } from "../page/address.ts";
import { type Screen, type Visit, ask } from "../page/ask.ts";
import { type Child, box, button, html, nodes, paragraph } from "../page/dom.ts";
import { explanation } from "../page/failure.ts";
import { saveRecordButton } from "../page/files.ts";
import type { Side, TrickAdvice, TrickGame, TrickPlay, TrickTable } from "../page/replies.ts";
import { hand, pile } from "../tables/tricks.ts";
import { inAll, reasonText, tricksText, worthTable } from "../tables/worth.ts";
import { list, text } from "../text/index.ts";
import { graph, isExact, isMistake, trickOf } from "./graph.ts";
import { recordForm } from "./record.ts";

/** The game just before a card was played, if it has a seed and so can be played on. */
type Before = (play: TrickPlay) => Address | undefined;

async function position(play: TrickPlay, before: Address | undefined, signal: AbortSignal): Promise<Child> {
  // A review with open hands lists no position, so the game is asked for it.
  const game =
    !play.moves && before
      ? await ask<TrickGame>({ address: before.with({ wait: true, hint: true }), signal })
      : undefined;
  const advice: TrickAdvice = game?.hint
    ? inAll(game.hint, game)
    : { moves: play.moves ?? [], exact: isExact(play), best: play.reason?.card ?? null };
  const cardsOf = (side: Side) => game?.[side].flatMap((name) => name ?? []);
  const cards = play.hand ?? cardsOf(play.player) ?? [];
  const shown = (label: string, name?: string | null) => name && pile(label, card(trickFace(name)));
  const other = cardsOf(play.player === "hand" ? "against" : "hand");
  const label = (isOwn: boolean) => (isOwn ? text.yourHand : text.opponentsHand);
  return [
    box(
      "felt",
      other && hand(label(play.player !== "hand"), other),
      box(
        "trick",
        shown(text.faceUpCard, play.up),
        shown(text.ledCard, play.led ?? game?.led),
        shown(text.playedCard, play.card),
      ),
      paragraph("name", label(play.player === "hand")),
      hand(label(play.player === "hand"), cards, { hint: advice }),
    ),
    play.reason && paragraph("advice", reasonText(play.reason)),
    worthTable(advice),
    before &&
      play.player === "hand" &&
      box("buttons", html("a", { class: "button", href: before.link }, text.tryFromHere)),
  ];
}

function verdict(play: TrickPlay, at: number): string {
  const played = text.playedIn[play.player](trickOf(play, at), short(play.card));
  const cost = isMistake(play) && text.cost(tricksText(play.lost, isExact(play)), list(play.best.map(short)));
  return `${played} ${cost || (isExact(play) || play.lost === 0 ? text.noLoss : text.noClearLoss)}`;
}

function review({ address, signal }: Visit, table: TrickTable, plays: TrickPlay[], before: Before): Screen {
  const tools = table.record && saveRecordButton(table.record);
  if (plays.length === 0) return { title: text.review, tools, content: box("panel", text.nothingPlayed) };
  const [words, detail] = [html("p", { class: "advice", role: "status" }), box("position")];
  const slider = html("input", { type: "range", min: 0, max: plays.length - 1, "aria-label": text.move });
  let chosen = 0;
  const select = (wanted: number) => {
    const at = (chosen = Math.max(0, Math.min(plays.length - 1, wanted)));
    const play = plays[at];
    if (!play) return;
    amend(address.with({ at: String(at + 1) }));
    moveCursor(at);
    slider.valueAsNumber = at;
    slider.ariaValueText = words.textContent = verdict(play, at);
    void position(play, before(play), signal)
      .catch(explanation)
      .then((shown) => {
        if (at === chosen) detail.replaceChildren(...nodes(shown));
      });
  };
  const [picture, moveCursor] = graph(plays, select);
  slider.oninput = () => select(slider.valueAsNumber);
  const mistakes = plays.filter((play) => play.player === "hand" && isMistake(play)).sort((a, b) => b.lost - a.lost);
  const shortcuts = mistakes.slice(0, 3).map((play) => {
    const at = plays.indexOf(play);
    return button(text.mistake(trickOf(play, at), short(play.card), tricksText(play.lost, isExact(play))), () =>
      select(at),
    );
  });
  const step = (label: string, sign: string, by: number) =>
    button(sign, () => select(chosen + by), { "aria-label": label });
  const summary = paragraph("advice", text.score(...table.taken), ". ", text.mistakes(mistakes.length));
  const overview = box(
    "panel",
    summary,
    picture,
    box("steps", step(text.previous, "‹", -1), slider, step(text.next, "›", 1)),
    box("buttons shortcuts", shortcuts),
  );
  const first = Number.parseInt(address.flags.at ?? "") - 1;
  select(Number.isNaN(first) ? plays.findIndex((play) => play === mistakes[0]) : first);
  return { title: text.review, tools, content: box("columns even", overview, box("panel", words, detail)) };
}

export async function reviewOfGame(visit: Visit): Promise<Screen> {
  const game = await ask<TrickGame>({ ...visit, address: visit.address.with({ wait: true, hint: false }) });
  const played = visit.address.with({ review: false, at: false, seed: game.seed });
  const before: Before = (play) => played.with({ played: game.played.slice(0, game.played.indexOf(play.card)) });
  const screen = review(visit, game, game.review?.plays ?? [], before);
  return { ...screen, tools: [screen.tools, html("a", { class: "button", href: played.link }, text.toGame)] };
}

export async function reviewOfRecord(visit: Visit): Promise<Screen> {
  const { address, signal } = visit;
  if (!address.has("record"))
    return { title: text.reviewRecord, content: box("panel narrow", recordForm(address.path, signal)) };
  const { table, plays } = await ask<{ table: TrickTable; plays: TrickPlay[] }>(visit);
  return review(visit, table, plays, () => undefined);
}
