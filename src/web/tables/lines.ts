// The best line after each of two cards, to step through on the table.

import { short } from "../cards/faces.ts";
import type { OpenGame, Reason, TrickTable } from "../engine/index.ts";
import { type Child, ask, box, button, buttons, group, html, paragraph, redraw } from "../page/index.ts";
import { text } from "../text/index.ts";
import { endingOf } from "./tricks.ts";

/** The line that is being stepped through, and how many of its cards are on the table. */
let step = { position: "", line: 0, cards: 0 };

export interface Stepped {
  /** The table at the step that is chosen, unless that is the start. */
  table: TrickTable | undefined;
  panel: Child;
}

export async function stepped(
  start: TrickTable,
  game: string,
  reason: Reason | undefined,
  signal: AbortSignal,
): Promise<Stepped> {
  const lines = reason?.clear && reason.lines;
  if (!lines) return { table: undefined, panel: null };
  const ending = endingOf(start, game === "orko" ? "orko" : "whist").with({ wait: true });
  const [position, first] = [`${ending.link} ${reason.rival ?? ""}`, start.led ? 1 : 0];
  if (step.position !== position) step = { position, line: 1, cards: first };
  const stepTo = (line: number, cards: number) => () => {
    step = { position, line, cards };
    redraw();
  };
  const played = lines[step.line]?.flatMap(({ lead, reply }) => [lead, reply]) ?? [];
  const now =
    step.cards > first ? await ask<OpenGame>(ending.with({ played: played.slice(0, step.cards) }), signal) : undefined;
  const row = (line: 0 | 1) => {
    const tricks = lines[line].map(({ lead, reply, winner }, at) => {
      const isLost = line === 1 && at === reason.lost_trick;
      return button(`${short(lead)} ${short(reply)}${isLost ? " ✗" : ""}`, stepTo(line, 2 * at + 2), {
        class: `button ${winner === "hand" ? "won" : ""} ${isLost ? "lost" : ""}`,
        "aria-pressed": String(step.line === line && now !== undefined && (step.cards - 1) >> 1 === at),
      });
    });
    const label = text.lineAfter(short(line === 0 ? reason.card : (reason.rival ?? "")));
    return [paragraph("advice", label), group("buttons chips", label, {}, tricks)];
  };
  const arrow = (sign: string, label: string, cards: number) =>
    button(sign, cards >= first && cards <= played.length && stepTo(step.line, cards), {
      "aria-label": label,
      "data-repeat": true,
    });
  const arrows = buttons(
    arrow("‹", text.cardBack, step.cards - 1),
    arrow("›", text.cardOn, step.cards + 1),
    html("span", { class: "quiet" }, text.linesNote),
  );
  const table = now && {
    ...now,
    tricks: [...start.tricks, ...now.tricks],
    taken: [start.taken[0] + now.taken[0], start.taken[1] + now.taken[1]] satisfies [number, number],
    length: start.length,
    counting: start.counting,
    record: start.record,
  };
  return { table, panel: box("lines", arrows, row(0), row(1)) };
}
