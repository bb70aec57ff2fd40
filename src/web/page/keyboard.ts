// The keys: a hand or a deck is one stop for Tab, arrows move within it, and a card can be typed.

import { text } from "../text/index.ts";
import { enter, press, refusalOn } from "./inputs.ts";
import { notifyBriefly } from "./status.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const cardsIn = (root: Element) => [...root.querySelectorAll<HTMLElement>("[data-type]")];
/** The letters of the next card so far. While cards are being typed, Space and Enter only part them. */
let [typed, isTyping] = ["", false];

/** Makes one card of each group its stop for Tab. */
export function rove(main: HTMLElement): void {
  for (const cards of [...main.querySelectorAll("[data-keys]")].map(cardsIn)) {
    const stop = cards.find((card) => card === document.activeElement) ?? cards[0];
    for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
  }
}

/** Left and right keep to the order of the cards, and up and down take the nearest in that direction. */
function neighbour(from: HTMLElement, [x, y]: [number, number]): HTMLElement | undefined {
  const [cards, own] = [cardsIn(from.closest("[data-keys]") ?? from), from.getBoundingClientRect()];
  if (x !== 0) return cards.at((cards.indexOf(from) + x) % cards.length);
  const offset = (card: HTMLElement) => {
    const { left, top } = card.getBoundingClientRect();
    return (top - own.top) * y > own.height / 2 ? Math.hypot(left - own.left, 3 * (top - own.top)) : Infinity;
  };
  return cards.filter((card) => offset(card) < Infinity).sort((a, b) => offset(a) - offset(b))[0];
}

/** With no letter, it ends a card whose name starts another's. */
function type(main: HTMLElement, letter: string): void {
  const act = () => {
    const [cards, word] = [cardsIn(main), typed + letter];
    const names = cards.map(({ dataset }) => dataset.type ?? "");
    const card = cards[names.findIndex((name) => name === word || name === word.replace("10", "T"))];
    const isBegun = names.some((name) => name.length > word.length && (word.length < 2 || name.startsWith(word)));
    const isTen = word === "10" && names.some((name) => /^.\D$/.test(name));
    const isOpen = letter !== "" && (isBegun || isTen);
    if (!isOpen && !card) return word === "";
    typed = isOpen ? word : "";
    return isOpen || press(card);
  };
  const refuse = () => {
    notifyBriefly(`${text.notTyped(typed + letter)} ${refusalOn(main) ?? ""}`);
    // A stray letter must not put every later card out of step.
    typed = cardsIn(main).some(({ dataset }) => letter && dataset.type?.startsWith(letter)) ? letter : "";
  };
  enter({ act, refuse });
}

export function watchKeys(main: HTMLElement): void {
  addEventListener("pointerdown", () => ([typed, isTyping] = ["", false]));
  addEventListener("keydown", (event) => {
    const [{ key }, target] = [event, event.target as HTMLElement];
    if (target.closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    const [isCard, arrow] = [target.matches(".card[role=button]"), ARROWS[key]];
    const isLetter = /^\w$/.test(key) && main.querySelector("[data-keys]") !== null;
    isTyping = isLetter || (isTyping && key !== "Tab" && !arrow && !main.querySelector(".ended"));
    if (isLetter || (isTyping && [" ", ",", "Enter"].includes(key))) {
      if (!event.repeat) type(main, isLetter ? key.toUpperCase() : "");
    } else if (isCard && arrow) neighbour(target, arrow)?.focus();
    else if (!isCard || (key !== "Enter" && key !== " ")) return;
    else if (!event.repeat) target.click();
    event.preventDefault();
    rove(main);
  });
}
