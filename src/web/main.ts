// Starts the page, and shows the screen that the address names.

import { PUNCTUATION } from "./engine/index.ts";
import {
  PRIMARY,
  type Screen,
  asFailure,
  box,
  button,
  buttons,
  change,
  clearNotices,
  dropInputs,
  explanation,
  here,
  html,
  isRefusal,
  link,
  morph,
  nodes,
  panel,
  redraw,
  rove,
  screenIs,
  statusStrip,
  watchHistory,
  watchKeys,
  watchTaps,
  workOffline,
} from "./page/index.ts";
import { fillIn } from "./screens/course.ts";
import { screenFor } from "./screens/index.ts";
import { keep, migrate, pace, recall, reread, watchOtherTabs } from "./store/index.ts";
import { LANGUAGES, language, speak, text } from "./text/index.ts";

/** How long a card takes to move at the usual pace. */
const MOVE_MS = 280;

const main = html("main", { tabindex: -1 });
const spoken = html("p", { class: "unseen", role: "status" });
let leaving = new AbortController();
let [shownPath, shownPlace]: (string | undefined)[] = [];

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
      main.contains(focused) && focused !== main && !focused.matches("[aria-disabled], .card:not([data-type])");
    const move = main.querySelector<HTMLElement>("[data-move]:not([aria-disabled])");
    (isUsable ? focused : (move ?? main)).focus({ preventScroll: true });
  }
  rove(main);
  shownPath = path;
}

function failed(error: unknown): Screen {
  const problem = explanation(error, isRefusal(error) ? text.badLink : undefined);
  const ways = buttons(
    !isRefusal(error) && button(text.tryAgain, redraw, PRIMARY),
    history.length > 1 && button(text.back, () => history.back()),
    link(text.home, ""),
  );
  const { cause } = asFailure(error);
  return { title: cause === "stopped" ? text.stopped : text.problem, content: panel(problem, ways) };
}

function show(): void {
  leaving.abort();
  const [{ signal }, address] = [(leaving = new AbortController()), here()];
  if (address.path !== shownPath && shownPath !== "failure" && shownPath !== undefined) clearNotices();
  main.ariaBusy = "true";
  screenIs("stale");
  const visit = async () => {
    const screen = await screenFor({ address, signal });
    signal.throwIfAborted();
    draw(screen, here().path);
    const place = here().for(here().path, ["id"]).link;
    if (place !== shownPlace) fillIn();
    shownPlace = place;
    screenIs(screen.goesOn ? "going on" : "ready");
    if (!signal.aborted) await screen.next?.();
  };
  visit().catch((error: unknown) => {
    if (signal.aborted) return;
    // A hand may end in dots, so the end of a link is dropped only if it does not open as it is.
    const shorter = address.given().findLast(([, value]) => PUNCTUATION.test(value));
    if (isRefusal(error) && shorter) change(address.with({ [shorter[0]]: shorter[1].slice(0, -1) }));
    else {
      draw(failed(error), "failure");
      dropInputs();
      screenIs("ready");
    }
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
watchTaps(main);
watchKeys(main);
watchHistory(show, dropInputs);
watchOtherTabs((name) => {
  reread(name);
  if (!here().has("id") || name === here().flags.id) redraw();
});
show();
workOffline().catch(() => undefined);
