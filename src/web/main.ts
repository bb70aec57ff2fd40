// Starts the page, and shows the screen that the address names.

import { Address, PUNCTUATION } from "./page/address.ts";
import type { Screen } from "./page/ask.ts";
import { box, button, html, link, nodes } from "./page/dom.ts";
import { asFailure, explanation, isRefusal } from "./page/failure.ts";
import { change, here, redraw, watchHistory } from "./page/history.ts";
import { rove, watchKeys } from "./page/keyboard.ts";
import { morph } from "./page/morph.ts";
import { clearNotices, statusStrip } from "./page/status.ts";
import { guardTaps, replayTap } from "./page/taps.ts";
import { catchUp, workOffline } from "./page/updates.ts";
import { screenFor } from "./screens/index.ts";
import { follow } from "./store/games.ts";
import { pace } from "./store/settings.ts";
import { keep, migrate, recall } from "./store/storage.ts";
import { LANGUAGES, language, speak, text } from "./text/index.ts";

/** How long a card takes to move at the usual pace. */
const MOVE_MS = 280;

const main = html("main", { tabindex: -1 });
const spoken = html("p", { class: "unseen", role: "status" });
let leaving = new AbortController();
let shownPath: string | undefined;

function draw({ title, tools, content }: Screen, path: string): void {
  const [focused, isNew] = [document.activeElement, path !== shownPath];
  const hadFocus = main.contains(focused);
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : MOVE_MS * pace();
  if (isNew) main.replaceChildren();
  main.className = path.replaceAll("/", " ") || "home";
  morph(main, [box("heading", html("h1", { tabindex: -1 }, title), tools), ...nodes(content)], duration);
  main.ariaBusy = null;
  document.title = path ? `${title} · cardbase` : "cardbase";
  const news = [...main.querySelectorAll("[data-say]")].map((said) => said.textContent).join(" ");
  if (spoken.textContent !== news) spoken.textContent = news;
  if (isNew && shownPath !== undefined) {
    main.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (hadFocus && focused instanceof HTMLElement) {
    const isUsable =
      main.contains(focused) && focused !== main && !focused.matches(":disabled, .card:not([data-type])");
    const move = main.querySelector<HTMLElement>("[data-move]:is([data-type], :enabled)");
    (isUsable ? focused : (move ?? main)).focus({ preventScroll: true });
  }
  rove(main);
  shownPath = path;
}

function failed(error: unknown): Screen {
  const problem = explanation(error, isRefusal(error) ? text.badLink : undefined);
  const ways = box(
    "buttons",
    !isRefusal(error) && button(text.tryAgain, redraw, { class: "button primary" }),
    history.length > 1 && button(text.back, () => history.back()),
    link(text.home, new Address("")),
  );
  const { cause } = asFailure(error);
  if (cause === "download" || cause === "damaged") catchUp().catch(() => undefined);
  return { title: cause === "stopped" ? text.stopped : text.problem, content: box("panel", problem, ways) };
}

function show(isFromOutside: boolean): void {
  leaving.abort();
  if (isFromOutside) follow();
  const [{ signal }, address] = [(leaving = new AbortController()), here()];
  if (address.path !== shownPath && shownPath !== "failure" && shownPath !== undefined) clearNotices();
  main.ariaBusy = "true";
  const visit = async () => {
    const screen = await screenFor({ address, signal });
    signal.throwIfAborted();
    draw(screen, here().path);
    replayTap(main);
    if (!signal.aborted) await screen.next?.();
  };
  visit().catch((error: unknown) => {
    if (signal.aborted) return;
    // A hand may end in dots, so the end of a link is dropped only if it does not open as it is.
    const shorter = address.given().findLast(([, value]) => PUNCTUATION.test(value));
    if (isRefusal(error) && shorter) change(address.with({ [shorter[0]]: shorter[1].slice(0, -1) }));
    else draw(failed(error), "failure");
  });
}

function header(): HTMLElement {
  const option = ([value, { ownName }]: [string, typeof text]) =>
    html("option", { value, lang: value, selected: value === language }, ownName);
  const chooser = html("select", { "aria-label": text.language }, Object.entries(LANGUAGES).map(option));
  chooser.onchange = () => {
    speak([chooser.value]);
    keep("setting", "language", { code: language });
    chooser.ariaLabel = text.language;
    redraw();
  };
  const home = html("a", { href: "#/" }, html("img", { src: "icon.svg", alt: "" }), html("span", {}, "cardbase"));
  return html("header", {}, home, chooser);
}

speak(navigator.languages);
migrate();
speak([recall("setting", "language")?.code ?? "", ...navigator.languages]);
document.body.replaceChildren(header(), main, statusStrip);
statusStrip.append(spoken);
guardTaps(main);
watchKeys(main);
watchHistory(show);
show(true);
workOffline().catch(() => undefined);
