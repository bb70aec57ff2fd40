// The form for a record of German whist that was written elsewhere.

import { Address, go } from "../page/address.ts";
import { ask } from "../page/ask.ts";
import { box, button, html, paragraph } from "../page/dom.ts";
import { explanation } from "../page/failure.ts";
import { fileChooser } from "../page/files.ts";
import type { GermanNext } from "../page/replies.ts";
import { text } from "../text/index.ts";

const EXAMPLE = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C\n3S KH AH\n7H 3C 5C 7S\n4H 2H";

/** Goes to `path` with the record as the engine writes it, or says what is wrong with it. */
export function recordForm(path: string, signal: AbortSignal): HTMLElement {
  const [field, problem] = [html("textarea", { rows: 7, spellcheck: "false", placeholder: EXAMPLE }), box("")];
  const open = async (input: string | Uint8Array) => {
    const { table, dealt } = await ask<GermanNext>(
      { address: new Address("advise/german", { next: "" }), signal },
      input,
    );
    if (path === "review/german" && !table) await ask({ address: new Address(path), signal }, input);
    field.closest("dialog")?.close();
    go(new Address(path).with({ record: table?.record ?? dealt }));
  };
  const read = (input: string | Uint8Array) =>
    void open(input).catch((error: unknown) => problem.replaceChildren(explanation(error)));
  return box(
    "form",
    html("label", {}, text.record, field),
    paragraph("quiet", text.recordHelp),
    problem,
    box(
      "buttons",
      button(text.open, () => read(field.value), { class: "button primary" }),
      fileChooser(read),
    ),
  );
}
