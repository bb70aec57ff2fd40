// Answers the input of a judge.

import { amend } from "../page/address.ts";
import { type Screen, type Visit, askText } from "../page/ask.ts";
import { control, rulesButton, upTo } from "../page/dialogs.ts";
import { box, button, html, nodes, paragraph } from "../page/dom.ts";
import { explanation } from "../page/failure.ts";
import { copyButton, fileChooser, saveButton } from "../page/files.ts";
import { keep, recall } from "../page/storage.ts";
import { number, text } from "../text/index.ts";

const EXAMPLES = {
  seven: "2\n7 12 4 4 4 4 4 4 3\nF 11 4 4 4 4 4 4 4\n",
  orko: "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\n* * * * * * * * * *\n",
  whist: "S / AH 2S / KH QH\nS / AH KH / 2H 2S\n",
};
/** More would only slow the page. Copy and Save have all. */
const MOST_LINES_SHOWN = 2000;
const LONGEST_DRAFT = 200_000;

function answers(game: string, output: string): (Node | string)[] {
  const lines = output ? output.split("\n") : [];
  const whole = output && `${output}\n`;
  return nodes([
    html(
      "p",
      { role: "status" },
      text.answered(number(lines.length)),
      lines.length > MOST_LINES_SHOWN && ` ${text.firstShown(number(MOST_LINES_SHOWN))}`,
    ),
    html(
      "label",
      {},
      text.answers,
      html("textarea", { rows: 10, readonly: true }, lines.slice(0, MOST_LINES_SHOWN).join("\n")),
    ),
    box("buttons", copyButton(whole), saveButton(`${game}.out`, whole)),
  ]);
}

export function judge(game: keyof typeof EXAMPLES, { address, signal }: Visit): Screen {
  const field = html(
    "textarea",
    { rows: 10, spellcheck: "false", wrap: "off", placeholder: EXAMPLES[game] },
    recall("drafts")?.[game],
  );
  field.oninput = () => {
    keep("drafts", { ...recall("drafts"), [game]: field.value.length > LONGEST_DRAFT ? "" : field.value });
    example.disabled = field.value !== "";
  };
  const ranks = game === "orko" ? control(["ranks", upTo(13)], address) : undefined;
  const result = box("panel form", paragraph("quiet", text.answersHere));
  let last = new AbortController();
  const answer = (input: string | Uint8Array) => {
    last.abort();
    const own = AbortSignal.any([signal, (last = new AbortController()).signal]);
    result.replaceChildren(paragraph("quiet", text.thinking));
    void askText({ address: amend(address.with({ ranks: ranks?.value() })), signal: own }, input)
      .then(
        (output) => answers(game, output),
        (error: unknown) => [explanation(error)],
      )
      .then((shown) => {
        if (own.aborted) return;
        result.replaceChildren(...shown);
        result.scrollIntoView({ block: "nearest" });
      });
  };
  // It never replaces what the visitor has typed.
  const example = button(text.example, () => answer((field.value = EXAMPLES[game])));
  example.disabled = field.value !== "";
  const form = box(
    "panel form",
    html("label", {}, text.input, field),
    paragraph("quiet", text.formats[game]),
    ranks?.element,
    box(
      "buttons",
      button(text.answer, () => answer(field.value), { class: "button primary" }),
      fileChooser(answer),
      example,
    ),
  );
  const tools = [
    rulesButton(game),
    game !== "seven" && html("a", { class: "button", href: `#/advise/${game}` }, text.explore),
  ];
  return { title: `${text.games[game].name} · ${text.judge}`, tools, content: box("columns even", form, result) };
}
