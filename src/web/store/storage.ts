// The one module that knows what the browser keeps. `src/manual/PAGE.md` describes it.
//
// Each game, drill and setting has a key of its own, so two tabs never write over each other.

import { Address, type Habit, type Side } from "../engine/index.ts";

const VERSION = 2;
const PREFIX = `cardbase.${VERSION}.`;

/** A game against the program, or a record of a real table. */
export interface Entry extends Figures {
  /** It has the settings and the moves. */
  link: string;
  /** Of its last move. It is 0 where an earlier version kept none. */
  date: number;
  /** Whether this browser dealt it, and it is no second try. */
  own: boolean;
  /** Of any other: whether choices had been made in it before it came here. */
  joined?: boolean;
  /** Whether there was a hint or an undo. */
  helped?: boolean;
  /** A time after the last reset of the score, if the clock has been put back since. */
  after?: number;
  /** A record as the last correction left it, and as it was before. */
  corrected?: [string, string] | undefined;
}

/** What follows from a game's link. It is worked out whenever it is missing. */
export interface Figures {
  /** The tricks of both sides, or the bets that the visitor has won. */
  score?: number[];
  end?: { winner: Side | null; result: number };
  /** The tricks, bets or chances that were given away. */
  lost?: number;
  /** Those that are worth trying again, each with the position before it. */
  mistakes?: { link: string; lost: number; habit: Habit | null; card?: string | undefined }[];
}

/** A position to try again. */
export interface Drill {
  link: string;
  due: number;
  /** How often it has been solved in a row. */
  solved: number;
  /** The time of the last answer. */
  tried?: number;
  /** The wrong card of the game, which is kept with that game. */
  card?: string | undefined;
}

interface Kinds {
  game: Entry;
  drill: Drill;
  setting: Record<string, string | undefined>;
  draft: string;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const has = (value: unknown, types: Record<string, string>): value is Record<string, unknown> =>
  isObject(value) && Object.entries(types).every(([name, type]) => typeof value[name] === type);

const isList = (value: unknown, fits: (item: unknown) => boolean) => Array.isArray(value) && value.every(fits);

/** A file or another program may have put anything there. */
const IS_SOUND: Record<keyof Kinds, (value: unknown) => boolean> = {
  game: (it) =>
    has(it, { link: "string", date: "number" }) &&
    Math.abs(Number(it.date)) < 8e15 &&
    (it.end === undefined || has(it.end, { result: "number" })) &&
    [it.lost ?? 0, it.after ?? 0].every((figure) => typeof figure === "number") &&
    [it.score ?? [], it.corrected ?? []].every(Array.isArray) &&
    isList(it.mistakes ?? [], (mistake) => has(mistake, { link: "string", lost: "number" })),
  drill: (it) => has(it, { link: "string", due: "number", solved: "number" }),
  setting: (it) => isObject(it) && Object.values(it).every((value) => typeof value === "string"),
  draft: (it) => typeof it === "string",
};

/** What the browser has refused to keep lasts for this visit. */
const unkept = new Map<string, string>();
export let onRefusal: () => void = () => undefined;

export function watchRefusals(listener: () => void): void {
  onRefusal = listener;
}

/** Tells the name of each game that another tab changes. */
export function watchOtherTabs(listener: (name: string) => void): void {
  const start = `${PREFIX}game.`;
  addEventListener("storage", ({ key }) => key?.startsWith(start) && listener(key.slice(start.length)));
}

function read(key: string): unknown {
  try {
    return JSON.parse(unkept.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function recall<K extends keyof Kinds>(kind: K, name: string): Kinds[K] | undefined {
  const value = read(`${PREFIX}${kind}.${name}`);
  return IS_SOUND[kind](value) ? (value as Kinds[K]) : undefined;
}

/** Keeps a value or forgets it, and says whether that lasts. */
export function keep<K extends keyof Kinds>(kind: K, name: string, value: Kinds[K] | undefined): boolean {
  const key = `${PREFIX}${kind}.${name}`;
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unkept.delete(key);
    return true;
  } catch {
    unkept.set(key, JSON.stringify(value ?? null));
    onRefusal();
    return false;
  }
}

export function all<K extends keyof Kinds>(kind: K): [name: string, value: Kinds[K]][] {
  const [start, keys] = [`${PREFIX}${kind}.`, new Set(unkept.keys())];
  try {
    Object.keys(localStorage).forEach((key) => keys.add(key));
  } catch {
    // Storage is turned off.
  }
  return [...keys].flatMap((key) => {
    const value = key.startsWith(start) ? recall(kind, key.slice(start.length)) : undefined;
    return value === undefined ? [] : [[key.slice(start.length), value]];
  });
}

export const freshName = () =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((it) => it.toString(36)).join("-");

/** Takes over what version 1 kept. Each of its keys goes only once all of it is safe. */
export function migrate(): void {
  const entries = (value: unknown) => (isObject(value) ? Object.entries(value) : []);
  const steps: Record<string, (value: unknown) => boolean[]> = {
    language: (code) => [keep("setting", "language", { code: String(code) })],
    drafts: (drafts) => entries(drafts).map(([name, text]) => keep("draft", name, String(text))),
    unfinished: (links) =>
      entries(links).map(([, link]) => keep("game", `1-${String(link)}`, { link: String(link), date: 0, own: true })),
    results: (games) =>
      entries(games).flatMap(([game, results]) =>
        entries(results).map(([seed, end]) => {
          const entry = { link: new Address(`play/${game}`, { seed }).link, date: 0, own: true, end };
          return !IS_SOUND.game(entry) || keep("game", `1-${game}-${seed}`, entry as Entry);
        }),
      ),
  };
  for (const [name, step] of Object.entries(steps)) {
    const value = read(`cardbase.${name}`);
    if (value !== null && step(value).every(Boolean)) localStorage.removeItem(`cardbase.${name}`);
  }
}

const IN_A_FILE = ["game", "drill", "setting"] as const;

export function asFile(): string {
  const kinds = IN_A_FILE.map((kind) => [kind, Object.fromEntries(all(kind))] as const);
  return `${JSON.stringify({ cardbase: VERSION, ...Object.fromEntries(kinds) }, null, 1)}\n`;
}

/** What a saved file holds, unless it is no such file. */
export function fromFile(text: string) {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(file) || file.cardbase !== VERSION) return undefined;
  const part = <K extends keyof Kinds>(kind: K) =>
    Object.entries(isObject(file[kind]) ? file[kind] : {}) as [string, Kinds[K]][];
  const isSound = IN_A_FILE.every((kind) => part(kind).every(([, value]) => IS_SOUND[kind](value)));
  return isSound ? { games: part("game"), drills: part("drill"), settings: part("setting") } : undefined;
}

/** Text that would crowd the games out of `localStorage` goes into a database. With no text given it reads, and the empty one erases. */
export function longText(name: string, text?: string): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${PREFIX}drafts`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", text === undefined ? "readonly" : "readwrite");
      const texts = transaction.objectStore("texts");
      const request = text === undefined ? texts.get(name) : text ? texts.put(text, name) : texts.delete(name);
      transaction.oncomplete = () => resolve(text ?? (request.result as string | undefined));
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
