// The strip at the top of the page: downloads, long searches with their Stop, and notices.

import { stop, watch } from "../engine/client.ts";
import type { Part } from "../engine/messages.ts";
import { number, text } from "../text/index.ts";
import { box, button, html } from "./dom.ts";

/** Anything quicker needs no word. */
const QUIET_MS = 500;
/** A notice of fewer letters is read in this time. */
const [BRIEF, BRIEF_MS] = [25, 5000];

const downloads = new Map<Part, { loaded: number; bytes: number }>();
const [label, progress] = [html("span"), html("progress")];
const stopButton = button("", () => stop());
const work = html("div", { class: "notice", hidden: true }, label, progress, stopButton);
const notices = html("div", { role: "status" });
let longJobs = 0;

export const statusStrip = html("aside", { class: "status" }, notices, work);

function draw(): void {
  const sum = (field: "loaded" | "bytes") => [...downloads.values()].reduce((all, one) => all + one[field], 0);
  if (sum("loaded") === sum("bytes")) downloads.clear();
  work.hidden = downloads.size === 0 && longJobs === 0;
  progress.ariaLabel = downloads.size > 0 ? text.downloading(number(sum("bytes") / 1e6, 1)) : text.thinking;
  label.textContent = progress.ariaLabel;
  stopButton.textContent = text.stop;
  if (downloads.size > 0) progress.value = sum("loaded") / sum("bytes");
  else progress.removeAttribute("value");
}

/** Shows a message, only once, until it is closed or read. It may offer to take something back. */
export function notify(message: string, undo?: () => void): void {
  if (!undo && [...notices.querySelectorAll("span")].some((shown) => shown.textContent === message)) return;
  const notice = box(
    "notice",
    html("span", {}, message),
    undo &&
      button(text.undo, () => {
        notice.remove();
        undo();
      }),
    button(text.close, () => notice.remove()),
  );
  notices.append(notice);
  if (!undo && message.length < BRIEF) setTimeout(() => notice.remove(), BRIEF_MS);
}

export function clearNotices(): void {
  notices.replaceChildren();
}

export async function whileBusy<T>(job: Promise<T>): Promise<T> {
  let counted = 0;
  const timer = setTimeout(() => {
    longJobs += counted = 1;
    draw();
  }, QUIET_MS);
  try {
    return await job;
  } finally {
    clearTimeout(timer);
    longJobs -= counted;
    draw();
  }
}

const warned = new Set<string>();

/** Says it once in a visit. */
export function warn(warning: "storage" | "live"): void {
  if (!warned.has(warning)) notify(text.warnings[warning]);
  warned.add(warning);
}

watch((news) => {
  if (news === "restart") downloads.clear();
  else if (!("part" in news)) warn(news.warning);
  // Siete's table comes at every first visit, and nothing waits long for it.
  else if (news.part !== "siete") downloads.set(news.part, news);
  draw();
});
