// The strip at the top of the page: downloads, long searches with their Stop, and notices.

import { LANES, type Part, watch } from "../engine/index.ts";
import { watchRefusals } from "../store/index.ts";
import { number, text } from "../text/index.ts";
import { button, html } from "./dom.ts";
import { asFailure } from "./failure.ts";

/** Anything quicker needs no word. */
const QUIET_MS = 500;
const BRIEF_MS = 6000;

const downloads = new Map<Part, { loaded: number; bytes: number }>();
const [label, progress] = [html("span"), html("progress")];
const stopButton = button("", () => Object.values(LANES).forEach((lane) => lane.stop()));
const work = html("div", { class: "notice", hidden: true }, label, progress, stopButton);
const notices = html("div", { role: "status" });
const longJobs = new Set<unknown>();

export const statusStrip = html("aside", { class: "status" }, notices, work);

function draw(): void {
  const sum = (field: "loaded" | "bytes") => [...downloads.values()].reduce((all, one) => all + one[field], 0);
  if (sum("loaded") === sum("bytes")) downloads.clear();
  work.hidden = downloads.size === 0 && longJobs.size === 0;
  progress.ariaLabel = downloads.size > 0 ? text.downloading(number(sum("bytes") / 1e6, 1)) : text.thinking;
  label.textContent = progress.ariaLabel;
  stopButton.textContent = text.stop;
  if (downloads.size > 0) progress.value = sum("loaded") / sum("bytes");
  else progress.removeAttribute("value");
}

export function showProgress(done: number): void {
  if (downloads.size === 0) progress.value = done;
}

/** Shows a message until it is closed. It replaces the same message, and one with an Undo the last such. */
export function notify(message: string, undo?: () => void): HTMLElement {
  const notice = html("div", { class: "notice", "data-key": undo ? "undo" : message }, html("span", {}, message));
  const closing = (action?: () => void) => () => {
    notice.remove();
    action?.();
  };
  notice.append(...(undo ? [button(text.undo, closing(undo))] : []), button(text.close, closing()));
  [...notices.querySelectorAll<HTMLElement>(".notice")].find((it) => it.dataset.key === notice.dataset.key)?.remove();
  return notices.appendChild(notice);
}

export function notifyBriefly(message: string): void {
  const notice = notify(message);
  setTimeout(() => notice.remove(), BRIEF_MS);
}

export function clearNotices(): void {
  notices.replaceChildren();
}

export async function whileBusy<T>(job: Promise<T>, signal: AbortSignal): Promise<T> {
  const timer = setTimeout(() => {
    longJobs.add(timer);
    draw();
  }, QUIET_MS);
  const end = () => {
    clearTimeout(timer);
    if (longJobs.delete(timer)) draw();
  };
  signal.addEventListener("abort", end);
  return job.finally(end);
}

const warned = new Set<string>();

/** Says it once in a visit. */
function warn(warning: "storage" | "live"): void {
  if (!warned.has(warning)) notify(text.warnings[warning]);
  warned.add(warning);
}

watchRefusals(() => warn("storage"));
watch((news) => {
  if (news === "restart") downloads.clear();
  else if (!("part" in news)) warn(news.warning);
  // Siete's table comes at every first visit, and nothing waits long for it.
  else if (news.part !== "siete") downloads.set(news.part, news);
  draw();
});

export const complain = (error: unknown) => notify(text.causes[asFailure(error).cause]);
