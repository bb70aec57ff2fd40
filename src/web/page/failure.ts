// Says in plain words what went wrong.

import { Failure } from "../engine/messages.ts";
import { text } from "../text/index.ts";
import { html } from "./dom.ts";

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure("internal", String(error));
}

export function isRefusal(error: unknown): error is Failure {
  return error instanceof Failure && (error.cause === "input" || error.cause === "usage");
}

/** The engine's own message, which names the line or the card, is in English. */
export function explanation(error: unknown, opening = text.causes[asFailure(error).cause]): HTMLElement {
  const { message } = asFailure(error);
  const detail = message && html("p", { class: "detail", lang: "en" }, message);
  return html("div", { class: "problem", role: "alert" }, html("p", {}, opening), detail);
}
