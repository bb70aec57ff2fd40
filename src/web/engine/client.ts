// Runs jobs in workers, so that the page never freezes.

import { type Answer, Failure, type Game, type Job, type News, type Order, type Report } from "./messages.ts";

/** A worker that takes longer than this to drop a job is deep in it, and is replaced. */
const PATIENCE_MS = 1500;

interface Caller {
  job: Job;
  resolve: (answer: Answer) => void;
  reject: (why: Failure) => void;
  onProgress: ((done: number) => void) | undefined;
}

let lastId = 0;
let onNews: (news: News | "restart") => void = () => undefined;

export function watch(listener: typeof onNews): void {
  onNews = listener;
}

/** A worker, which starts with its first job and does one at a time. */
export class Lane {
  #worker: Worker | undefined;
  #callers = new Map<number, Caller>();
  #watchdogs = new Map<number, number>();

  run(job: Job, signal?: AbortSignal, onProgress?: Caller["onProgress"]): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (typeof WebAssembly === "undefined") throw new Failure("unsupported");
      const id = ++lastId;
      this.#callers.set(id, { job, resolve, reject, onProgress });
      this.#post({ id, job });
      signal?.addEventListener("abort", () => {
        if (!this.#callers.delete(id)) return;
        reject(new Failure("stopped"));
        this.#watchdogs.set(
          id,
          window.setTimeout(() => this.#restart(), PATIENCE_MS),
        );
        this.#post({ cancel: id });
      });
    });
  }

  /** Ends its searches and downloads. */
  stop(why = new Failure("stopped")): void {
    if (this.#callers.size === 0) return;
    this.#callers.forEach(({ reject }) => reject(why));
    this.#callers.clear();
    this.#restart();
  }

  #post(order: Order): void {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("../workers/engine.ts", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
      this.#worker.onerror = () => this.stop(new Failure("download", "the engine could not be started"));
    }
    this.#worker.postMessage(order);
  }

  #receive(report: Report): void {
    if ("cancelled" in report) clearTimeout(this.#watchdogs.get(report.cancelled));
    else if ("done" in report) this.#callers.get(report.id)?.onProgress?.(report.done);
    else if ("id" in report) {
      const caller = this.#callers.get(report.id);
      this.#callers.delete(report.id);
      if ("answer" in report) caller?.resolve(report.answer);
      else caller?.reject(new Failure(report.cause, report.refusal));
      // After a trap, the memory of the WebAssembly cannot be trusted.
      if ("cause" in report && ["internal", "memory"].includes(report.cause)) this.#restart();
    } else onNews(report);
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#watchdogs.forEach((watchdog) => clearTimeout(watchdog));
    onNews("restart");
    this.#callers.forEach(({ job }, id) => this.#post({ id, job }));
  }
}

/** No card waits for advice, no advice for a review, and nothing for a judge's long file. */
export const LANES = { quick: new Lane(), advice: new Lane(), review: new Lane(), judge: new Lane() };

/** With fewer than 64 bits, a hand would give its deal away. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/** Fetches tables that will soon be needed. Whoever needs them hears of a failure. */
export const preload = (...load: Game[]) => void LANES.advice.run({ load }).catch(() => undefined);
