// Gets the engine and the tables: from the browser's storage, or else from the host.

import { Failure, type Files, type News, type Part } from "../engine/messages.ts";

declare const FILES: Files;

const STORE = `cardbase data ${new URL("..", location.href).href}`;

async function download(part: Part, url: URL, tell: (news: News) => void): Promise<Blob> {
  const { bytes } = FILES[part];
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      loaded += chunk.length;
      tell({ part, loaded, bytes });
      output.enqueue(chunk);
    },
  });
  try {
    tell({ part, loaded, bytes });
    // The browser's own cache would give a damaged download again.
    const response = await fetch(url, { cache: "no-store" });
    if (!response.ok) throw new Failure("download", `${part}: the host answered ${response.status}`);
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("network", `${part}: the host cannot be reached`);
  } finally {
    tell({ part, loaded: bytes, bytes });
  }
}

/** Gives the file to `open`, which throws if it is unsound. Only a sound one is kept. */
export async function load<T>(
  part: Part,
  open: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
  tell: (news: News) => void,
): Promise<T> {
  const url = new URL(FILES[part].name, location.href);
  const refused = (): undefined => {
    tell({ warning: "storage" });
  };
  // A browser has no such storage on a host without HTTPS.
  const store = "caches" in self ? await caches.open(STORE).catch(refused) : undefined;
  const kept = await store?.match(url);
  const packed = kept ? await kept.blob() : await download(part, url, tell);
  let opened: T;
  try {
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    opened = await open(new Uint8Array(await unpacked.arrayBuffer()));
  } catch {
    await store?.delete(url);
    throw new Failure("damaged", `${part}: the file is damaged`);
  }
  if (!kept) await store?.put(url, new Response(packed)).catch(refused);
  return opened;
}
