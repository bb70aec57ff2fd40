// A game against the program. The address has its seed and every move.

import { freshSeed, run } from "../../engine/client.ts";
import type { Game } from "../../engine/messages.ts";
import { Address } from "../../page/address.ts";
import { type Screen, type Visit, ask } from "../../page/ask.ts";
import { type Child, announcement, box, button, link, paragraph } from "../../page/dom.ts";
import { explanation } from "../../page/failure.ts";
import { saveRecordButton, shareButton } from "../../page/files.ts";
import { amend, change, go, here, redraw } from "../../page/history.ts";
import { type GameState, type PointGame, type TrickGame, hasPoints } from "../../page/replies.ts";
import { bare, commit, games } from "../../store/games.ts";
import { pace } from "../../store/settings.ts";
import { stepped } from "../../tables/lines.ts";
import { pointHint, pointNews, pointReview, pointTable, rulesSummary, sieteName } from "../../tables/points.ts";
import { goneCards, trickNews, trickTable } from "../../tables/tricks.ts";
import { ratingOf, reasonText, trickHint } from "../../tables/worth.ts";
import { signed, text } from "../../text/index.ts";
import { costliest } from "../learn/review.ts";
import { houseRules, rulesButton } from "../rules.ts";
import { movesShown, reviewed, runOn, showMoves } from "./course.ts";
import { nextDeal, optionsButton, positionButton } from "./options.ts";
import { tally } from "./tally.ts";

/** How long the table stays as it is before the next move: to read a finished trick, or a card. */
const PAUSE_MS = { trick: 1400, card: 550, points: 800 };

/** The costliest mistake of the game that has just ended, which takes a moment to find. */
let afterword: { link: string; review: TrickGame | Error } | undefined;

/** The deal of the visitor's date, or his game of it. */
export function daily(): Address {
  const now = new Date();
  const seed = String(10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate());
  const [id, entry] = games().findLast(([, it]) => it.own && Address.parse(it.link).flags.seed === seed) ?? [];
  return amend(entry ? Address.parse(entry.link) : new Address("play/german", { level: "normal", seed }), {
    id,
    own: true,
  });
}

/** One drawing of a game. Positions that are explored, and puzzles, are not kept in the list. */
class Sitting {
  constructor(
    readonly game: GameState,
    readonly address: Address,
    /** In a puzzle. The game is then as it was before that card. */
    readonly wrongLead: string | undefined,
  ) {}

  get isExplored(): boolean {
    return this.address.has("wait") && !hasPoints(this.game) && this.game.game !== "german";
  }

  /** Whether moves that have been made are still to be shown, or the next is no choice of the visitor's. */
  get goesOn(): boolean {
    const { turn, legal, played } = this.game;
    const isBehind = played.length < this.address.list("played").length;
    return !this.isExplored && !this.wrongLead && (isBehind || turn === "against" || legal.length === 1);
  }

  to(address: Address, facts: { helped?: true } = {}): void {
    showMoves(address, Infinity);
    if (this.isExplored || address.has("puzzle")) {
      change(address);
      return;
    }
    commit(address, facts);
    runOn(address).catch(() => undefined);
  }

  readonly move = (chosen: string): void => {
    if (this.goesOn) void this.advance(0).catch(() => undefined);
    else
      this.to(
        here().with({ played: [...this.game.played, chosen], rival: false }),
        here().has("hint") ? { helped: true } : {},
      );
  };

  async advance(pause: number, signal?: AbortSignal): Promise<void> {
    await Promise.all([runOn(here().without("wait")), new Promise((done) => setTimeout(done, pause))]);
    signal?.throwIfAborted();
    showMoves(here(), this.game.played.length + 1);
    redraw();
  }
}

