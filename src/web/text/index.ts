// The visitor's language, and numbers as it writes them.

import { type Text, english } from "./english.ts";
import { italian } from "./italian.ts";
import { spanish } from "./spanish.ts";

export const LANGUAGES: Record<string, Text> = { en: english, es: spanish, it: italian };
export let language = "en";
export let text = english;

/** Takes the first of these languages that the page has. */
export function speak(wishes: readonly string[]): void {
  language = wishes.map((wish) => wish.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en";
  text = LANGUAGES[language] ?? english;
  document.documentElement.lang = language;
}

function format(value: number, decimals: number, options: Intl.NumberFormatOptions = {}): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(language, { ...digits, ...options }).replace("-", "−");
}

export const number = (value: number, decimals = 0) => format(value, decimals);
export const signed = (value: number, decimals = 2) => format(value, decimals, { signDisplay: "exceptZero" });
export const percent = (chance: number, decimals = 0) => format(chance, decimals, { style: "percent" });
export const points = (total: number) => String(total).replace(/^0?(\d*)\.5$/, "$1½");
export const list = (items: string[]) => new Intl.ListFormat(language, { type: "disjunction" }).format(items);
export const day = (date: number) => new Date(date).toLocaleDateString(language, { dateStyle: "medium" });
export const moment = (date: number) =>
  new Date(date).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
