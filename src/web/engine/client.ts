// Runs jobs in the worker, so that the page never freezes.

import { type Answer, Failure, type Job, type News, type Order, type Report } from "./messages.ts";

/** A worker that takes longer than this to drop a job is deep in it, and is replaced. */
const PATIENCE_MS = 1500;

const pending = new Map<number, { job: Job; resolve: (answer: Answer) => void; reject: (why: Failure) => void }>();
const watchdogs = new Map<number, number>();
let worker: Worker | undefined;
let lastId = 0;
let onNews: (news: News | "restart") => void = () => undefined;

export function watch(listener: typeof onNews): void {
  onNews = listener;
}

function post(order: Order): void {
  if (!worker) {
    worker = new Worker(new URL("../workers/engine.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = () => stop(new Failure("download", "the engine could not be started"));
  }
  worker.postMessage(order);
}

function receive(report: Report): void {
  if ("cancelled" in report) {
    clearTimeout(watchdogs.get(report.cancelled));
    watchdogs.delete(report.cancelled);
  } else if ("id" in report) {
    const caller = pending.get(report.id);
    pending.delete(report.id);
    if ("answer" in report) caller?.resolve(report.answer);
    else caller?.reject(new Failure(report.cause, report.refusal));
    // After a trap, the memory of the WebAssembly cannot be trusted.
    if ("cause" in report && ["internal", "memory"].includes(report.cause)) restart();
  } else {
    onNews(report);
  }
}

function restart(): void {
  worker?.terminate();
  worker = undefined;
  watchdogs.forEach((watchdog) => clearTimeout(watchdog));
  watchdogs.clear();
  onNews("restart");
  pending.forEach(({ job }, id) => post({ id, job }));
}

/** Ends every search and download. */
export function stop(why = new Failure("stopped")): void {
  pending.forEach(({ reject }) => reject(why));
  pending.clear();
  restart();
}

export function run(job: Job, signal?: AbortSignal): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    pending.set(id, { job, resolve, reject });
    if (typeof WebAssembly === "undefined") {
      stop(new Failure("unsupported"));
      return;
    }
    post({ id, job });
    signal?.addEventListener("abort", () => {
      if (!pending.delete(id)) return;
      reject(new Failure("stopped"));
      watchdogs.set(id, window.setTimeout(restart, PATIENCE_MS));
      post({ cancel: id });
    });
  });
}

/** With fewer than 64 bits, a hand would give its deal away. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}
