// The dialogs: a game's rules, and a form of flags.

import type { Game } from "../engine/messages.ts";
import { text } from "../text/index.ts";
import { type Address, go } from "./address.ts";
import { type Child, box, button, html, paragraph } from "./dom.ts";
import { explanation } from "./failure.ts";

/** A flag with its choices, of which `undefined` leaves it out. With none, it takes any text. */
export type Field = [flag: keyof typeof text.flags, choices?: (string | undefined)[]];

export const upTo = (most: number) => Array.from({ length: most }, (_, at) => String(at + 1));
export const SWITCH = [undefined, ""];
const YES_OR_NO = [undefined, "yes", "no"];
export const HOUSE_RULES: Field[] = [
  ["rules", ["spanish", "italian"]],
  ["swap", YES_OR_NO],
  ["wild", YES_OR_NO],
  ["royal", YES_OR_NO],
  ["double", [undefined, "always", "two-cards", "never"]],
  ["max-bet", upTo(100)],
];
/** What the engine takes a flag to be if it is left out, where that is not its first choice. */
const USUAL: Record<string, string> = { level: "best", tricks: "13", ranks: "5" };

export function openDialog(title: string, content: Child, actions?: Child): HTMLDialogElement {
  const close = button(actions ? text.cancel : text.close, () => dialog.close());
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("h2", { tabindex: -1, autofocus: true }, title),
    content,
    box("buttons", actions, close),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function rulesButton(game: Game): HTMLElement {
  const { name, rules } = text.games[game];
  return button(
    text.rules,
    () =>
      void openDialog(
        name,
        rules.map((rule) => paragraph("", rule)),
      ),
  );
}

export function control([flag, choices]: Field, address: Address) {
  const present = address.flags[flag] ?? USUAL[flag] ?? choices?.[0];
  const names: Record<string, string | undefined> = { ...text.choices.any, ...text.choices[flag] };
  const option = (choice?: string) =>
    html("option", { selected: choice === present }, names[choice === "" ? "on" : (choice ?? "none")] ?? choice);
  const input = choices
    ? html("select", {}, choices.map(option))
    : html("input", { value: present, autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
  const value = (): string | boolean | undefined => {
    const chosen = "selectedIndex" in input ? choices?.[input.selectedIndex] : input.value.trim() || undefined;
    return chosen === (USUAL[flag] ?? choices?.[0]) ? undefined : chosen === "" || chosen;
  };
  return { flag, value, element: html("label", { class: "field" }, html("span", {}, text.flags[flag]), input) };
}

/** Opens a form, and goes to the address with the flags chosen, unless `check` refuses it. */
export function flagsButton(label: string, fields: Field[], from: Address, check?: (to: Address) => Promise<unknown>) {
  return button(label, () => {
    const [controls, problem] = [fields.map((field) => control(field, from)), box("")];
    const apply = async () => {
      const to = from.with(Object.fromEntries(controls.map(({ flag, value }) => [flag, value()])));
      await check?.(to);
      dialog.close();
      go(to);
    };
    const refuse = (error: unknown) => problem.replaceChildren(explanation(error));
    const confirm = button(text.apply, () => void apply().catch(refuse), { class: "button primary" });
    const dialog = openDialog(label, [controls.map(({ element }) => element), problem], confirm);
    dialog.onkeydown = ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) confirm.click();
    };
  });
}
