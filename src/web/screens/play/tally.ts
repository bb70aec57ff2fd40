// The running score of each game. To reset it is only to count from a later time.

import type { Game } from "../../engine/messages.ts";
import { type Child, box, button, html } from "../../page/dom.ts";
import { redraw } from "../../page/history.ts";
import type { Side } from "../../page/replies.ts";
import { results } from "../../store/games.ts";
import { remember, settings } from "../../store/settings.ts";
import { signed, text } from "../../text/index.ts";

export function tally(game: Game): Child {
  const resets = settings(game).resets?.split(" ") ?? [];
  const ends = results(game).flatMap(({ date, end }) => (date > Number(resets.at(-1) ?? -1) ? [end] : []));
  const count = (side: Side | null) => ends.filter(({ winner }) => winner === side).length;
  const gain = ends.reduce((sum, { result }) => sum + result, 0);
  const words = [
    text.tally(count("hand"), count("against"), count(null)),
    game === "siete" && ` · ${text.bets(signed(gain, 0))}`,
  ];
  const set = (times: string[]) => () => {
    remember(game, { resets: times });
    redraw();
  };
  return (
    ends.length + resets.length > 0 &&
    box(
      "tally",
      html("span", {}, words),
      resets.length > 0 && button(text.undoReset, set(resets.slice(0, -1))),
      button(text.reset, ends.length > 0 && set([...resets, String(Date.now())])),
    )
  );
}
