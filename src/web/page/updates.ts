// Keeps the page for offline use, and moves on to a new version.

import { run } from "../engine/client.ts";
import { GAMES } from "../engine/messages.ts";
import { draftsKept } from "../store/drafts.ts";
import { text } from "../text/index.ts";

/** The link has the position, and the store all else. */
async function reload(): Promise<void> {
  await draftsKept();
  location.reload();
}

/** The engine comes first, so that it is downloaded once. Without HTTPS this fails, and the page needs the network. */
export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let hasVersion = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => {
    if (hasVersion) void reload();
    hasVersion = true;
  };
  await run({ load: [] }).catch(() => undefined);
  run({ load: ["siete"] }).catch(() => undefined);
  await (await serviceWorker.register("sw.js")).update();
}

/** After a download has failed: the host may have a new version, and no longer the files of this one. */
export async function catchUp(): Promise<void> {
  const listing = await (await fetch("sw.js", { cache: "no-store" })).text();
  if (!listing.startsWith("const SHELL") || listing.includes(import.meta.url.replace(/.*\//, ""))) return;
  const hasWorker = "serviceWorker" in navigator && navigator.serviceWorker.controller;
  if (hasWorker) await (await navigator.serviceWorker.getRegistration())?.update();
  // A host that still gives the old page must not make it reload for ever.
  else if (sessionStorage.getItem("cardbase.left") !== import.meta.url) {
    sessionStorage.setItem("cardbase.left", import.meta.url);
    await reload();
  }
}

/** Downloads every table, and says whether the games now work offline. */
export async function keepEveryGame(): Promise<string> {
  if (!("serviceWorker" in navigator)) return text.notKept;
  const { text: missing } = await run({ load: GAMES });
  if ("storage" in navigator) navigator.storage.persist().catch(() => undefined);
  await Promise.race([navigator.serviceWorker.ready, new Promise((done) => setTimeout(done, 5000))]);
  return !missing && (await navigator.serviceWorker.getRegistration())?.active ? text.keptOffline : text.notKept;
}
