// Says in plain words what went wrong.

import { Failure } from "../engine/index.ts";
import { language, text } from "../text/index.ts";
import { html } from "./dom.ts";

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure("internal", String(error));
}

export function isRefusal(error: unknown): error is Failure {
  return error instanceof Failure && (error.cause === "input" || error.cause === "usage");
}

/** The engine's own message is in English. It is left out if the visitor's language has the cause. */
export function explanation(error: unknown, opening = text.causes[asFailure(error).cause]): HTMLElement {
  const { message, line, cause } = asFailure(error).refusal;
  const known = cause && text.refusals[cause[0]]?.(cause[1].slice(0, 40));
  const words = [opening, line && text.atLine(line), known].filter(Boolean).join(" ");
  // The page has no flags. Those of a link that was written by hand are its parameters.
  const own = opening === text.badLink && !known ? message.replaceAll("--", "") : message;
  const isShown = own && !own.includes("--") && (!known || language === "en");
  const detail = isShown && html("p", { class: "detail", lang: "en" }, own);
  return html("div", { class: "problem", role: "alert" }, html("p", {}, words), detail);
}
