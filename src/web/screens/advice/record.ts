// The form for a record of German whist that was written elsewhere.

import { Address, type GermanNext } from "../../engine/index.ts";
import {
  PRIMARY,
  asFailure,
  ask,
  box,
  button,
  buttons,
  explanation,
  fileChooser,
  go,
  html,
  paragraph,
  quiet,
} from "../../page/index.ts";
import { freshName, games, keepDraft, keepGame, recall } from "../../store/index.ts";
import { text } from "../../text/index.ts";

const EXAMPLE = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C\n3S KH AH\n7H 3C 5C 7S\n4H 2H";
/** The engine reads no more of a file. */
const MOST_BYTES_SHOWN = 1 << 16;

const fieldNow = () => document.querySelector<HTMLTextAreaElement>(".record textarea");

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 2)) / lines.length;
}

/** Keeps the record as the engine writes it and goes to it, or shows the line that is wrong. */
export function recordForm(to: Address, typed: string, signal?: AbortSignal): HTMLElement {
  const open = async (input: string | Uint8Array) => {
    const request = new Address("advise/german", { next: "", wait: "" });
    // The record's own word on which tricks count comes first.
    const own = await ask<GermanNext>(request, signal, input);
    const scored = request.with({ record: own.record, score: to.flags.score });
    const { table, dealt, record } = await ask<GermanNext>(scored, signal).catch(() => own);
    if (dealt.length === 0 || (to.path === "review/german" && !table))
      await ask(new Address("review/german"), signal, input);
    if (signal?.aborted) return;
    // To paste a record twice makes one game of it.
    const { link } = new Address("advise/german", { record });
    const id = games().find((kept) => kept.link === link)?.name ?? freshName();
    if (!recall("game", id)) keepGame(id, { link, date: Date.now(), own: true });
    go(new Address(to.path, { record, id }));
  };
  const read = (input: string | Uint8Array, file?: string) =>
    void open(input).catch((error: unknown) => {
      const [field, { line }] = [fieldNow(), asFailure(error).refusal];
      if (signal?.aborted || !field) return;
      // A file never replaces what has been typed.
      const isShown = typeof input === "string" || !field.value;
      if (typeof input !== "string" && isShown)
        field.value = new TextDecoder().decode(input.subarray(0, MOST_BYTES_SHOWN));
      document
        .querySelector(".record .fault")
        ?.replaceChildren(file ? paragraph("advice", text.fromFile(file)) : "", explanation(error));
      if (line && isShown) selectLine(field, line);
    });
  const oninput = ({ target }: Event) => keepDraft("record", (target as HTMLTextAreaElement).value);
  const readTyped = () => read(fieldNow()?.value ?? "");
  return box(
    "form record",
    html(
      "label",
      {},
      text.record,
      html("textarea", { rows: 7, spellcheck: "false", placeholder: EXAMPLE, oninput }, typed),
    ),
    quiet(text.recordHelp),
    box("fault"),
    buttons(button(text.open, readTyped, PRIMARY), fileChooser(read)),
  );
}
