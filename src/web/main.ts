// Starts the page, and shows the screen that the address names.

import { run } from "./engine/client.ts";
import { Address } from "./page/address.ts";
import type { Screen } from "./page/ask.ts";
import { box, button, html, nodes } from "./page/dom.ts";
import { asFailure, explanation, isRefusal } from "./page/failure.ts";
import { clearNotices, statusStrip } from "./page/status.ts";
import { keep, recall } from "./page/storage.ts";
import { screenFor } from "./screens/index.ts";
import { LANGUAGES, language, speak, text } from "./text/index.ts";

const main = html("main", { tabindex: -1 });
const spoken = html("p", { class: "unseen", role: "status" });
let leaving = new AbortController();
let shownPath: string | undefined;

function draw({ title, tools, content }: Screen, path: string): void {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && main.contains(focused) ? (focused.dataset.key ?? "") : undefined;
  const heading = html("h1", { tabindex: -1 }, title);
  main.replaceChildren(box("heading", heading, tools), ...nodes(content));
  main.className = path.replace("/", " ") || "home";
  main.ariaBusy = null;
  document.title = path ? `${title} · cardbase` : "cardbase";
  spoken.textContent = [...main.querySelectorAll("[data-say]")].map((said) => said.textContent).join(" ");
  if (path !== shownPath && shownPath !== undefined) {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (key !== undefined) {
    const enabled = (selector: string) => main.querySelector<HTMLElement>(`${selector}:not(:disabled)`);
    (enabled(`[data-key="${CSS.escape(key)}"]`) ?? enabled("[data-move]") ?? main).focus({ preventScroll: true });
  }
  shownPath = path;
}

function failed(error: unknown): Screen {
  const problem = explanation(error, isRefusal(error) ? text.badLink : undefined);
  const ways = box(
    "buttons",
    !isRefusal(error) && button(text.tryAgain, show, { class: "button primary", "data-move": true }),
    history.length > 1 && button(text.back, () => history.back()),
    html("a", { class: "button", href: "#/" }, text.home),
  );
  return {
    title: asFailure(error).cause === "stopped" ? text.stopped : text.problem,
    content: box("panel", problem, ways),
  };
}

function show(): void {
  leaving.abort();
  const [{ signal }, address] = [(leaving = new AbortController()), Address.current()];
  if (address.path !== shownPath) document.querySelector("dialog")?.close();
  if (address.path !== shownPath && shownPath !== "failure") clearNotices();
  main.ariaBusy = "true";
  const visit = async () => {
    const screen = await screenFor({ address, signal });
    signal.throwIfAborted();
    draw(screen, address.path);
    await screen.next?.();
  };
  visit().catch((error: unknown) => {
    if (!signal.aborted) draw(failed(error), "failure");
  });
}

function header(): HTMLElement {
  const option = ([value, { ownName }]: [string, typeof text]) =>
    html("option", { value, lang: value, selected: value === language }, ownName);
  const chooser = html("select", { "aria-label": text.language }, Object.entries(LANGUAGES).map(option));
  chooser.onchange = () => {
    speak([chooser.value]);
    keep("language", language);
    chooser.ariaLabel = text.language;
    show();
  };
  return html("header", {}, html("a", { href: "#/" }, html("img", { src: "icon.svg", alt: "" }), "cardbase"), chooser);
}

/** The engine comes first, so that it is downloaded once. */
async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let hasVersion = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => {
    // The old version's files are gone, and the link has all that the new one needs.
    if (hasVersion) location.reload();
    hasVersion = true;
  };
  await run({ load: [] }).catch(() => undefined);
  await (await serviceWorker.register("sw.js")).update();
}

// A control of the screen that is being replaced would act on the position before.
main.addEventListener(
  "click",
  (event) => {
    if (main.ariaBusy && event.target instanceof Element && event.target.closest("button:not([data-prompt])")) {
      event.stopPropagation();
    }
  },
  { capture: true },
);

speak([recall("language") ?? "", ...navigator.languages]);
document.body.append(header(), main, statusStrip);
statusStrip.append(spoken);
addEventListener("hashchange", show);
show();
// Without it, as on a host that has no HTTPS, the page works but needs the network.
workOffline().catch(() => undefined);
