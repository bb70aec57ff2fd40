// The guide to German whist. `src/manual/GERMAN.md` says how its figures are measured.

import { Address } from "../../engine/index.ts";
import { type Screen, box, html, link, paragraph, quiet } from "../../page/index.ts";
import { number, text } from "../../text/index.ts";

/** Each lesson's tricks, and a position that shows it. */
const LESSONS: Record<keyof typeof text.lessons, [tricks: number[], record: string]> = {
  prizes: [[0.7, 0.5, 0.5], "9S 2S AH 8H 5H 3H AD 5D 4D 3D TC 7C 4C / QH KD"],
  lose: [[0.7], "AS TS 7S 6S AH QH JH KD 6D AC 7C 6C 3C / 9H QC AC / 5D"],
  win: [[0.4], "8S 6S 5S 3S TH 7H 4H KD 9D 7D AC 6C 3C / AS"],
  duck: [[0.3], "KS QS 3S 2S 3H AD 9D 8D JC 8C 6C 5C 4C / 8H JD 8D 2D / 4S 5S"],
  cheapest: [[0.2], "9S 2S AH 8H 5H 3H AD 9D 5D 3D TC 7C 4C / 6H 7D"],
  ruff: [[0.5, 0.6], "2S TH 4H 3H AD QD TD 9D 8D 4D TC 9C 7C / 2H QS 2S JH / 7D 3S"],
};

export function guide(): Screen {
  const lessons = Object.entries(LESSONS).map(([name, [tricks, record]]) => {
    const [title, words] = text.lessons[name as keyof typeof LESSONS](...tricks.map((it) => number(it, 1)));
    const tryIt = link(text.tryIt, new Address("practice/german", { record }), {
      "aria-label": `${text.tryIt}: ${title}`,
    });
    return box("entry", box("words", html("h2", {}, title), paragraph("", words)), tryIt);
  });
  return { title: text.guide, content: box("panel narrow lessons", lessons, quiet(text.guideNote)) };
}
