// The worker that does requests, and gets each table when one first needs it.

import { type Answer, Failure, type Game, type Job, type Order, type Report } from "../engine/messages.ts";
import { load } from "./files.ts";
import { CODES, Library } from "./library.ts";

const wanted = new Set<number>();
const tables = new Map<Game, Promise<void>>();
let starting: Promise<Library> | undefined;

function tell(report: Report): void {
  postMessage(report);
}

function start(): Promise<Library> {
  const open = async (bytes: BufferSource) => new Library((await WebAssembly.instantiate(bytes)).instance);
  return (starting ??= load("engine", open, tell).catch((error: unknown) => {
    starting = undefined;
    throw error;
  }));
}

function addTable(library: Library, game: Game): Promise<void> {
  const open = (bytes: Uint8Array) => {
    if (!library.addTable(bytes)) throw new Error();
  };
  const loading = tables.get(game) ?? load(game, open, tell);
  tables.set(game, loading);
  return loading.catch((error: unknown) => {
    tables.delete(game);
    throw error;
  });
}

async function answer(id: number, job: Job): Promise<Answer> {
  const library = await start();
  if ("load" in job) {
    await Promise.all(job.load.map((game) => addTable(library, game)));
    return { text: "", notes: "" };
  }
  if (!wanted.has(id)) throw new Failure("stopped");
  const { code, text, notes } = library.request(job.words, job.input);
  if (code === CODES.done) return { text, notes };
  if (code === CODES.input || code === CODES.usage) throw new Failure(code === CODES.input ? "input" : "usage", text);
  if (code !== CODES.noTable) throw new Failure("internal", `code ${code}`);
  try {
    await addTable(library, text as Game);
  } catch (error) {
    // Offline, live search gives the same answers. German whist has none that is quick enough.
    const canSearch = !job.words.some((word) => /^(german|info)$/i.test(word));
    if (!(error instanceof Failure && error.cause === "network" && canSearch)) throw error;
    tell({ warning: "live" });
    return answer(id, { ...job, words: job.words.toSpliced(1, 0, "--live") });
  }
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
    const { cause, message } = error instanceof Failure ? error : new Failure("internal", String(error));
    tell({ id, cause, message });
  }
  wanted.delete(id);
};
