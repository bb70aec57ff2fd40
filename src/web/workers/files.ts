// Gets the engine and the tables: from the browser's storage, or else from the host.

import { Failure, type Files, type News, type Part, checksum } from "../engine/messages.ts";

declare const FILES: Files;

const STORE = `cardbase data ${new URL("..", location.href).href}`;
/** A download that brings nothing for so long has failed. */
const SILENCE_MS = 30_000;

const urlOf = (part: Part) => new URL(FILES[part].name, location.href);
/** A browser has no such storage on a host without HTTPS. */
const openStore = async () => ("caches" in self ? caches.open(STORE).catch(() => undefined) : undefined);

async function download(part: Part, cache: RequestCache, tell: (news: News) => void): Promise<ArrayBuffer> {
  const [{ bytes }, hung] = [FILES[part], new AbortController()];
  let [loaded, timer] = [0, 0];
  const advance = (more: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => hung.abort(), SILENCE_MS);
    tell({ part, loaded: (loaded += more), bytes });
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      advance(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    advance(0);
    const response = await fetch(urlOf(part), { cache, signal: hung.signal });
    if (!response.ok) throw new Failure("download", `${part}: the host answered ${response.status}`);
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("network", `${part}: the host cannot be reached`);
  } finally {
    clearTimeout(timer);
    tell({ part, loaded: bytes, bytes });
  }
}

export async function isKept(part: Part): Promise<boolean> {
  return (await (await openStore())?.match(urlOf(part))) !== undefined;
}

/** Only a sound file is kept. */
async function packed(part: Part, tell: (news: News) => void): Promise<ArrayBuffer> {
  const isSound = (bytes: ArrayBuffer) => checksum(new Uint8Array(bytes)) === FILES[part].checksum;
  const store = await openStore();
  const kept = await store
    ?.match(urlOf(part))
    .then((file) => file?.arrayBuffer())
    .catch(() => undefined);
  if (kept && isSound(kept)) return kept;
  // Without that storage the workers share the browser's own cache, which may hold a damaged download.
  const cached = store ? undefined : await download(part, "force-cache", tell).catch(() => undefined);
  const fresh = cached && isSound(cached) ? cached : await download(part, store ? "no-store" : "reload", tell);
  if (!isSound(fresh)) throw new Failure("damaged", `${part}: the file is damaged`);
  await store?.put(urlOf(part), new Response(fresh)).catch(() => tell({ warning: "storage" }));
  return fresh;
}

/** The workers take turns, so that only the first downloads a file. */
export async function load(part: Part, tell: (news: News) => void): Promise<Uint8Array<ArrayBuffer>> {
  const get = () => packed(part, tell);
  const bytes = await ("locks" in navigator ? navigator.locks.request(FILES[part].name, get) : get());
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
