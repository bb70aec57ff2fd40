// One position to solve: a mistake that has come back, a drill, or a lesson's.

import {
  Address,
  type Game,
  type GermanPosition,
  type OpenGame,
  type PointGame,
  type SieteGame,
  freshSeed,
} from "../../engine/index.ts";
import {
  type Child,
  PRIMARY,
  type Screen,
  type Visit,
  amend,
  announcement,
  ask,
  box,
  button,
  go,
  link,
  markHere,
  panel,
  quiet,
  redraw,
  shareButton,
} from "../../page/index.ts";
import { RULE_FLAGS, answered, drills, dueDrills, positionOf, usual } from "../../store/index.ts";
import {
  germanRating,
  goneCards,
  pointCost,
  pointHint,
  pointTable,
  ratingOf,
  reasonText,
  rulesSummary,
  stepped,
  trickTable,
} from "../../tables/index.ts";
import { text } from "../../text/index.ts";

/** A question on siete is one that was missed so often, as long as one has not been solved three times running. */
const [SHARE_OF_MISSED, SOLVED_FOR_GOOD] = [0.4, 3];
/** If the two best moves differ by more bets, the question is too easy. So many hands are tried for a harder one. */
const [OBVIOUS, MOST_TRIES] = [0.3, 12];

/** What has been tried in the position that is shown. */
let attempt = { link: "", move: "", isKept: false, isShown: false };

interface Posed {
  table: Child;
  /** Of the move that has been tried. */
  isRight: boolean;
  words: Child;
}

async function sieteDrill(address: Address, signal: AbortSignal): Promise<Address> {
  const house = new Address("play/siete", { ...usual("play", "siete").without("bank").flags, ...address.flags });
  const isLike = (other: Address) =>
    other.path === address.path &&
    other.link !== attempt.link &&
    [...RULE_FLAGS, "bank"].every((it) => other.flags[it] === house.flags[it]);
  const missed = drills()
    .filter(({ solved }) => solved < SOLVED_FOR_GOOD)
    .map(positionOf)
    .filter(isLike);
  const again = Math.random() < SHARE_OF_MISSED && missed[Math.floor(Math.random() * missed.length)];
  if (again) return again;
  for (let tries = 1; ; tries++) {
    const hand = house.with({ seed: freshSeed(), hint: true });
    let game = await ask<SieteGame>(hand, signal);
    const choices = [];
    while (game.hint) {
      const [best = 0, second = 0] = game.hint.moves.map(({ gain }) => gain).sort((a, b) => b - a);
      if (best - second < OBVIOUS || tries >= MOST_TRIES) choices.push(game.played);
      game = await ask<SieteGame>(hand.with({ played: [...game.played, game.hint.best] }), signal);
    }
    const played = choices[Math.floor(Math.random() * choices.length)];
    if (played) return new Address(address.path, hand.flags).with({ played, hint: false });
  }
}

async function germanDrill(signal: AbortSignal): Promise<Address> {
  const { table } = await ask<GermanPosition>(
    usual("advise", "german").with({ puzzle: true, seed: freshSeed() }),
    signal,
  );
  return new Address("practice/german").with({ record: table.record });
}

async function cardQuestion(game: Game, { address, signal }: Visit, play: (card: string) => void): Promise<Posed> {
  const request = new Address(game === "german" ? "advise/german" : `play/${game}`, address.flags).with({
    rival: attempt.move,
  });
  const open = game === "german" ? undefined : await ask<OpenGame>(request.with({ wait: true, hint: true }), signal);
  const german = open ? undefined : await ask<GermanPosition>(request, signal);
  const [table, rating] = german ? [german.table, germanRating(german)] : [open, open && ratingOf(open)];
  const reason = attempt.move || attempt.isShown ? rating?.reason : undefined;
  const isRight = !(reason?.clear && reason.rival === attempt.move);
  const isOpen = attempt.isShown || (attempt.move !== "" && isRight);
  if (!table) return { table: null, isRight, words: null };
  const lines = await stepped(table, game, reason, signal);
  const turn = {
    legal: rating?.moves.map(({ card }) => card) ?? [],
    play,
    rating: isOpen ? rating : null,
    marked: attempt.move,
  };
  const message = attempt.move ? text.tried[isRight ? "right" : "wrong"] : table.led ? text.whichReply : text.whichLead;
  return {
    table: trickTable(
      lines.table ?? table,
      lines.table
        ? { message: text.onlyALine, isOpen: true, className: "imagined" }
        : { message, isOpen: true, hand: turn },
    ),
    isRight,
    words: [reason && announcement("reason", reasonText(reason)), lines.panel, goneCards(table)],
  };
}

async function pointQuestion(game: Game, { address, signal }: Visit, play: (move: string) => void): Promise<Posed> {
  const request = new Address(`play/${game}`, address.flags).with({ wait: true });
  const state = await ask<PointGame>(request.with({ hint: true }), signal);
  const after = attempt.move
    ? await ask<PointGame>(request.with({ played: [...state.played, attempt.move], review: true }), signal)
    : null;
  const lost = after?.review?.plays.findLast(({ chose }) => chose === attempt.move)?.lost ?? 0;
  const message = !after ? text.yourMove : lost > 0 ? text.givesAway(pointCost(lost, state.rules)) : text.tried.right;
  const words = [(after ?? attempt.isShown) && pointHint(state), state.rules && rulesSummary(state.rules)];
  return { table: pointTable(state, message, play), isRight: lost === 0, words };
}

/** The next mistake that is due, if there is one. */
export function nextMistake(): void {
  const drill = dueDrills().find(({ link }) => link !== attempt.link) ?? dueDrills()[0];
  attempt = { ...attempt, link: "" };
  go(drill ? positionOf(drill) : new Address("practice"), markHere().own ? "replace" : "push", { own: true });
}

export async function question(game: Game, { address: given, signal }: Visit): Promise<Screen> {
  const isDrill = !given.has("record") && !given.has("seed");
  const address = isDrill ? amend(await (game === "siete" ? sieteDrill(given, signal) : germanDrill(signal))) : given;
  if (attempt.link !== address.link) attempt = { link: address.link, move: "", isKept: false, isShown: false };
  const update = (changes: Partial<typeof attempt>) => {
    attempt = { ...attempt, ...changes };
    redraw();
  };
  const pose = game === "siete" || game === "seven" ? pointQuestion : cardQuestion;
  const { table, isRight, words } = await pose(game, { address, signal }, (move) => update({ move }));
  const isMistake = markHere().own === true || (game !== "siete" && game !== "german");
  const next = () => (isMistake ? nextMistake() : go(address.for(address.path, ["bank"]), "replace"));
  const isSolved = attempt.move !== "" && isRight;
  const controls = box(
    "buttons controls",
    button(text.hint, !isSolved && !attempt.isShown && (() => update({ isShown: true }))),
    button(text.nextQuestion, next, isSolved ? PRIMARY : {}),
  );
  return {
    title: isMistake ? text.myMistakes : text.drill,
    tools: [shareButton(address), link(text.practice, new Address("practice"))],
    content: box(
      "columns playing",
      table,
      box("side", controls, panel(words, !attempt.move && quiet(text.anyGoodMove))),
    ),
    next: () => {
      // Only the first answer counts, and one after a hint is no solution.
      if (attempt.move && !attempt.isKept) answered(address, isRight && !attempt.isShown);
      attempt.isKept ||= attempt.move !== "";
    },
  };
}
