// A game against the program. The address has its seed and every move.

import {
  Address,
  type Game,
  type GameState,
  preload,
  type PointGame,
  type TrickGame,
  freshSeed,
  hasPoints,
} from "../../engine/index.ts";
import {
  type Child,
  type Later,
  type Screen,
  type Visit,
  amend,
  announcement,
  ask,
  box,
  button,
  buttons,
  change,
  endPause,
  go,
  here,
  hintLater,
  later,
  link,
  markHere,
  panel,
  paragraph,
  pauseAt,
  quiet,
  saveRecordButton,
  shareButton,
} from "../../page/index.ts";
import { bare, freshName, games, pace, recall } from "../../store/index.ts";
import {
  goneCards,
  pointHint,
  pointNews,
  pointReview,
  pointTable,
  ratingOf,
  reasonText,
  rulesSummary,
  sieteName,
  trickHint,
  trickNews,
  trickTable,
} from "../../tables/index.ts";
import { signed, text } from "../../text/index.ts";
import { commit, fillInShown, onward, resumed, reviewed } from "../course.ts";
import { costliest } from "../learn/review.ts";
import { houseRules, rulesButton } from "../rules.ts";
import { nextDeal, optionsButton, positionButton, promotion } from "./options.ts";
import { tally } from "./tally.ts";

/** How long the table stays as it is before the next move: to read a finished trick, or a card. */
const PAUSE_MS = { trick: 1400, card: 550, points: 800 };

/** The deal of the visitor's date, or his game of it. */
export function daily(): Address {
  const now = new Date();
  const seed = String(10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate());
  const kept = games().findLast(({ own, address }) => own && address.flags.seed === seed);
  return amend(new Address("play/german", { level: "normal", seed, id: kept?.name ?? seed }), { own: true });
}

/** One drawing of a game. */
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

  /** Positions that are explored, and puzzles, are not in the list of games. */
  get isListed(): boolean {
    return !this.isExplored && !this.address.has("puzzle");
  }

  /** Whether the next move is no choice of the visitor's. */
  get goesOn(): boolean {
    const { turn, legal, over } = this.game;
    const isAutomatic = !this.isExplored && !this.wrongLead && (turn === "against" || legal.length === 1);
    return !over && (isAutomatic || this.address.has("finish"));
  }

  to(address: Address, isHelped = false): void {
    endPause();
    if (this.isListed) commit(address, { joined: this.game.undo !== null, ...(isHelped && { helped: true }) });
    else change(address);
  }

  after(played: string[]): Address {
    return this.address.with({ played, rival: false, finish: false });
  }

  readonly move = (chosen: string): void =>
    this.to(this.after([...this.game.played, chosen]), this.address.has("hint") && !this.goesOn);

  /** Makes the next move for the program, or a forced one. A game in which the visitor has no choice is kept too. */
  async goOn(signal: AbortSignal): Promise<void> {
    const { game, address } = this;
    if (address.has("finish")) {
      this.to(this.after((await ask<GameState>(bare(address).with({ finish: true }), signal)).played));
      return;
    }
    const kind = hasPoints(game) ? "points" : game.led || game.tricks.length === 0 ? "card" : "trick";
    const pause = pauseAt(address, PAUSE_MS[kind] * pace());
    const [{ played, over }, isKept] = [await onward(address, signal), recall("game", address.flags.id ?? "")];
    if (over && !isKept && markHere().own && this.isListed) {
      commit(address);
      return;
    }
    await pause;
    signal.throwIfAborted();
    const next = this.after(played.slice(0, game.played.length + 1));
    endPause();
    if (isKept) this.to(next);
    else change(next);
  }
}

function tricks(sitting: Sitting, game: TrickGame, signal: AbortSignal): [Child, Child] {
  const { address, goesOn, isExplored, move, wrongLead } = sitting;
  const isForced = game.turn === "hand" && game.legal.length === 1 && goesOn;
  const own = game.turn === "hand" ? (game.led ? text.yourReply : text.yourLead) : text.moveForOther;
  const prompt = isForced ? text.forced : goesOn ? "" : own;
  const puzzle =
    address.has("puzzle") &&
    game.played.length < 3 &&
    text.puzzleNews[game.solved === null ? "open" : game.solved ? "right" : "wrong"];
  const ending = `${text.endings[game.winner ?? "draw"]} ${text.tookInAll(game.taken[0], game.counting)}`;
  const message = game.over ? ending : wrongLead ? text.puzzleNews.wrong : `${puzzle || trickNews(game)} ${prompt}`;
  const rating = ratingOf(game);
  const legal = goesOn && !isForced ? [] : game.legal;
  const turn = { legal, play: move, rating: address.has("hint") ? rating : null, marked: wrongLead };
  const offer =
    game.settled &&
    !goesOn &&
    button(text.finish, () => change(address.with({ finish: true })), { class: "button offer" });
  const turns =
    game.turn === "against" && isExplored ? { against: turn } : { hand: game.turn === "hand" ? turn : { play: move } };
  const table = trickTable(game, { message, offer, ...turns, className: game.over ? "ended" : "" });
  const why = wrongLead
    ? rating?.reason && announcement("reason", reasonText(rating.reason))
    : rating && trickHint(rating, (rival) => change(address.with({ rival })));
  const hasStock = game.game === "german";
  const aim =
    game.tricks.length === 0
      ? !address.has("puzzle") && text.aims[game.counting < game.length ? "german" : "open"]
      : hasStock && game.tricks.length === game.length / 2 && text.aims.ending;
  const review = game.over ? later<TrickGame>(reviewed(address), signal) : {};
  return [
    table,
    [
      why ?? (aim && paragraph("", aim)),
      offer && paragraph("", text.settled),
      review.reply ? costliest(review.reply, address) : review.instead,
      !game.over && [goneCards(game), quiet(text.typing[game.game === "orko" ? "orko" : "whist"])],
    ],
  ];
}