async function tricks(sitting: Sitting, game: TrickGame, signal: AbortSignal): Promise<[Child, Child]> {
  const { address, goesOn, isExplored, move, wrongLead } = sitting;
  const isForced = game.turn === "hand" && game.legal.length === 1 && goesOn;
  const prompt = isForced
    ? text.forced
    : goesOn
      ? ""
      : game.turn === "hand"
        ? game.led
          ? text.yourReply
          : text.yourLead
        : text.moveForOther;
  const puzzle =
    address.has("puzzle") &&
    game.played.length < 3 &&
    text.puzzleNews[game.solved === null ? "open" : game.solved ? "right" : "wrong"];
  const ending = `${text.endings[game.winner ?? "draw"]} ${text.tookInAll(game.taken[0], game.counting)}`;
  const message = game.over ? ending : wrongLead ? text.puzzleNews.wrong : `${puzzle || trickNews(game)} ${prompt}`;
  const rating = goesOn ? null : ratingOf(game);
  const legal = goesOn && !isForced ? [] : game.legal;
  const turn = { legal, play: move, rating: address.has("hint") ? rating : null, marked: wrongLead };
  const finish = async () => {
    const { played } = await ask<GameState>(bare(address).with({ finish: true }), signal);
    sitting.to(here().with({ played }));
  };
  const offer =
    game.settled &&
    !goesOn &&
    button(text.finish, () => void finish().catch(() => undefined), { class: "button offer" });
  const lines = await stepped(game, game.game, rating?.reason, signal);
  const turns =
    game.turn === "against" && isExplored ? { against: turn } : { hand: game.turn === "hand" ? turn : { play: move } };
  const table = lines.table
    ? trickTable(lines.table, { message: text.onlyALine, className: "imagined" })
    : trickTable(game, { message, offer, ...turns, className: game.over ? "ended" : "" });
  const why = wrongLead
    ? rating?.reason && announcement("reason", reasonText(rating.reason))
    : rating && trickHint(rating, (rival) => change(here().with({ rival })));
  const hint = why && [why, lines.panel];
  const aim =
    game.tricks.length === 0 && !address.has("puzzle") && text.aims[game.counting < game.length ? "german" : "open"];
  const review = game.over && afterword?.link === bare(address).link && afterword.review;
  const lesson =
    review instanceof Error
      ? explanation(review)
      : review
        ? costliest(review, address)
        : game.over && paragraph("quiet", text.thinking);
  return [
    table,
    [hint ?? (aim && paragraph("", aim)), offer && paragraph("", text.settled), lesson, !game.over && goneCards(game)],
  ];
}

function points({ goesOn, move }: Sitting, game: PointGame): [Child, Child] {
  const message = `${pointNews(game)} ${game.turn === "hand" && !goesOn ? text.yourMove : ""}`;
  const aim = paragraph("", text.aims[game.game]);
  const words = (!goesOn && pointHint(game)) || (game.over ? pointReview(game) : aim);
  return [pointTable(game, message, goesOn ? undefined : move), [words, game.rules && rulesSummary(game.rules)]];
}

function controls(sitting: Sitting): Child {
  const { game, address, isExplored } = sitting;
  const [isOn, isMain] = [address.has("hint"), { class: "button primary", "data-move": true }];
  const undo = isExplored ? (game.played.length > 0 ? game.played.length - 1 : null) : game.undo;
  const hint = () =>
    isOn ? change(here().without("hint", "rival")) : sitting.to(here().with({ hint: true }), { helped: true });
  const review = () => {
    // A look at the review of a game that goes on is help too.
    if (!game.over) sitting.to(here(), { helped: true });
    go(bare(here()).with({ review: true }));
  };
  return box(
    "buttons controls",
    button(text.hint, !game.over && (isOn || !sitting.goesOn) && hint, { "aria-pressed": String(isOn) }),
    button(
      text.undo,
      undo !== null &&
        (() => sitting.to(here().with({ played: game.played.slice(0, undo), rival: false }), { helped: true })),
      { "data-key": "undo", "data-repeat": true },
    ),
    !hasPoints(game) && button(text.review, game.undo !== null && review),
    button(
      hasPoints(game) ? text.nextHand : text.newGame,
      () => go(nextDeal(address), "replace"),
      game.over ? isMain : {},
    ),
  );
}

