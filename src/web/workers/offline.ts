// The service worker. It serves one whole version of the page, with or without a network.
// It imports no value, since not every browser lets a service worker be a module.

import type { Files } from "../engine/messages.ts";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: Files;
declare const SHELL: { version: string; files: string[] };

const { scope } = self.registration;
const VERSIONS = `cardbase page ${scope} `;
const DATA = `cardbase data ${scope}`;
const dataFiles = Object.values(FILES).map(({ name }) => `${scope}assets/${name}`);

async function install(): Promise<void> {
  const page = await caches.open(VERSIONS + SHELL.version);
  await page.addAll(SHELL.files.map((name) => new Request(name, { cache: "no-cache" })));
  const [data, engine] = [await caches.open(DATA), `${scope}assets/${FILES.engine.name}`];
  if (!(await data.match(engine))) await data.add(engine);
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(VERSIONS) && name !== VERSIONS + SHELL.version) await caches.delete(name);
  }
  const data = await caches.open(DATA);
  for (const request of await data.keys()) {
    if (!dataFiles.includes(request.url)) await data.delete(request);
  }
  await self.clients.claim();
}

async function serve(name: string, request: Request): Promise<Response> {
  const kept = await caches.match(name, { cacheName: VERSIONS + SHELL.version, ignoreVary: true });
  // A host may redirect index.html to its folder, and a browser opens no page that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(scope, "");
  const name = path === "" ? "index.html" : path;
  if (SHELL.files.includes(name)) event.respondWith(serve(name, event.request));
});
