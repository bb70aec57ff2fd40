// Asks the engine for the reply to an address.

import { type Address, Failure, LANES, type Lane } from "../engine/index.ts";
import { text } from "../text/index.ts";
import { type Child, button, paragraph } from "./dom.ts";
import { explanation, isRefusal } from "./failure.ts";
import { redraw } from "./history.ts";
import { notify, showProgress, whileBusy } from "./status.ts";
import { catchUp } from "./updates.ts";

/** A screen is drawn again for each small change, and asks for the same replies. */
const MOST_JOBS_KEPT = 100;

interface Job {
  reply: Promise<unknown>;
  outcome?: { reply: unknown } | { failure: unknown };
  stop: AbortController;
  askers: number;
}

const jobs = new Map<string, Job>();

/** What a screen is given. The signal tells it that the visitor has gone on. */
export interface Visit {
  address: Address;
  signal: AbortSignal;
}

export interface Screen {
  title: string;
  /** Shown beside the title. */
  tools?: Child;
  content: Child;
  /** What happens once it is shown, such as the program's move. */
  next?: (() => Promise<void> | void) | undefined;
  /** Whether that is a move, for which the visitor's own have to wait. */
  goesOn?: boolean;
}

function laneOf(address: Address): Lane {
  if (address.has("review") || address.path.startsWith("review/")) return LANES.review;
  return address.has("wait") && !address.has("hint") && !address.has("finish") ? LANES.quick : LANES.advice;
}

export async function askText(
  address: Address,
  signal?: AbortSignal,
  input: string | Uint8Array = "",
  lane = laneOf(address),
  onProgress?: (done: number) => void,
): Promise<string> {
  const { text: reply, notes } = await lane.run({ words: address.words(), input }, signal, onProgress).catch(catchUp);
  if (notes) notify([text.titleSkipped, notes.trim()].join("\n"));
  return reply;
}

function parse(reply: string): unknown {
  if (!/^\{.*\}$/.test(reply)) throw new Failure("usage");
  return JSON.parse(reply);
}

/** A job goes on for as long as one drawing after another asks for it. */
function join(address: Address, signal: AbortSignal | undefined, isRetry: boolean): Job {
  const [key, stop] = [address.words().join(" "), new AbortController()];
  const known = jobs.get(key);
  const job: Job =
    known && !(isRetry && known.outcome && "failure" in known.outcome)
      ? known
      : { reply: askText(address, stop.signal, "", laneOf(address), showProgress).then(parse), stop, askers: 0 };
  job.reply.then(
    (reply) => (job.outcome = { reply }),
    (failure: unknown) => (job.outcome = { failure }),
  );
  const leave = () => {
    if (--job.askers > 0 || (job.outcome && "reply" in job.outcome)) return;
    job.stop.abort();
    if (jobs.get(key) === job) jobs.delete(key);
  };
  job.askers++;
  signal?.addEventListener("abort", () => setTimeout(leave));
  jobs.delete(key);
  jobs.set(key, job);
  if (jobs.size > MOST_JOBS_KEPT) jobs.delete(jobs.keys().next().value ?? "");
  return job;
}

/** With a signal the visitor is waiting, and is told so if that takes long. */
export async function ask<Reply>(address: Address, signal?: AbortSignal, input?: string | Uint8Array): Promise<Reply> {
  signal?.throwIfAborted();
  const job = input === undefined ? join(address, signal, true).reply : askText(address, signal, input).then(parse);
  const reply = await (signal ? whileBusy(job, signal) : job);
  signal?.throwIfAborted();
  return reply as Reply;
}

/** A reply that the screen does not wait for, or else what to show in its place. */
export interface Later<Reply> {
  reply?: Reply;
  instead?: Child;
}

/** The screen is drawn again once the reply has come. */
export function later<Reply>(address: Address, signal: AbortSignal): Later<Reply> {
  signal.throwIfAborted();
  const { reply, outcome } = join(address, signal, false);
  const arrive = () => signal.aborted || redraw();
  if (!outcome) {
    reply.then(arrive, arrive);
    return { instead: paragraph("pending quiet", text.thinking) };
  }
  if ("reply" in outcome) return outcome as { reply: Reply };
  if (isRefusal(outcome.failure)) throw outcome.failure;
  const retry = () => {
    join(address, signal, true);
    redraw();
  };
  return { instead: [explanation(outcome.failure), button(text.tryAgain, retry)] };
}

/** The advice stays in view while another card is compared with the best. */
export function hintLater<Reply>(address: Address, signal: AbortSignal): Later<Reply> {
  return {
    ...later<Reply>(address.without("rival"), signal),
    ...(address.has("rival") && later<Reply>(address, signal)),
  };
}
