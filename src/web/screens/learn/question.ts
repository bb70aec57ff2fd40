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
  panel,
  paragraph,
  quiet,
  redraw,
  shareButton,
} from "../../page/index.ts";
import { answered, drills, isDue } from "../../store/index.ts";
import {
  figures,
  germanRating,
  goneCards,
  pointHint,
  pointTable,
  ratingOf,
  reasonText,
  rulesSummary,
  trickTable,
} from "../../tables/index.ts";
import { text } from "../../text/index.ts";
import { LEAST_DRILLED, withSettings } from "../course.ts";
import { HABITS, lessonOn } from "./guide.ts";

/** If the two best moves differ by more bets, the question is too easy. So many hands are tried for a better one. */
const [OBVIOUS, MOST_TRIES] = [0.3, 20];
/** A position of siete does not come again within so many. */
const FRESH_FOR = 8;

/** What has been tried in the position that is shown. */
let attempt = { link: "", moves: [] as string[], isShown: false, isCounted: false };
/** The mistakes of this round of practice, and the last positions of siete. */
let asked: string[] = [];

interface Posed {
  table: (isOpen: boolean, message: string | undefined) => Child;
  /** What the move that was last tried has lost, beside the least loss that is wrong. */
  loss: number;
  answer: Child;
  more: Child;
}

async function sieteDrill(address: Address, signal: AbortSignal): Promise<Address> {
  const house = new Address("play/siete", {
    ...(await withSettings("play", "siete")).without("bank").flags,
    ...address.flags,
  });
  for (let tries = 1; ; tries++) {
    const hand = house.with({ seed: freshSeed(), hint: true });
    let game = await ask<SieteGame>(hand, signal);
    while (game.hint) {
      const [best = 0, second = 0] = game.hint.moves.map(({ gain }) => gain).sort((a, b) => b - a);
      const [lead, position] = [best - second, `${game.hand.join()} ${game.against.join()} ${game.legal.join()}`];
      if ((lead > LEAST_DRILLED.points && lead < OBVIOUS && !asked.includes(position)) || tries >= MOST_TRIES) {
        asked = [position, ...asked].slice(0, FRESH_FOR);
        return new Address(address.path, hand.flags).with({ played: game.played, hint: false });
      }
      game = await ask<SieteGame>(hand.with({ played: [...game.played, game.hint.best] }), signal);
    }
  }
}

async function germanDrill({ flags }: Address, signal: AbortSignal): Promise<Address> {
  const request = (await withSettings("advise", "german")).with({
    puzzle: true,
    seed: freshSeed(),
    habit: flags.drill,
  });
  const { table, reason } = await ask<GermanPosition>(request, signal);
  return new Address("practice/german", flags).with({ record: table.record, rival: reason.rival });
}

async function cardQuestion(game: Game, { address, signal }: Visit, play: (card: string) => void): Promise<Posed> {
  // A right card is explained beside an earlier try, or else beside the habit's own card.
  const [move, mistake = address.flags.rival] = [attempt.moves.at(-1), attempt.moves.slice(0, -1)[0]];
  const position =
    game === "german"
      ? new Address("advise/german", address.flags)
      : new Address(`play/${game}`, address.flags).with({ wait: true, hint: true });
  const rate = async (rival?: string) => {
    const reply = await ask<GermanPosition | OpenGame>(position.with({ rival }), signal);
    return "game" in reply ? ([reply, ratingOf(reply)] as const) : ([reply.table, germanRating(reply)] as const);
  };
  const [table, rating] = await rate(move);
  const loss = rating?.reason?.clear && rating.reason.rival === move ? rating.reason.margin / LEAST_DRILLED.tricks : 0;
  // Once he has found the card, he is told what was wrong with his first.
  const explained = loss < 1 && mistake !== move ? (await rate(mistake))[1] : rating;
  const turn = { legal: rating?.moves.map(({ card }) => card) ?? [], play, marked: move };
  return {
    table: (isOpen, message = table.led ? text.whichReply : text.whichLead) =>
      trickTable(table, {
        message,
        isStudied: true,
        hand: { ...turn, rating: isOpen ? rating : null, better: rating?.best ?? undefined },
      }),
    loss,
    answer: explained?.reason && [announcement("reason", reasonText(explained.reason)), figures(explained)],
    more: goneCards(table),
  };
}

