// Where the visitor is. A step of the browser's history is a screen or a dialog, and never a move.

import { Address } from "./address.ts";

/** What a step knows beyond its link. */
export interface Mark {
  /** The kept game that it shows. */
  id?: string | undefined;
  /** Whether this browser has dealt the game, and not someone who sent its link. */
  own?: boolean;
  dialog?: boolean;
}

/** Safari throws at the 100th change in 10 seconds, so after a burst the changes are spaced out. */
const [WINDOW_MS, BURST, SPACING_MS] = [10_000, 50, 400];

let present = Address.parse(location.hash);
let mark: Mark = { ...(history.state as Mark | null), dialog: false };
let writes: number[] = [];
let postponed = 0;
let onChange: (isFromOutside: boolean) => void = () => undefined;

export const here = () => present;
export const markHere = () => mark;
export const redraw = () => onChange(false);

function write(how: "push" | "replace"): void {
  const now = performance.now();
  clearTimeout(postponed);
  writes = writes.filter((time) => time > now - WINDOW_MS);
  if (how === "replace" && writes.length >= BURST && now < (writes.at(-1) ?? 0) + SPACING_MS) {
    postponed = window.setTimeout(() => write(how), SPACING_MS);
    return;
  }
  writes.push(now);
  history[`${how}State`](mark, "", present.link);
}

/** Changes the link of this step, and draws nothing. */
export function amend(address: Address, newMark: Mark = mark): Address {
  const isSame = address.link === present.link && JSON.stringify(newMark) === JSON.stringify(mark);
  [present, mark] = [address, newMark];
  if (!isSame) write("replace");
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
  mark = { ...mark, dialog: true };
  write("push");
  return () => {
    if (mark.dialog) history.back();
  };
}

export function watchHistory(listener: typeof onChange): void {
  onChange = listener;
  addEventListener("popstate", () => {
    const [wasDialog, step] = [mark.dialog, history.state as Mark | null];
    clearTimeout(postponed);
    mark = { ...mark, dialog: false };
    document.querySelector("dialog")?.close();
    // The game may have gone on behind the dialog.
    if (wasDialog && step && Address.parse(location.hash).path === present.path) {
      write("replace");
      return;
    }
    [present, mark] = [Address.parse(location.hash), { ...step, dialog: false }];
    onChange(true);
  });
}
