// The worker that does requests, and gets each table when one first needs it.

import {
  type Answer,
  Failure,
  type Game,
  type Job,
  type Order,
  type Refusal,
  type Report,
} from "../engine/messages.ts";
import { isKept, load } from "./files.ts";
import { CODES, Library } from "./library.ts";

/** A game that can be searched live waits so long for its table, and longer for long input, which is slow to search. */
const [PATIENCE_MS, BYTES_A_MS] = [2000, 100];

const wanted = new Set<number>();
const tables = new Map<Game, Promise<void>>();
/** The tables that have failed to come in time. */
const late = new Set<Game>();
let running = 0;
let starting: Promise<Library> | undefined;

function tell(report: Report): void {
  postMessage(report);
}

function progress(done: number): void {
  tell({ id: running, done });
}

async function open(): Promise<Library> {
  if (!("WebAssembly" in self && "DecompressionStream" in self)) throw new Failure("unsupported");
  const bytes = await load("engine", tell);
  // The file is sound, so it is the browser that cannot run it.
  const { instance } = await WebAssembly.instantiate(bytes, { page: { progress } }).catch((error: unknown) => {
    throw new Failure(error instanceof RangeError ? "memory" : "unsupported", String(error));
  });
  return new Library(instance);
}

function start(): Promise<Library> {
  return (starting ??= open().catch((error: unknown) => {
    starting = undefined;
    throw error;
  }));
}

function addTable(library: Library, game: Game): Promise<void> {
  const add = async () => {
    if (!library.addTable(await load(game, tell))) throw new Failure("damaged", `${game}: the table is unsound`);
  };
  const loading = tables.get(game) ?? add();
  tables.set(game, loading);
  return loading.catch((error: unknown) => {
    tables.delete(game);
    throw error;
  });
}

/** Whether a table has come in time. If not, it is still used once it comes. */
async function hasCome(library: Library, game: Game, bytes: number): Promise<boolean> {
  const patience = (late.has(game) ? 0 : PATIENCE_MS) + bytes / BYTES_A_MS;
  const wait = new Promise<false>((done) => setTimeout(done, patience, false));
  const coming = addTable(library, game).then(
    () => true,
    () => {
      tell({ warning: "live" });
      return false;
    },
  );
  const isThere = await Promise.race([coming, wait]);
  if (!isThere) late.add(game);
  return isThere;
}

async function answer(id: number, job: Job): Promise<Answer> {
  const library = await start();
  if ("load" in job) {
    await Promise.all(job.load.map((game) => addTable(library, game)));
    const missing = await Promise.all(
      (["engine", ...job.load] as const).map(async (it) => ((await isKept(it)) ? [] : it)),
    );
    return { text: missing.flat().join(" "), notes: "" };
  }
  if (!wanted.has(id)) throw new Failure("stopped");
  running = id;
  const { code, text, notes } = library.request(job.words, job.input);
  if (code === CODES.done) return { text, notes };
  if (code === CODES.usage) throw new Failure("usage", text);
  if (code === CODES.input) throw new Failure("input", JSON.parse(text) as Refusal);
  if (code !== CODES.noTable) throw new Failure("internal", `code ${code}`);
  // Live search gives the same answers. German whist has none that is quick enough.
  if (job.words.some((word) => /^(german|info)$/i.test(word))) await addTable(library, text as Game);
  else if (!(await hasCome(library, text as Game, job.input.length)))
    return answer(id, { ...job, words: job.words.toSpliced(1, 0, "--live") });
  return answer(id, job);
}

onmessage = async ({ data }: MessageEvent<Order>) => {
  if ("cancel" in data) {
    wanted.delete(data.cancel);
    tell({ cancelled: data.cancel });
    return;
  }
  const { id, job } = data;
  wanted.add(id);
  try {
    tell({ id, answer: await answer(id, job) });
  } catch (error) {
    // The engine traps when it gets no memory.
    const isShort = error instanceof RangeError || String(error).includes("unreachable");
    const { cause, refusal } =
      error instanceof Failure ? error : new Failure(isShort ? "memory" : "internal", String(error));
    tell({ id, cause, refusal });
  }
  wanted.delete(id);
};