async function pointQuestion(game: Game, { address, signal }: Visit, play: (move: string) => void): Promise<Posed> {
  const state = await ask<PointGame>(
    new Address(`play/${game}`, address.flags).with({ wait: true, hint: true }),
    signal,
  );
  const gains =
    state.game === "siete"
      ? (state.hint?.moves ?? [])
      : (["hit", "stand"] as const).map((move) => ({ move, gain: state.hint?.[move] ?? 0 }));
  const most = Math.max(...gains.map(({ gain }) => gain));
  return {
    table: (_, message = text.yourMove) => pointTable(state, message, play),
    loss: (most - (gains.find(({ move }) => move === attempt.moves.at(-1))?.gain ?? most)) / LEAST_DRILLED.points,
    answer: pointHint(state),
    more: state.rules && rulesSummary(state.rules),
  };
}

/** The next mistake that is due, or any of one habit. Each comes once in a round. */
export function nextMistake(habit: string, isFirst = true): void {
  if (isFirst) asked = [];
  const { link, card } = drills(habit).find((it) => (habit || isDue(it)) && !asked.includes(it.link)) ?? {};
  [attempt.link, asked] = ["", [...asked, link ?? ""]];
  go(
    link ? Address.parse(link).with({ mine: habit || true, rival: card }) : new Address("practice"),
    isFirst ? "push" : "replace",
  );
}

export async function question(game: Game, { address: given, signal }: Visit): Promise<Screen> {
  const isFresh = !given.has("record") && !given.has("seed");
  const address = isFresh ? amend(await (game === "siete" ? sieteDrill : germanDrill)(given, signal)) : given;
  const position = address.without("mine", "lesson", "drill", "rival");
  if (attempt.link !== address.link) attempt = { link: address.link, moves: [], isShown: false, isCounted: false };
  const update = (changes: Partial<typeof attempt>) => {
    attempt = { ...attempt, ...changes };
    redraw();
  };
  const pose = game === "siete" || game === "seven" ? pointQuestion : cardQuestion;
  const { table, loss, answer, more } = await pose(game, { address, signal }, (move) =>
    update({ moves: [...attempt.moves.filter((it) => it !== move), move] }),
  );
  const [tries, lesson] = [attempt.moves.length, HABITS.find((it) => it === address.flags.lesson)];
  const isSolved = tries > 0 && loss < 1;
  const isOpen = isSolved || attempt.isShown || tries > 1;
  const isMistake = address.has("mine") || (!lesson && game !== "siete" && game !== "german");
  const following = lesson && HABITS[HABITS.indexOf(lesson) + 1];
  const next = () => {
    if (isMistake) nextMistake(address.flags.mine ?? "", false);
    else
      go(
        following
          ? lessonOn(following)
          : lesson
            ? new Address("practice")
            : address.for(address.path, ["bank", "drill"]),
        "replace",
      );
  };
  const controls = box(
    "buttons controls",
    button(text.hint, !isOpen && (() => update({ isShown: true }))),
    button(lesson ? text.nextLesson : text.nextQuestion, next, isSolved ? PRIMARY : {}),
  );
  const felt = table(isOpen, tries > 0 ? text.tried[isSolved ? "right" : "wrong"] : undefined);
  return {
    title: lesson ? text.habits[lesson][0] : isMistake ? text.myMistakes : text.drill,
    tools: [shareButton(position), link(text.practice, "practice")],
    content: [
      lesson && paragraph("reason", text.habits[lesson][1]),
      box("columns playing", felt, box("side", controls, panel(isOpen ? answer : quiet(text.anyGoodMove), more))),
    ],
    next: () => {
      // Only the first answer counts, and one after a hint is no solution.
      if (tries > 0 && !attempt.isCounted) answered(position, isSolved && !attempt.isShown);
      attempt.isCounted ||= tries > 0;
    },
  };
}
