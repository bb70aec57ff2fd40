// A game against the program. The address has its seed and every move.

import { freshSeed, run } from "../engine/client.ts";
import type { Game } from "../engine/messages.ts";
import { Address, amend, go } from "../page/address.ts";
import { type Screen, type Visit, ask } from "../page/ask.ts";
import { rulesButton } from "../page/dialogs.ts";
import { type Child, announcement, box, button, html } from "../page/dom.ts";
import { saveRecordButton } from "../page/files.ts";
import type { GameState, PointGame, TrickGame } from "../page/replies.ts";
import { keepUnfinished, recall } from "../page/storage.ts";
import {
  pointNews,
  pointReview,
  pointTable,
  rulesSummary,
  sevenHint,
  sieteFigures,
  sieteName,
  sieteVerdict,
} from "../tables/points.ts";
import { trickNews, trickTable } from "../tables/tricks.ts";
import { inAll, trickHint } from "../tables/worth.ts";
import { signed, text } from "../text/index.ts";
import { nextDeal, optionsButton, positionButton } from "./options.ts";
import { runningScore } from "./score.ts";

/** How long the table stays as it is before the program moves: to read a finished trick, or a card. */
const PAUSE_MS = { trick: 1400, card: 450, points: 800 };

function tricks(game: TrickGame, address: Address, move: (card: string) => void): [Child, Child] {
  const prompt =
    game.turn === "hand" ? (game.led ? text.yourReply : text.yourLead) : address.has("wait") && text.moveForOther;
  const puzzle =
    address.has("puzzle") &&
    game.played.length < 3 &&
    text.puzzleNews[game.solved === null ? "open" : game.solved ? "right" : "wrong"];
  const news = game.solved === false && puzzle ? [puzzle] : [puzzle || trickNews(game), !game.over && prompt];
  const turn = { legal: game.legal, play: move, hint: game.hint && inAll(game.hint, game) };
  const turns = game.turn === "hand" ? { hand: turn } : address.has("wait") ? { against: turn } : {};
  const hint = game.hint && (game.turn === "hand" || address.has("wait")) && trickHint(game.hint);
  const aim =
    game.tricks.length === 0 &&
    !address.has("puzzle") &&
    html("p", {}, text.aims[game.record !== null && address.flags.score !== "all" ? "german" : "open"]);
  const table = trickTable(game, news.filter(Boolean).join(" "), turns);
  if (game.over) table.append(announcement("verdict", text.endings[game.winner ?? "draw"], " ", game.taken.join("–")));
  return [table, hint || aim];
}

function points(game: PointGame, move: (name: string) => void): [Child, Child] {
  const stake = game.rules ? text.bets(signed(game.result ?? 0, 0)) : "";
  const message = game.over
    ? `${text.endings[game.winner ?? "draw"]} ${stake}`
    : `${pointNews(game)} ${game.turn === "hand" ? text.yourMove : ""}`;
  const hint =
    game.hint &&
    ("moves" in game.hint
      ? [sieteVerdict(game.hint, game.rules), sieteFigures(game.hint, game.rules)]
      : sevenHint(game.hint));
  const aim = html("p", {}, text.aims[game.rules ? "siete" : "seven"]);
  return [
    pointTable(game, message, move),
    [hint ?? (game.over ? pointReview(game) : aim), game.rules && rulesSummary(game.rules)],
  ];
}

async function programsMove(game: GameState, { address, signal }: Visit): Promise<void> {
  const pause = "tricks" in game ? (game.led || game.tricks.length === 0 ? "card" : "trick") : "points";
  const [{ played }] = await Promise.all([
    ask<GameState>({ address: address.with({ hint: false }), signal }),
    new Promise((done) => setTimeout(done, PAUSE_MS[pause])),
  ]);
  signal.throwIfAborted();
  go(address.with({ played: played.slice(0, game.played.length + 1) }), "replace");
}

export async function play(name: Game, { address: given, signal }: Visit): Promise<Screen> {
  const address = (given.flags.seed ?? "random") === "random" ? amend(given.with({ seed: freshSeed() })) : given;
  const hasPoints = name === "siete" || name === "seven";
  const game = await ask<GameState>({ address: address.with({ wait: true, review: hasPoints }), signal });
  // The visitor can look at the hand while these come. If that fails, the first move asks again.
  if (name === "german") run({ load: ["german", "whist"] }).catch(() => undefined);
  const isExploring = address.has("wait") && !hasPoints && name !== "german";
  // The link to another game that is over must not end the one that was left.
  const isTheOneLeft = Address.parse(recall("unfinished")?.[address.path] ?? "").flags.seed === address.flags.seed;
  if (!isExploring && !address.has("puzzle") && (!game.over || isTheOneLeft)) {
    keepUnfinished(address.path, game.over ? undefined : address.link);
  }

  const after = (played: string[]) => go(address.with({ played }));
  const move = (chosen: string) => after([...game.played, chosen]);
  const [table, words] =
    "tricks" in game ? tricks(game, address.with({ wait: isExploring }), move) : points(game, move);
  const undo = isExploring ? (game.played.length > 0 ? game.played.length - 1 : null) : game.undo;
  const isWrongLead = game.solved === false && game.played.length === 1;
  const main = (isMain: boolean) => (isMain ? { class: "button primary", "data-move": true } : {});
  const newGame = button(hasPoints ? text.nextHand : text.newGame, () => go(nextDeal(address)), main(game.over));
  const controls = box(
    "buttons",
    !game.over &&
      button(text.hint, () => go(address.with({ hint: !address.has("hint") }), "replace"), {
        "aria-pressed": String(address.has("hint")),
      }),
    game.over && newGame,
    button(
      isWrongLead ? text.tryAgain : text.undo,
      undo !== null && (() => after(game.played.slice(0, undo))),
      main(isWrongLead),
    ),
    !hasPoints &&
      game.undo !== null &&
      html("a", { class: "button", href: address.with({ review: true, hint: false }).link }, text.review),
    game.over ? "record" in game && game.record && saveRecordButton(game.record) : newGame,
  );
  const isProgramsTurn = game.turn === "against" && !isExploring && !isWrongLead;
  return {
    title: address.has("puzzle")
      ? text.puzzle
      : name === "siete"
        ? sieteName(address.flags.rules)
        : text.games[name].name,
    tools: [
      rulesButton(name),
      isExploring && "tricks" in game ? positionButton(game, { address, signal }) : optionsButton(name, address),
    ],
    content: box("columns", table, box("side", controls, box("panel", words, !isExploring && runningScore(game)))),
    next: isProgramsTurn ? () => programsMove(game, { address: address.with({ wait: false }), signal }) : undefined,
  };
}