function sharing({ game, address }: Sitting, name: string): Child {
  const amount = (result: number) =>
    game.game === "siete" ? text.bets(signed(result, 0)) : text.worth(String(result));
  const beat = Number(address.flags.beat ?? NaN);
  const challenge = bare(address)
    .without("played")
    .with({ beat: String(game.result) });
  const verdict =
    game.result === null ? "open" : game.result > beat ? "beaten" : game.result < beat ? "missed" : "level";
  return [
    Number.isFinite(beat) && paragraph("advice", text.toBeat[verdict](amount(beat))),
    box(
      "buttons",
      shareButton(bare(address)),
      game.result !== null &&
        game.game !== "seven" &&
        shareButton(challenge, text.challenge, text.challengeWords(name, amount(game.result))),
      game.game === "german" && game.over && game.record && saveRecordButton(game.record),
      game.over && link(text.practice, new Address("practice")),
    ),
  ];
}

export async function play(name: Game, { address: given, signal }: Visit): Promise<Screen> {
  const isFresh = (given.flags.seed ?? "random") === "random";
  const isDealt = !given.has("hand") && !given.has("played");
  const address = isFresh ? amend(given.with({ seed: freshSeed() }), { own: isDealt }) : given;
  const played = address.list("played");
  const isBehind = movesShown(address) < played.length;
  const shown = address.with({
    played: played.slice(0, movesShown(address)),
    wait: true,
    review: name === "siete" || name === "seven",
  });
  const reached = await ask<GameState>(isBehind ? shown.without("hint", "rival") : shown, signal);
  const wrongLead = reached.solved === false && played.length === 1 ? reached.played[0] : undefined;
  const game = wrongLead
    ? await ask<GameState>(shown.with({ played: false, hint: true, rival: wrongLead }), signal)
    : reached;
  // The visitor can look at the hand while these come. If that fails, the first move asks again.
  if (name === "german" && played.length === 0) run({ load: ["german", "whist"] }).catch(() => undefined);

  const sitting = new Sitting(game, address, wrongLead);
  const [table, words] = hasPoints(game) ? points(sitting, game) : await tricks(sitting, game, signal);
  const title = address.has("puzzle")
    ? text.puzzle
    : name === "siete"
      ? sieteName(address.flags.rules)
      : text.games[name].name;
  const level = name === "german" && !address.has("samples") && text.choices.level?.[address.flags.level ?? "best"];
  const inForce =
    game.game === "siete"
      ? houseRules(game.rules)
      : game.game === "german"
        ? [text.inForce.counting(game.counting)]
        : [];
  const next = async () => {
    const pause = hasPoints(game) ? "points" : game.led || game.tricks.length === 0 ? "card" : "trick";
    if (sitting.goesOn) return sitting.advance(PAUSE_MS[pause] * pace(), signal);
    if (!game.over) return;
    await runOn(address.without("wait"));
    if (hasPoints(game) || afterword?.link === bare(address).link) return;
    const review = await ask<TrickGame>(reviewed(address), signal).catch((error: unknown) => error as Error);
    signal.throwIfAborted();
    afterword = { link: bare(address).link, review };
    redraw();
  };
  const side = box(
    "side",
    controls(sitting),
    box("panel", words, sharing(sitting, title), !sitting.isExplored && !address.has("puzzle") && tally(name)),
  );
  return {
    title: level ? `${title} · ${level}` : title,
    tools: [
      rulesButton(name, inForce),
      sitting.isExplored && (game.game === "whist" || game.game === "orko")
        ? positionButton(game)
        : optionsButton(name, address),
    ],
    content: box("columns playing", table, side),
    next,
  };
}
