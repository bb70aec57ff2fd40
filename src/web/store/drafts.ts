// Text that the visitor has typed.

import { keep, longText, onRefusal, recall } from "./storage.ts";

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
  const [isLong, wasLong] = [
    text.length > LONGEST_SHORT,
    (typed.get(name)?.length ?? 0) > LONGEST_SHORT || recall("draft", name) === LONG,
  ];
  typed.set(name, text);
  if (!isLong) keep("draft", name, text || undefined);
  const write = async () => {
    if (isLong && typed.get(name) !== text) return;
    await longText(name, isLong ? text : "");
    if (isLong && typed.get(name) === text) keep("draft", name, LONG);
  };
  if (isLong || wasLong) writing = writing.then(write).catch(() => onRefusal());
}

export const draftsKept = () => writing;
