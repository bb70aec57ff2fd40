// The forms that start another game.

import type { Address, Changes, Game, OpenGame } from "../../engine/index.ts";
import { type Child, type Field, PRIMARY, ask, button, flagsButton, go, redraw, upTo } from "../../page/index.ts";
import { remember, results, settings } from "../../store/index.ts";
import { endingOf } from "../../tables/index.ts";
import { text } from "../../text/index.ts";
import { HOUSE_RULES } from "../rules.ts";

const LEVELS = ["beginner", "casual", "easy", "normal", "best"];
/** The next level is offered after so many wins with no help, in so many games. */
const [WINS_TO_RISE, RECENT] = [3, 4];
const SWITCH = [undefined, ""];
const SUITS = ["S", "H", "D", "C", "NT"];
const TRUMP: Field = ["trump", [undefined, ...SUITS]];
const SECOND: Field = ["second", SWITCH];
const OPTIONS: Record<Game, Field[]> = {
  german: [["level", LEVELS], SECOND, ["score", ["last", "all"]]],
  siete: [["bank", SWITCH], ...HOUSE_RULES],
  whist: [["tricks", upTo(26)], TRUMP, SECOND],
  orko: [["ranks", upTo(13)], SECOND],
  seven: [],
};
const PUZZLE: Field[] = [["tricks", upTo(13).slice(1)], TRUMP];

/** Another deal with the same options. */
export function nextDeal(address: Address): Address {
  return address
    .with({ seed: "random" })
    .without("id", "finish", "played", "hand", "against", "led", "deck", "hint", "rival", "beat");
}

/** For someone who keeps winning. */
export function promotion(address: Address): Child {
  const { level: now = "best" } = address.flags;
  const recent = results("german")
    .filter((it) => it.address.flags.level === now)
    .slice(-RECENT);
  const [wins, level] = [
    recent.filter(({ end, helped }) => end?.winner === "hand" && !helped),
    LEVELS[LEVELS.indexOf(now) + 1],
  ];
  const rise = () => {
    remember("german", { level });
    go(nextDeal(address).with({ level }), "replace");
  };
  return level && wins.length >= WINS_TO_RISE && button(text.rise(text.choices.level?.[level] ?? ""), rise, PRIMARY);
}

/** A change of pace alone leaves the game as it is. */
export function optionsButton(game: Game, address: Address): Child {
  const fields: Field[] = [...(address.has("puzzle") ? PUZZLE : OPTIONS[game]), ["pace", ["slow", "normal", "fast"]]];
  const apply = async ({ pace, ...changes }: Changes, closed: AbortSignal) => {
    if (pace) remember("page", { pace });
    if (Object.keys(changes).length === 0) {
      redraw();
      return;
    }
    const to = nextDeal(address)
      .with(changes)
      .with({ samples: !changes.level && address.flags.samples });
    await ask(to.with({ seed: "0", wait: true }), closed);
    if (!address.has("puzzle")) remember(game, changes);
    go(to);
  };
  return flagsButton(text.options, fields, address.with({ pace: settings("page").pace }), apply);
}

/** Starts from the cards on the table, at the start of the trick in play. */
export function positionButton(table: OpenGame): Child {
  const present = endingOf(table, table.game).without("played").with({ wait: true, hint: true });
  const apply = async (changes: Changes, closed: AbortSignal) => {
    await ask(present.with({ ...changes, hint: false }), closed);
    go(present.with(changes));
  };
  const trump: Field[] = table.game === "whist" ? [["trump", SUITS]] : [];
  return flagsButton(text.position, [...trump, ["hand"], ["against"], SECOND], present, apply);
}
