// Makes elements. A string becomes a text node, so it is never read as markup.

import type { Address } from "./address.ts";

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>;

export function nodes(children: Child): Node[] {
  if (Array.isArray(children)) return children.flatMap(nodes);
  return children ? [typeof children === "string" ? new Text(children) : children] : [];
}

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number") element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function box(className: string, ...children: Child[]): HTMLElement {
  return html("div", { class: className }, children);
}

export function paragraph(className: string, ...children: Child[]): HTMLElement {
  return html("p", { class: className }, children);
}

/** A paragraph that a screen reader says when the screen changes. */
export function announcement(className: string, ...children: Child[]): HTMLElement {
  return html("p", { class: className, "data-say": true }, children);
}

/** Its `data-key` tells which button it is when the screen is drawn again. With no action it is disabled. */
export function button(label: string, action: (() => void) | false, attributes: Attributes = {}): HTMLButtonElement {
  const own = { type: "button", class: "button", "data-key": label, disabled: !action, onclick: action };
  return html("button", { ...own, ...attributes }, label);
}

export function link(label: Child, to: Address, attributes: Attributes = {}): HTMLAnchorElement {
  return html("a", { class: "button", href: to.link, ...attributes }, label);
}

export function section(className: string, title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: className }, html("h2", {}, title), children);
}

export function table(caption: string, head: string[], rows: [Child, ...Child[]][]): HTMLElement {
  const row = ([first, ...cells]: Child[]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      cells.map((cell) => html("td", {}, cell)),
    );
  return html(
    "table",
    {},
    html("caption", {}, caption),
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        head.map((cell) => html("th", { scope: "col" }, cell)),
      ),
    ),
    html("tbody", {}, rows.map(row)),
  );
}
