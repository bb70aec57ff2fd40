// Takes text from the visitor's files, and gives it back.

import { text } from "../text/index.ts";
import { button, html } from "./dom.ts";
import { notify } from "./status.ts";

/** The engine gets the bytes as they are, since it knows the ways in which people save text. */
export function fileChooser(onChosen: (bytes: Uint8Array) => void): HTMLElement {
  const input = html("input", { type: "file", class: "unseen" });
  input.onchange = () => {
    input.files?.[0]?.arrayBuffer().then(
      (bytes) => onChosen(new Uint8Array(bytes)),
      () => notify(text.cannotRead),
    );
    input.value = "";
  };
  return html("label", { class: "button" }, text.chooseFile, input);
}

export function saveButton(name: string, content: string): HTMLElement {
  return button(text.save, () => {
    const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export function copyButton(content: string): HTMLElement {
  const copy = async () => navigator.clipboard.writeText(content);
  return button(
    text.copy,
    () =>
      void copy().then(
        () => notify(text.copied),
        () => notify(text.cannotCopy),
      ),
  );
}

/** A record has a trick on each line in a file. */
export function saveRecordButton(record: string): HTMLElement {
  return saveButton("german-whist.txt", `${record.replaceAll(" / ", "\n")}\n`);
}
