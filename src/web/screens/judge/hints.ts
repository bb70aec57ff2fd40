// The manual's page on solving a problem, with each part folded, so that a student can stop at any.

import { button, complain, html, openDialog, paragraph } from "../../page/index.ts";
import { text } from "../../text/index.ts";

const PAGES = {
  seven: () => import("../../../manual/SEVEN.md?raw"),
  orko: () => import("../../../manual/ORKO.md?raw"),
};

/** A paragraph, a list or a block of code. Marks alternate with what stands between them. */
function blocks(source: string): HTMLElement[] {
  if (source.startsWith("```")) return [paragraph("detail", source.replace(/```.*\n?/g, ""))];
  const bold = (piece: string) => piece.split(/\*+/).map((it, at) => (at % 2 ? html("strong", {}, it) : it));
  const marked = (line: string) => line.split("`").map((it, at) => (at % 2 ? html("code", {}, it) : bold(it)));
  return source.split("\n").map((line) => paragraph("", marked(line.replace(/\[(.*?)\]\(.*?\)/g, "$1"))));
}

export function hintsButton(game: keyof typeof PAGES): HTMLElement {
  const folded = (part: string) => {
    const [title, ...rest] = part.trim().split("\n\n");
    return html("details", { lang: "en", class: "hint" }, html("summary", {}, title), rest.map(blocks));
  };
  const open = async () =>
    openDialog(text.howToSolve, (await PAGES[game]()).default.split("\n## ").slice(1).map(folded));
  return button(text.howToSolve, () => void open().catch(complain));
}
