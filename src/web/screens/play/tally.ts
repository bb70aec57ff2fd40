// The running score of each game. To reset it is only to count from a later time.

import type { Game, Side } from "../../engine/index.ts";
import { type Child, box, button, html, redraw } from "../../page/index.ts";
import { type Kept, remember, resets, results } from "../../store/index.ts";
import { signed, text } from "../../text/index.ts";

const timeOf = ({ date, after = 0 }: Kept) => Math.max(date, after);

export function tally(game: Game): Child {
  const times = resets(game);
  const counted = results(game).filter((it) => it.own && timeOf(it) > (times.at(-1) ?? -1));
  const count = (side: Side | null) => counted.filter(({ end }) => end?.winner === side).length;
  const gain = counted.reduce((sum, { end }) => sum + (end?.result ?? 0), 0);
  const words = [
    text.tally(count("hand"), count("against"), count(null)),
    game === "siete" && ` · ${text.bets(signed(gain, 0))}`,
  ];
  const set = (all: number[]) => {
    remember(game, { resets: all.map(String) });
    redraw();
  };
  // The time is that of the last game, so a clock that is wrong does no harm.
  const reset = () => set([...times, counted.reduce((last, it) => Math.max(last, timeOf(it)), 0)]);
  return (
    counted.length + times.length > 0 &&
    box(
      "tally",
      html("span", {}, words),
      times.length > 0 && button(text.undoReset, () => set(times.slice(0, -1))),
      button(text.reset, counted.length > 0 && reset),
    )
  );
}
