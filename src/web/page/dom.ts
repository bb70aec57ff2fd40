// Makes elements. A string becomes a text node, so it is never read as markup.

import type { Address } from "../engine/index.ts";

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

/**
 * Its `data-key` tells which button it is when the screen is drawn again. With no action it is disabled, but still
 * takes a tap that is meant for the next drawing.
 */
export function button(label: string, action: (() => void) | false, attributes: Attributes = {}): HTMLButtonElement {
  const state = action ? { onclick: action } : { "aria-disabled": "true", tabindex: -1 };
  const own = { type: "button", class: "button", "data-key": attributes["aria-label"] ?? label };
  return html("button", { ...own, ...state, ...attributes }, label);
}

export function link(label: Child, to: Address | string, attributes: Attributes = {}): HTMLAnchorElement {
  const href = typeof to === "string" ? `#/${to}` : to.link;
  return html("a", { class: "button", href, "data-key": href, ...attributes }, label);
}

export const buttons = (...children: Child[]) => box("buttons", children);
export const panel = (...children: Child[]) => box("panel", children);
export const quiet = (...children: Child[]) => paragraph("quiet", children);
export const PRIMARY = { class: "button primary" };

/** What a screen reader names as one. */
export function group(className: string, label: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  return html("div", { class: className, role: "group", "aria-label": label, ...attributes }, children);
}

export function section(className: string, title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: className }, html("h2", {}, title), children);
}

export function table(caption: string, head: string[], rows: Child[][]): HTMLElement {
  const names = head.map((cell) => html("th", { scope: "col" }, cell));
  const cell = (content: Child, at: number) =>
    at > 0 ? html("td", {}, content) : html("th", { scope: "row" }, content);
  const body = rows.map((row) => html("tr", {}, row.map(cell)));
  return html(
    "table",
    {},
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, names)),
    html("tbody", {}, body),
  );
}
