// Turns the elements that are shown into those that a screen wants, and keeps all that it can. So the focus
// stays, and a card with a `data-id` is one element that moves from place to place.

const HANDLERS = ["onclick", "oninput", "onchange"] as const;

const idOf = (node: Node) => (node instanceof HTMLElement ? node.dataset.id : undefined);
const kindOf = (node: Node) =>
  node instanceof Element ? [node.nodeName, node.classList[0], node.getAttribute("data-key")].join() : node.nodeName;

function patch(old: Element, fresh: Element, cards: Map<string, HTMLElement>): void {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  adopt(old, [...fresh.childNodes], cards);
  const isField = old instanceof HTMLTextAreaElement || old instanceof HTMLInputElement;
  if (isField && "value" in fresh && old.value !== fresh.value) old.value = String(fresh.value);
}

function adopt(parent: Element, wanted: Node[], cards: Map<string, HTMLElement>): void {
  const spare = [...parent.childNodes].filter((node) => idOf(node) === undefined);
  const kept = wanted.map((fresh) => {
    const id = idOf(fresh);
    const like = id === undefined ? spare.findIndex((node) => kindOf(node) === kindOf(fresh)) : -1;
    const old = (like < 0 ? cards.get(id ?? "") : spare.splice(like, 1)[0]) ?? fresh;
    cards.delete(id ?? "");
    if (old instanceof Element && fresh instanceof Element) patch(old, fresh, cards);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  });
  for (const node of [...parent.childNodes]) if (!kept.includes(node)) node.remove();
  kept.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** A new card comes from the element whose `data-place` its `data-from` names. A `duration` of 0 moves nothing. */
export function morph(root: HTMLElement, wanted: Node[], duration: number): void {
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  const before = new Map(all("[data-id], [data-place]").map((it) => [it, it.getBoundingClientRect()]));
  const places = new Map(all("[data-place]").map((place) => [place.dataset.place, before.get(place)]));
  const scrolled = scrollY;
  adopt(root, wanted, new Map(all("[data-id]").map((card) => [card.dataset.id ?? "", card])));
  const moving = all("[data-id]");
  for (const card of moving) card.getAnimations().forEach((animation) => animation.finish());
  for (const [element, now] of moving.map((it) => [it, it.getBoundingClientRect()] as const)) {
    const was = before.get(element) ?? places.get(element.dataset.from ?? "");
    const x = was ? was.x + was.width / 2 - now.x - now.width / 2 : 0;
    const y = was ? was.y + was.height / 2 - now.y - now.height / 2 + scrolled - scrollY : 0;
    if (Math.hypot(x, y) > 4 && duration > 0 && now.width > 0) {
      const scale = (before.get(element)?.width ?? now.width) / now.width;
      const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
      element.animate({ transform, zIndex: [2, 2] }, { duration, easing: "ease-out" });
    }
  }
}
