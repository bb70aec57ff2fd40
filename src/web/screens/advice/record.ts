// The form for a record of German whist that was written elsewhere.

import { Address } from "../../page/address.ts";
import { ask } from "../../page/ask.ts";
import { box, button, html, paragraph } from "../../page/dom.ts";
import { asFailure, explanation } from "../../page/failure.ts";
import { fileChooser } from "../../page/files.ts";
import { go } from "../../page/history.ts";
import type { GermanNext } from "../../page/replies.ts";
import { keepDraft } from "../../store/drafts.ts";
import { addGame } from "../../store/games.ts";
import { text } from "../../text/index.ts";

const EXAMPLE = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C\n3S KH AH\n7H 3C 5C 7S\n4H 2H";
/** The engine reads no more of a file. */
const MOST_BYTES_SHOWN = 1 << 16;

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 2)) / lines.length;
}

/** Keeps the record as the engine writes it and goes to it, or shows the line that is wrong. */
export function recordForm(to: Address, typed: string, signal: AbortSignal): HTMLElement {
  const open = async (input: string | Uint8Array) => {
    const request = new Address("advise/german", { next: "" });
    // The record's own word on which tricks count comes first.
    const own = await ask<GermanNext>(request, signal, input);
    const scored = request.with({ record: own.record, score: to.flags.score });
    const { table, dealt, record, due } = await ask<GermanNext>(scored, signal).catch(() => own);
    if (dealt.length === 0 || (to.path === "review/german" && !table))
      await ask(new Address("review/german"), signal, input);
    signal.throwIfAborted();
    addGame(new Address("advise/german", { record }), table && !due ? endOf(table) : undefined);
    go(new Address(to.path, { record }));
  };
  const read = (input: string | Uint8Array) =>
    void open(input).catch((error: unknown) => {
      const [field, line] = [
        document.querySelector<HTMLTextAreaElement>(".record textarea"),
        asFailure(error).refusal.line,
      ];
      if (signal.aborted || !field) return;
      // A file never replaces what has been typed.
      if (typeof input !== "string" && !field.value)
        field.value = new TextDecoder().decode(input.subarray(0, MOST_BYTES_SHOWN));
      document.querySelector(".record .fault")?.replaceChildren(explanation(error));
      if (line) selectLine(field, line);
    });
  const oninput = ({ target }: Event) => keepDraft("record", (target as HTMLTextAreaElement).value);
  const readTyped = () => read(document.querySelector<HTMLTextAreaElement>(".record textarea")?.value ?? "");
  return box(
    "form record",
    html(
      "label",
      {},
      text.record,
      html("textarea", { rows: 7, spellcheck: "false", placeholder: EXAMPLE, oninput }, typed),
    ),
    paragraph("quiet", text.recordHelp),
    box("fault"),
    box("buttons", button(text.open, readTyped, { class: "button primary" }), fileChooser(read)),
  );
}

/** Of a record that is whole. */
export function endOf({ taken: [own, his] }: NonNullable<GermanNext["table"]>) {
  return { winner: own === his ? null : own > his ? "hand" : "against", result: own } as const;
}
