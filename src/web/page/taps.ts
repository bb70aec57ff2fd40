// Lets each tap act once, and only on what the visitor saw under his finger.

import { box } from "./dom.ts";
import { afterShowing } from "./morph.ts";

/** The second tap of a double tap comes within this time, and this many pixels. */
const [DOUBLE_MS, SLACK] = [400, 12];

/** Taps on controls that may be repeated, which came while the screen was out of date. */
const waiting: string[] = [];

/** Covers the place of a tap, whatever comes to lie there, until the next screen has been seen. */
function shield(main: HTMLElement, control: DOMRect, { clientX: x, clientY: y }: MouseEvent): void {
  const cover = box("shield");
  const [left, top] = [Math.min(control.left, x - SLACK), Math.min(control.top, y - SLACK)];
  const [right, bottom] = [Math.max(control.right, x + SLACK), Math.max(control.bottom, y + SLACK)];
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  // A long search must not keep its Stop covered.
  afterShowing(cover, DOUBLE_MS, () => afterShowing(cover, main.ariaBusy ? DOUBLE_MS : 0, () => cover.remove()));
}

export function guardTaps(main: HTMLElement): void {
  let tapped: DOMRect | undefined;
  const before = (event: MouseEvent) => {
    const control = (event.target as Element).closest<HTMLElement>("button, a, [role=button]");
    const repeats = control?.hasAttribute("data-repeat");
    tapped = repeats || event.detail === 0 ? undefined : control?.getBoundingClientRect();
    // A control of the screen that is being replaced would act on the position before.
    if (main.ariaBusy && control && main.contains(control) && !control.matches("a")) {
      event.stopPropagation();
      if (repeats) waiting.push(control.dataset.key ?? "");
    }
  };
  addEventListener("click", before, { capture: true });
  addEventListener("click", (event) => tapped && shield(main, tapped, event));
}

/** Once the screen is up to date, the next of the taps that have waited for it counts. */
export function replayTap(main: HTMLElement): void {
  while (waiting.length > 0 && !main.ariaBusy) {
    main.querySelector<HTMLElement>(`[data-key="${CSS.escape(waiting.shift() ?? "")}"]`)?.click();
  }
}
