// Every tap and key joins one queue, and acts on the screen that the one before has left.

import { Address } from "../engine/index.ts";
import { text } from "../text/index.ts";
import { box } from "./dom.ts";
import { go } from "./history.ts";
import { notifyBriefly } from "./status.ts";

/** The second tap of a double tap comes within this time, and this many pixels. */
const [DOUBLE_MS, SLACK] = [400, 12];

export interface Input {
  /** Says whether it could act. */
  act: () => boolean;
  /** Says why not. Only a move has this, and so waits for the visitor's turn. */
  refuse?: (() => void) | undefined;
}

const queue: Input[] = [];
let [state, isActing] = ["stale" as "stale" | "going on" | "ready", false];
let pause: { link: string; over: Promise<unknown>; end: () => void } | undefined;

function drain(): void {
  for (let input; !isActing && state !== "stale" && (input = queue[0]); queue.shift()) {
    isActing = true;
    const hasActed = input.act();
    isActing = false;
    if (hasActed) continue;
    if (input.refuse && state === "going on") return pause?.end();
    input.refuse?.();
  }
}

export function enter(input: Input): void {
  queue.push(input);
  drain();
}

export function screenIs(now: typeof state): void {
  state = now;
  drain();
}

/** What waits was meant for a screen that has gone. */
export function dropInputs(): void {
  if (queue.splice(0).some(({ refuse }) => refuse)) notifyBriefly(text.notEntered);
}

/** Leaves a position on the table for so long, unless the visitor has made his next move already. */
export function pauseAt({ link }: Address, duration: number): Promise<unknown> {
  if (pause?.link !== link) {
    let end: () => void = () => undefined;
    const over = new Promise<void>((done) => setTimeout((end = done), duration));
    pause = { link, over, end };
  }
  if (queue.length > 0) pause.end();
  return pause.over;
}

export function endPause(): void {
  pause = undefined;
}

/** Covers the place of a tap, whatever comes to lie there. */
function shield(control: DOMRect, { clientX: x, clientY: y }: MouseEvent): void {
  const cover = box("shield");
  const [left, top] = [Math.min(control.left, x - SLACK), Math.min(control.top, y - SLACK)];
  const [right, bottom] = [Math.max(control.right, x + SLACK), Math.max(control.bottom, y + SLACK)];
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  cover.animate(null, { duration: DOUBLE_MS }).onfinish = () => cover.remove();
}

/** Presses a control, unless it is disabled. */
export function press(control: HTMLElement | null | undefined): boolean {
  if (!control || control.ariaDisabled) return false;
  if (control instanceof HTMLAnchorElement) go(Address.parse(control.hash));
  // A browser ignores `click()` on a control whose own click is still under way.
  else control.dispatchEvent(new MouseEvent("click"));
  return true;
}

export const refusalOn = (main: HTMLElement) => main.querySelector<HTMLElement>("[data-refusal]")?.dataset.refusal;

export function watchTaps(main: HTMLElement): void {
  const onTap = (event: MouseEvent) => {
    const control = (event.target as Element).closest<HTMLElement>("button, a[href^='#'], [role=button]");
    if (!control || isActing || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [place, key] = [control.getBoundingClientRect(), control.dataset.key];
    const isGuarded = event.detail > 0 && !control.closest("[data-repeat]");
    if (main.contains(control)) {
      event.preventDefault();
      event.stopPropagation();
      const now = () => main.querySelector<HTMLElement>(`[data-key="${CSS.escape(key ?? "")}"]`);
      const refuse = () => notifyBriefly(now() ? (refusalOn(main) ?? text.notNow) : text.notEntered);
      // A link leaves a screen that is slow to come.
      if (control.matches("a") && queue.length === 0) press(control);
      else enter({ act: () => press(now()), refuse: control.matches("[data-move]") ? refuse : undefined });
    } else if (control.matches("a")) {
      event.preventDefault();
      const act = () => press(control);
      if (state === "stale" && queue.length > 0) enter({ act });
      else act();
    }
    if (isGuarded) queueMicrotask(() => shield(place, event));
  };
  document.addEventListener("click", onTap, { capture: true });
}
