// The guide to German whist: a lesson for each habit, with a position to try.

import { Address, type Habit } from "../../engine/index.ts";
import { type Screen, box, html, link, paragraph, section } from "../../page/index.ts";
import { text } from "../../text/index.ts";

const LESSONS: Record<Habit, string> = {
  "poor-prize": "german?record=KS QS 3S 2S 3H AD 9D 8D JC 8C 6C 5C 4C / 8H JD 8D 2D / 4S 5S&rival=QS",
  duckable:
    "german?record=8S 2S KH QH JH TH 9H 7H 9D 2D QC 9C 4C / 5S AH 7H 6D / 8D 9S 2S 5D / 2C 3C 9C / 7D 2D 8D JD / 8C TC QC / 8H&rival=6D",
  "let-go": "german?record=KS QS 6S TH 3H TD 9D 5D 2D AC TC 7C 2C / KD&rival=3H",
  overpay: "german?record=AS 4S 3S 8H 5H 3H 9D 5D 3D TC 7C 4C 2C / 6S JS&rival=AS",
  overspend: "german?record=9S 2S AH 8H 5H 3H AD 9D 5D 3D TC 7C 4C / KH 7D&rival=AD",
  "long-suit":
    "german?record=8S 6S 5S 2S AH AD KD JD 7D 4D 7C 6C 3C / 4C KD 3D / TC 8S 9S 5C / TD 7H AH / 2H 2S 4S JC / QS 2H 5S 3S / TS 9H&rival=4D",
  "open-suit": "whist?seed=0&trump=S&hand=AH QH 2D&against=KH JH 3D&rival=AH",
  "into-ruff": "whist?seed=0&trump=S&hand=5S 7D TC&against=4S 8H 7H&rival=7D",
  "leave-trumps": "whist?seed=0&trump=S&hand=QS 8H AD&against=3S AH 6H&rival=AD",
  "wrong-card": "whist?seed=0&trump=S&hand=QC 5C 2C&against=9H 5H JC&rival=5C",
  discard: "whist?seed=0&trump=S&hand=6H KC 3C&against=5D AC 6C&second&played=5D&rival=3C",
  timing: "whist?seed=0&trump=S&hand=AH 5D 4C&against=JD 9C 8D&rival=4C",
};
export const HABITS = Object.keys(LESSONS) as Habit[];

export const lessonOn = (lesson: Habit) => Address.parse(`practice/${LESSONS[lesson]}`).with({ lesson });

export function guide(): Screen {
  const lesson = (habit: Habit) => {
    const [title, words] = text.habits[habit];
    const tryIt = link(text.tryIt, lessonOn(habit), { "aria-label": `${text.tryIt}: ${title}` });
    return box("entry", box("words", html("h3", {}, title), paragraph("", words)), tryIt);
  };
  const half = (name: string, at: number) => section("panel", name, HABITS.slice(6 * at, 6 * at + 6).map(lesson));
  return { title: text.guide, content: box("narrow lessons", text.halves.map(half)) };
}
