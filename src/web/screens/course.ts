// The course of a kept game: what a move makes of it, and the figures that follow from it.

import {
  Address,
  type Game,
  type GameState,
  type GermanNext,
  type GermanPlay,
  type GermanReview,
  type OpenPlay,
  type PointPlay,
  type SieteNext,
  hasPoints,
} from "../engine/index.ts";
import { amend, ask, here, isRefusal, markHere, redraw } from "../page/index.ts";
import {
  type Entry,
  type Figures,
  type Kept,
  OF_THE_VIEW,
  bare,
  freshName,
  gameOf,
  games,
  isPlayedHere,
  keepGame,
  leadsTo,
  recall,
  resets,
  usual,
} from "../store/index.ts";

/** Older games keep the figures that they have, since a review takes seconds. */
const MOST_FILLED_IN = 200;
/** A move that loses less is as good as the best, for practice. */
export const LEAST_DRILLED = { tricks: 0.25, points: 0.02 };

/** A screen with the visitor's settings, but for any that the engine does not know. */
export async function withSettings(screen: "play" | "advise", game: Game): Promise<Address> {
  const all = usual(screen, game);
  const probe = screen === "play" ? { seed: "0", wait: true } : { next: true, wait: true };
  const isTaken = (address: Address) =>
    ask(address.with(probe)).then(
      () => true,
      (error: unknown) => !isRefusal(error),
    );
  if (all.given().length === 0 || (await isTaken(all))) return all;
  let known = new Address(all.path);
  for (const [name, value] of all.given()) {
    const more = known.with({ [name]: value || true });
    if (await isTaken(more)) known = more;
  }
  return known;
}

/** The game that an address names, as it stands now. */
export function resumed(address: Address): Address {
  const { link } = recall("game", address.flags.id ?? "") ?? {};
  if (link === undefined) return address;
  const kept = Address.parse(link);
  // A friend may have sent back his own play of it.
  if (kept.path !== address.path || (markHere().isForeign && !leadsTo(address, kept)))
    return amend(address.without("id"));
  return amend(new Address(kept.path, { ...kept.flags, ...address.for("", OF_THE_VIEW).flags }));
}

/**
 * Keeps and shows what a move has made of the game that is shown. If the program has been beaten or has won, or if
 * another tab has played something else, that game stays as it is, and this one goes beside it.
 */
export function commit(to: Address, facts: Partial<Entry> = {}): void {
  const [from, game] = [here(), gameOf(to)];
  const old = recall("game", from.flags.id ?? "");
  const kept = old && Address.parse(old.link);
  const isElsewhere = kept && kept.link !== bare(from).link;
  if (!game || (isElsewhere && leadsTo(to, kept))) {
    redraw();
    return;
  }
  const isBeside = isElsewhere || (old?.end && to.path.startsWith("play/"));
  const id = isBeside ? freshName() : (from.flags.id ?? freshName());
  const {
    own = !!markHere().own,
    joined = facts.joined,
    helped,
    corrected,
  } = isBeside ? ({ own: false, joined: true } as Entry) : (old ?? ({} as Partial<Entry>));
  const [date, after] = [Date.now(), (resets(game).at(-1) ?? 0) + 1];
  const entry = { own, helped, corrected, ...facts, joined, link: bare(to).link, date, ...(after > date && { after }) };
  keepGame(id, entry);
  if (!old && "storage" in navigator) void navigator.storage.persist().catch(() => undefined);
  amend(to.with({ id }), { own: entry.own });
  redraw();
}

/** The game once the program's moves and all forced cards have been played. */
export async function onward(address: Address, signal?: AbortSignal): Promise<GameState> {
  let game = await ask<GameState>(bare(address).with({ wait: true }), signal);
  while (game.turn === "against" || game.legal.length === 1) {
    const isOwn = game.turn === "hand";
    game = await ask(
      bare(address).with({ played: [...game.played, ...(isOwn ? game.legal : [])], wait: isOwn }),
      signal,
    );
  }
  return game;
}

export const reviewed = (address: Address) =>
  address.path === "advise/german"
    ? address.for("review/german", ["record", "score"])
    : bare(address).with({ wait: true, review: true });

async function outcome(address: Address): Promise<Figures & { link?: string }> {
  const entered = address.with({ next: true, wait: true });
  if (address.path === "advise/siete") {
    const { seats, you } = await ask<SieteNext>(entered);
    return { score: [seats[you]?.balance ?? 0] };
  }
  if (address.path === "advise/german") {
    const { table, due, winner } = await ask<GermanNext>(entered);
    return { score: table?.taken ?? [], ...(table && !due && { end: { winner, result: table.taken[0] } }) };
  }
  const game = await onward(address);
  const [{ winner, played }, result] = [game, game.result ?? 0];
  const score = !game.over ? [] : hasPoints(game) ? [result] : game.taken;
  return { score, link: address.with({ played }).link, ...(game.over && { end: { winner, result } }) };
}

async function lessons(address: Address): Promise<Figures> {
  const reply = await ask<GameState | GermanReview>(reviewed(address));
  const game = "game" in reply ? reply : undefined;
  const plays: (PointPlay | (OpenPlay & Partial<GermanPlay>))[] = ("game" in reply ? reply.review : reply)?.plays ?? [];
  const made = plays.flatMap((play, at) => {
    if ("size" in play ? play.player !== "hand" || !play.size : play.lost === 0) return [];
    const played = game?.played.slice(0, "size" in play ? at : game.chosen[at]);
    const { link } =
      "size" in play && play.table
        ? new Address("practice/german").with({ record: play.table.record })
        : new Address(`practice/${game?.game ?? ""}`, address.flags).with({ played, beat: false });
    const { reason, card } = "size" in play ? play : {};
    return { link, card, lost: Math.max(0, play.lost), habit: reason?.habit ?? null };
  });
  const least = LEAST_DRILLED[game && hasPoints(game) ? "points" : "tricks"];
  return { mistakes: made.filter(({ lost }) => lost >= least), lost: made.reduce((sum, { lost }) => sum + lost, 0) };
}

async function fill(name: string, work: (address: Address) => Promise<Figures>): Promise<void> {
  const link = recall("game", name)?.link;
  const figures = link !== undefined && (await work(Address.parse(link)).catch(() => undefined));
  const now = recall("game", name);
  if (!figures || !now || now.link !== link) return;
  // A result stands, for version 1 kept it without its moves.
  keepGame(name, { ...now, ...figures, ...(now.end && { link, end: now.end }) });
  if (/^(|games|practice|play.*)$/.test(here().path)) redraw();
}

const isUnscored = ({ name, score }: Kept) => !score && name !== here().flags.id;
const isUnreviewed = (kept: Kept) => kept.end && kept.score && kept.date > 0 && !kept.mistakes && isPlayedHere(kept);
let [scoring, reviewing] = [Promise.resolve(), Promise.resolve()];

async function sweep(isDue: (kept: Kept) => unknown, work: Parameters<typeof fill>[1]): Promise<void> {
  for (const { name } of games().slice(0, MOST_FILLED_IN).filter(isDue)) await fill(name, work);
}

/** Works out the missing figures of every game but the one that is being shown. */
export function fillIn(): void {
  scoring = scoring.then(async () => {
    await sweep(isUnscored, outcome);
    reviewing = reviewing.then(() => sweep(isUnreviewed, lessons));
  });
}

/** The game that is shown has ended. */
export async function fillInShown(): Promise<void> {
  const name = here().flags.id ?? "";
  if (recall("game", name)?.score ?? !recall("game", name)) return;
  await fill(name, outcome);
  fillIn();
}
