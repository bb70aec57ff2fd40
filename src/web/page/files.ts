// Takes text from the visitor's files, and gives text and links back.

import type { Address } from "../engine/index.ts";
import { text } from "../text/index.ts";
import { openDialog } from "./dialogs.ts";
import { button, html } from "./dom.ts";
import { notify, notifyBriefly } from "./status.ts";

/** The engine gets the bytes as they are, since it knows the ways in which people save text. */
export function fileChooser(onChosen: (bytes: Uint8Array, name: string) => void, label = text.chooseFile): HTMLElement {
  const onchange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    file?.arrayBuffer().then(
      (bytes) => onChosen(new Uint8Array(bytes), file.name),
      () => notify(text.cannotRead),
    );
    input.value = "";
  };
  return html("label", { class: "button" }, label, html("input", { type: "file", class: "unseen", onchange }));
}

export function save(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where the browser does not allow it, the text is shown for the visitor to copy. */
export async function copy(content: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    notifyBriefly(text.copied);
  } catch {
    openDialog(text.copy, html("label", {}, text.cannotCopy, html("textarea", { rows: 4, readonly: true }, content)));
  }
}

/** A record has a trick on each line in a file. */
export function saveRecordButton(record: string): HTMLElement {
  return button(text.save, () => save("german-whist.txt", `${record.replaceAll(" / ", "\n")}\n`));
}

export function shareButton(address: Address, label = text.share, words?: string): HTMLElement {
  const url = location.href.replace(/[?#].*/, "") + address.without("id").link;
  const share = async () => {
    try {
      await navigator.share({ url, ...(words && { text: words }) });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) await copy(words ? `${words} ${url}` : url);
    }
  };
  return button(label, () => void share());
}
