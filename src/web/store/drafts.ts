// Text that the visitor has typed.

import { warn } from "../page/status.ts";
import { keep, longText, recall } from "./storage.ts";

const LONGEST_SHORT = 100_000;
/** Stands for a text that is in the database. */
const LONG = "\0";

/** This tab's own, whatever another has typed since. */
const typed = new Map<string, string>();
let writing: Promise<unknown> = Promise.resolve();

export async function draft(name: string): Promise<string> {
  const kept = typed.get(name) ?? recall("draft", name) ?? "";
  return kept === LONG ? ((await longText(name).catch(() => "")) ?? "") : kept;
}

export function keepDraft(name: string, text: string): void {
  typed.set(name, text);
  if (text.length <= LONGEST_SHORT) return void keep("draft", name, text || undefined);
  const write = async () => {
    if (typed.get(name) !== text) return;
    await longText(name, text);
    if (typed.get(name) === text) keep("draft", name, LONG);
  };
  writing = writing.then(write).catch(() => warn("storage"));
}

export const draftsKept = () => writing;
