// The running score of each game.

import { Address, go } from "../page/address.ts";
import { type Child, box, button, html } from "../page/dom.ts";
import type { GameState, Side } from "../page/replies.ts";
import { keep, recall } from "../page/storage.ts";
import { signed, text } from "../text/index.ts";

/** Only a game that was seen unfinished counts, and not the link to someone else's. */
let seedInPlay: string | undefined;

/** Counts the game if it is over. A deal that is played again keeps its last result. */
export function runningScore({ game, seed, over, winner, result }: GameState): Child {
  const all = recall("results") ?? {};
  if (!over) seedInPlay = seed;
  else if (seed === seedInPlay) {
    all[game] = { ...all[game], [seed]: { winner, result: result ?? 0 } };
    keep("results", all);
  }
  const results = Object.values(all[game] ?? {});
  const count = (side: Side | null) => results.filter((one) => one.winner === side).length;
  const gain =
    game === "siete" &&
    ` · ${text.bets(
      signed(
        results.reduce((sum, one) => sum + one.result, 0),
        0,
      ),
    )}`;
  const reset = () => {
    keep("results", { ...all, [game]: {} });
    seedInPlay = undefined;
    go(Address.current(), "replace");
  };
  const words = html("span", {}, text.tally(count("hand"), count("against"), count(null)), gain);
  return results.length > 0 && box("tally", words, button(text.reset, reset));
}
