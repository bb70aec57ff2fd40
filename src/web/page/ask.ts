// Asks the engine for the reply to an address.

import { run } from "../engine/client.ts";
import { Failure } from "../engine/messages.ts";
import { text } from "../text/index.ts";
import type { Address } from "./address.ts";
import type { Child } from "./dom.ts";
import { notify, whileBusy } from "./status.ts";

/** A screen is drawn again for each small change, and asks for the same replies. */
const MOST_REPLIES_KEPT = 40;
const replies = new Map<string, unknown>();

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
  next?: (() => Promise<void> | void) | undefined;
}

export async function askText(address: Address, signal?: AbortSignal, input: string | Uint8Array = "") {
  const { text: reply, notes } = await whileBusy(run({ words: address.words(), input }, signal));
  if (notes) notify([text.titleSkipped, notes.trim()].join("\n"));
  return reply;
}

export async function ask<Reply>(address: Address, signal?: AbortSignal, input?: string | Uint8Array): Promise<Reply> {
  const key = input === undefined ? address.words().join(" ") : "";
  if (key && replies.has(key)) return replies.get(key) as Reply;
  const reply = await askText(address, signal, input);
  if (!/^\{.*\}$/.test(reply)) throw new Failure("usage");
  replies.set(key, JSON.parse(reply));
  if (replies.size > MOST_REPLIES_KEPT) replies.delete(replies.keys().next().value ?? "");
  return replies.get(key) as Reply;
}
