// Keeps the page for offline use, and moves on to a new version.

import { GAMES, LANES, preload } from "../engine/index.ts";
import { draftsKept } from "../store/index.ts";
import { text } from "../text/index.ts";
import { asFailure } from "./failure.ts";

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
  await LANES.quick.run({ load: [] }).catch(() => undefined);
  preload("siete");
  await (await serviceWorker.register("sw.js")).update();
}

/** Throws a failure on. If a download has failed, the host may have a new version, and no longer this one's files. */
export function catchUp(error: unknown): never {
  if (["download", "damaged"].includes(asFailure(error).cause)) takeNewVersion().catch(() => undefined);
  throw error;
}

async function takeNewVersion(): Promise<void> {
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
  const { text: missing } = await LANES.advice.run({ load: GAMES }).catch(catchUp);
  if ("storage" in navigator) navigator.storage.persist().catch(() => undefined);
  await Promise.race([navigator.serviceWorker.ready, new Promise((done) => setTimeout(done, 5000))]);
  return !missing && (await navigator.serviceWorker.getRegistration())?.active ? text.keptOffline : text.notKept;
}