function points({ goesOn, move, address }: Sitting, game: PointGame, signal: AbortSignal): [Child, Child] {
  const message = `${pointNews(game)} ${game.turn === "hand" && !goesOn ? text.yourMove : ""}`;
  const review = game.over ? later<PointGame>(reviewed(address), signal) : undefined;
  const words = review?.reply
    ? pointReview(review.reply)
    : (review?.instead ?? pointHint(game) ?? paragraph("", text.aims[game.game]));
  return [pointTable(game, message, goesOn ? undefined : move), [words, game.rules && rulesSummary(game.rules)]];
}

function controls(sitting: Sitting): Child {
  const { game, address, isExplored } = sitting;
  const [isOn, isMain] = [address.has("hint"), { class: "button primary", "data-move": true }];
  const undo = isExplored ? (game.played.length > 0 ? game.played.length - 1 : null) : game.undo;
  const hint = () => (isOn ? change(address.without("hint", "rival")) : sitting.to(address.with({ hint: true }), true));
  const review = () => {
    // A look at the review of a game that goes on is help too.
    if (!game.over) sitting.to(address, true);
    go(bare(address).with({ review: true, id: here().flags.id }));
  };
  return box(
    "buttons controls",
    button(text.hint, !game.over && hint, { "aria-pressed": String(isOn) }),
    button(text.undo, undo !== null && (() => sitting.to(sitting.after(game.played.slice(0, undo)), true)), {
      "data-repeat": true,
    }),
    !hasPoints(game) && button(text.review, game.undo !== null && review),
    button(
      hasPoints(game) ? text.nextHand : text.newGame,
      () => go(nextDeal(address), "replace"),
      game.over ? isMain : {},
    ),
  );
}

const amountOf = ({ game }: GameState, result: number) =>
  game === "siete" ? text.bets(signed(result, 0)) : text.worth(String(result));

function challengeVerdict({ game, address }: Sitting): Child {
  const beat = Number(address.flags.beat ?? NaN);
  const verdict =
    game.result === null ? "open" : game.result > beat ? "beaten" : game.result < beat ? "missed" : "level";
  return Number.isFinite(beat) && paragraph("advice", text.toBeat[verdict](amountOf(game, beat)));
}

function sharing({ game, address }: Sitting, name: string): Child {
  const challenge = bare(address)
    .without("played")
    .with({ beat: String(game.result) });
  return buttons(
    shareButton(bare(address)),
    game.result !== null &&
      game.game !== "seven" &&
      shareButton(challenge, text.challenge, text.challengeWords(name, amountOf(game, game.result))),
    game.game === "german" && game.over && game.record && saveRecordButton(game.record),
    game.over && link(text.practice, "practice"),
  );
}

export async function play(name: Game, { address: given, signal }: Visit): Promise<Screen> {
  const isFresh = (given.flags.seed ?? "random") === "random";
  const own = !given.has("hand") && !given.has("played");
  const id = !given.has("wait") && !given.has("puzzle") && freshName();
  const address = isFresh ? amend(given.with({ seed: freshSeed(), id }), { own }) : resumed(given);
  const shown = bare(address).with({ wait: true });
  const reached = await ask<GameState>(shown, signal);
  const wrongLead = reached.solved === false && reached.played.length === 1 ? reached.played[0] : undefined;
  const wantsHint = address.has("hint") && !reached.over && !new Sitting(reached, address, undefined).goesOn;
  const hinted: Later<GameState> = wrongLead
    ? { reply: await ask<GameState>(shown.with({ played: false, hint: true, rival: wrongLead }), signal) }
    : wantsHint
      ? hintLater<GameState>(shown.with({ hint: true, rival: address.flags.rival }), signal)
      : {};
  const game = hinted.reply ?? reached;
  // The visitor can look at the hand while these come. If that fails, the first move asks again.
  if (name === "german" && game.played.length === 0) preload("german", "whist");

  // The engine remembers its verdicts, so the review is ready when the game ends.
  if (name === "german" && game.turn === "hand" && game.undo !== null) ask(reviewed(address)).catch(() => undefined);

  const sitting = new Sitting(game, address, wrongLead);
  const [table, words] = hasPoints(game) ? points(sitting, game, signal) : tricks(sitting, game, signal);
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
  const kept = recall("game", address.flags.id ?? "");
  const standing = [
    game.over && name === "german" && promotion(address),
    challengeVerdict(sitting),
    sitting.isListed && tally(name),
    kept?.joined && !kept.own && quiet(text.origins.again),
  ];
  const more = [hinted.instead, words, sharing(sitting, title)];
  const side = box("side", controls(sitting), panel(game.over ? [standing, more] : [more, standing]));
  return {
    title: level ? `${title} · ${level}` : title,
    tools: [
      rulesButton(name, inForce),
      sitting.isExplored && (game.game === "whist" || game.game === "orko")
        ? positionButton(game)
        : optionsButton(name, address),
    ],
    content: box("columns playing", table, side),
    goesOn: sitting.goesOn,
    next: sitting.goesOn ? () => sitting.goOn(signal) : game.over ? fillInShown : undefined,
  };
}
