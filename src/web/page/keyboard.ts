// The keys: a hand or a deck is one stop for Tab, arrows move within it, and a card can be typed.

/** The letters of one card come within this time. */
const TYPING_MS = 1500;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const cardsIn = (root: Element) => [...root.querySelectorAll<HTMLElement>("[data-type]")];
let [typed, typedAt] = ["", 0];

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

function type(main: HTMLElement, letter: string): void {
  typed = `${performance.now() - typedAt < TYPING_MS ? typed : ""}${letter.toUpperCase()}`;
  typedAt = performance.now();
  const isTyped = (name = "") => typed.endsWith(name) || typed.replace(/10/g, "T").endsWith(name);
  const card = cardsIn(main).findLast(({ dataset }) => isTyped(dataset.type));
  if (!card) return;
  card.focus();
  // Where one name starts another, Enter has to choose.
  if (cardsIn(main).some((other) => other !== card && other.dataset.type?.startsWith(card.dataset.type ?? ""))) return;
  typed = "";
  card.click();
}

export function watchKeys(main: HTMLElement): void {
  addEventListener("keydown", (event) => {
    const [{ key }, target] = [event, event.target as HTMLElement];
    if (target.closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    const [isCard, arrow] = [target.matches(".card[role=button]"), ARROWS[key]];
    if (isCard && arrow) neighbour(target, arrow)?.focus();
    else if (isCard && (key === "Enter" || key === " ") && !event.repeat) target.click();
    else if (/^\w$/.test(key) && !event.repeat) {
      type(main, key);
      return;
    } else return;
    event.preventDefault();
    rove(main);
  });
}
