// Where the visitor is. A step of the browser's history is a screen or a dialog, and never a move.

import { Address } from "../engine/index.ts";

/** What a step knows beyond its link. */
export interface Mark {
  /** Whether the link has come from outside the page. */
  isForeign?: boolean;
  /** Whether this browser has dealt the game, and not someone who sent its link. */
  own?: boolean;
  dialog?: boolean;
}

/** Safari 16.4 throws at the 100th change in 30 seconds, so after a burst the changes are spaced out. */
const [WINDOW_MS, BURST, SPACING_MS] = [30_000, 60, 1000];

const markOfStep = (): Mark => ({ ...((history.state as Mark | null) ?? { isForeign: true }), dialog: false });

let [present, mark] = [Address.parse(location.hash), markOfStep()];
let writes: number[] = [];
/** The change that the browser does not have yet. */
let owed: { how: "push" | "replace"; timer: number } | undefined;
let onChange: () => void = () => undefined;

export const here = () => present;
export const markHere = () => mark;
export const redraw = () => onChange();

function dropOwed(): "push" | "replace" | undefined {
  const { how, timer } = owed ?? {};
  clearTimeout(timer);
  owed = undefined;
  return how;
}

function write(wish: "push" | "replace"): void {
  const [now, how] = [performance.now(), dropOwed() === "push" ? "push" : wish];
  writes = writes.filter((time) => time > now - WINDOW_MS);
  if (how === "push" || writes.length < BURST || now >= (writes.at(-1) ?? 0) + SPACING_MS) {
    try {
      history[`${how}State`](mark, "", present.link);
      writes.push(now);
      return;
    } catch {
      // The screen goes on, and the link follows.
    }
  }
  owed = { how, timer: window.setTimeout(() => write(how), SPACING_MS) };
}

/** Changes the link of this step, and draws nothing. */
export function amend(address: Address, newMark: Mark = {}): Address {
  const before = JSON.stringify([present.link, mark]);
  [present, mark] = [address, { ...mark, isForeign: false, ...newMark }];
  if (JSON.stringify([present.link, mark]) !== before) write("replace");
  return address;
}

/** Shows the same screen with another link. */
export function change(address: Address): void {
  amend(address);
  redraw();
}

/** Shows another screen or game. It takes the place of a dialog. */
export function go(address: Address, how: "push" | "replace" = "push", newMark: Mark = {}): void {
  const isDialog = mark.dialog;
  [present, mark] = [address, newMark];
  write(isDialog ? "replace" : how);
  document.querySelector("dialog")?.close();
  redraw();
}

/** Lets Back close a dialog. The function that it gives takes that step away again. */
export function stepIntoDialog(): () => void {
  amend(present);
  mark = { ...mark, dialog: true };
  write("push");
  return () => {
    if (!mark.dialog) return;
    if (dropOwed() === "push") amend(present, { dialog: false });
    else history.back();
  };
}

/** `onLeave` tells that the browser, and not the page, has changed the address. */
export function watchHistory(listener: () => void, onLeave: () => void): void {
  onChange = listener;
  addEventListener("popstate", () => {
    const wasDialog = mark.dialog;
    dropOwed();
    mark = { ...mark, dialog: false };
    document.querySelector("dialog")?.close();
    // The game may have gone on behind the dialog.
    if (wasDialog && history.state && Address.parse(location.hash).path === present.path) {
      write("replace");
      return;
    }
    [present, mark] = [Address.parse(location.hash), markOfStep()];
    onLeave();
    onChange();
  });
}
