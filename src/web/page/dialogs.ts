// The dialogs: any content, and a form of flags.

import type { Address, Changes } from "../engine/index.ts";
import { draft, keepDraft } from "../store/index.ts";
import { text } from "../text/index.ts";
import { type Child, PRIMARY, box, button, buttons, html } from "./dom.ts";
import { explanation } from "./failure.ts";
import { stepIntoDialog } from "./history.ts";

/** A flag with its choices, of which `undefined` leaves it out. With none it takes any text, or a number up to one. */
export type Field = [flag: keyof typeof text.flags, choices?: (string | undefined)[] | number];

export const upTo = (most: number) => Array.from({ length: most }, (_, at) => String(at + 1));
/** What the engine takes a flag to be if it is left out, where that is not its first choice. */
const USUAL: Record<string, string> = { level: "best", tricks: "13", ranks: "5", "max-bet": "1", pace: "normal" };

/** The signal tells that it has been closed. */
export function openDialog(title: string, content: Child | ((closed: AbortSignal) => Child), actions?: Child) {
  const [closed, leave] = [new AbortController(), stepIntoDialog()];
  const onclose = () => {
    closed.abort();
    dialog.remove();
    leave();
  };
  const close = button(actions ? text.cancel : text.close, () => dialog.close());
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose },
    html("h2", { tabindex: -1, autofocus: true }, title),
    typeof content === "function" ? content(closed.signal) : content,
    buttons(actions, close),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function control([flag, choices]: Field, address: Address, onchange?: (value: Changes[string]) => void) {
  const usual = USUAL[flag] ?? (Array.isArray(choices) ? choices[0] : undefined);
  const present = address.flags[flag] ?? usual;
  const names: Record<string, string | undefined> = { ...text.choices.any, ...text.choices[flag] };
  const option = (choice?: string) =>
    html("option", { selected: choice === present }, names[choice === "" ? "on" : (choice ?? "none")] ?? choice);
  const valueOf = (input: HTMLInputElement | HTMLSelectElement) => {
    const chosen = Array.isArray(choices) ? choices[(input as HTMLSelectElement).selectedIndex] : input.value.trim();
    return Array.isArray(choices) && chosen === "" ? true : chosen;
  };
  const kind = choices
    ? { type: "number", min: 1, max: Number(choices), required: true }
    : { autocapitalize: "characters" };
  const changed = ({ target }: Event) => onchange?.(valueOf(target as HTMLSelectElement));
  const input = Array.isArray(choices)
    ? html("select", { onchange: changed }, choices.map(option))
    : html("input", { ...kind, value: present, autocomplete: "off", spellcheck: "false" });
  const element = html("label", { class: "field" }, html("span", {}, text.flags[flag]), input);
  return { flag, input, element, isText: !choices, value: () => valueOf(input) };
}

/**
 * Opens a form, and gives the flags that have been changed to `apply`, which may refuse them. Text that has been
 * typed is kept until it is applied.
 */
export function flagsButton(
  label: string,
  fields: Field[],
  from: Address,
  apply: (changes: Changes, closed: AbortSignal) => Promise<void> | void,
): HTMLElement {
  const open = async () => {
    const [controls, problem] = [fields.map((field) => control(field, from)), box("")];
    const [before, typed] = [controls.map(({ value }) => value()), controls.filter(({ isText }) => isText)];
    for (const { flag, input } of typed) {
      input.value = (await draft(`${from.path} ${flag}`)) || input.value;
      input.oninput = () => keepDraft(`${from.path} ${flag}`, input.value);
    }
    let signal: AbortSignal;
    const submit = async () => {
      if (!controls.every(({ input }) => input.reportValidity())) return;
      const changed = controls.filter(({ value }, at) => value() !== before[at]);
      if (changed.length > 0) await apply(Object.fromEntries(changed.map((it) => [it.flag, it.value()])), signal);
      for (const { flag } of typed) keepDraft(`${from.path} ${flag}`, "");
      dialog.close();
    };
    const refuse = (error: unknown) => problem.replaceChildren(explanation(error));
    const confirm = button(text.apply, () => void submit().catch(refuse), PRIMARY);
    const content = (closed: AbortSignal) => {
      signal = closed;
      return [controls.map(({ element }) => element), problem];
    };
    const dialog = openDialog(label, content, confirm);
    dialog.onkeydown = ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) confirm.click();
    };
  };
  return button(label, () => void open());
}
