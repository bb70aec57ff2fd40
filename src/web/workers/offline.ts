// The service worker. It serves one whole version of the page, with or without a network.
// It imports no value, since not every browser lets a service worker be a module.

import type { Files } from "../engine/messages.ts";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: Files;
/** Each file of the page, with its hash. */
declare const SHELL: { version: string; files: Record<string, string> };

const { scope } = self.registration;
const VERSIONS = `cardbase page ${scope} `;
const DATA = `cardbase data ${scope}`;
const dataUrl = (name: string) => `${scope}assets/${name}`;

/** Gets each file that the cache lacks. A host may answer with an older file or an error page, and the hash tells. */
async function fill(cacheName: string, files: (readonly [url: string, integrity: string])[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const add = async ([url, integrity]: (typeof files)[number]) => {
    if (await cache.match(url, { ignoreVary: true })) return;
    await cache.add(new Request(url, { cache: "no-cache", integrity }));
  };
  await Promise.all(files.map(add));
}

const fillPage = () => fill(VERSIONS + SHELL.version, Object.entries(SHELL.files));

/** A game that works offline must still do so in the new version, so its table comes first. */
async function install(): Promise<void> {
  const kept = await (await caches.open(DATA)).keys();
  const isWanted = (part: string) => part === "engine" || kept.some(({ url }) => url.startsWith(dataUrl(`${part}-`)));
  const wanted = Object.entries(FILES).filter(([part]) => isWanted(part));
  await fillPage();
  await fill(
    DATA,
    wanted.map(([, { name, integrity }]) => [dataUrl(name), integrity]),
  );
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(VERSIONS) && name !== VERSIONS + SHELL.version) await caches.delete(name);
  }
  const data = await caches.open(DATA);
  for (const request of await data.keys()) {
    if (!Object.values(FILES).some(({ name }) => dataUrl(name) === request.url)) await data.delete(request);
  }
  await self.clients.claim();
}

async function serve(name: string, request: Request): Promise<Response> {
  const options = { cacheName: VERSIONS + SHELL.version, ignoreVary: true };
  const kept = await caches.match(name, options).catch(() => undefined);
  // A host may redirect index.html to its folder, and a browser opens no page that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (!Object.hasOwn(SHELL.files, name)) return;
  event.respondWith(serve(name, event.request));
  // The browser may have thrown the cache away.
  if (name === "index.html") event.waitUntil(fillPage().catch(() => undefined));
});
