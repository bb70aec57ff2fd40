// The module for other pages.

import { LANES, freshSeed } from "./client.ts";

/**
 * Does a command, such as `["advise", "siete", "--hand", "4 F"]`, and gives what it prints with `--json`.
 * It rejects with the command's message. A table is fetched when a request first needs it.
 */
export async function request(words: string[], input: string | Uint8Array = ""): Promise<string> {
  // WebAssembly has no source of chance.
  const seeded = words.map((word, at) =>
    /^--seed=random$/i.test(words[at - 1] === "--seed" ? `--seed=${word}` : word)
      ? word.replace(/random/i, freshSeed())
      : word,
  );
  if (words[0] === "play" && !words.some((word) => /^--seed(=|$)/.test(word))) {
    seeded.splice(1, 0, `--seed=${freshSeed()}`);
  }
  return (await LANES.advice.run({ words: seeded, input })).text;
}
