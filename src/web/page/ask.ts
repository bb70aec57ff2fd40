// Asks the engine for the reply to an address.

import { run } from "../engine/client.ts";
import { Failure } from "../engine/messages.ts";
import type { Address } from "./address.ts";
import type { Child } from "./dom.ts";
import { notify, whileBusy } from "./status.ts";

/** What a screen is given. The signal tells it that the visitor has gone on. */
export interface Visit {
  address: Address;
  signal: AbortSignal;
}

export interface Screen {
  title: string;
  /** Shown beside the title. */
  tools?: Child;
  content: Child;
  /** What happens once it is shown, such as the program's move. */
  next?: (() => Promise<void>) | undefined;
}

export async function askText({ address, signal }: Visit, input: string | Uint8Array = ""): Promise<string> {
  const { text, notes } = await whileBusy(run({ words: address.words(), input }, signal));
  if (notes) notify(notes.trim(), "en");
  return text;
}

export async function ask<Reply>(visit: Visit, input?: string | Uint8Array): Promise<Reply> {
  const text = await askText(visit, input);
  try {
    return JSON.parse(text) as Reply;
  } catch {
    throw new Failure("usage", `"${visit.address.words().join(" ")}" gives no single reply`);
  }
}
