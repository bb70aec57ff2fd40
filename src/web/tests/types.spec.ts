// Holds the types of the replies against real ones. JSON is also a type, so the type checker can compare the two.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import ts from "typescript";
import { PAGE, PROJECT, terminal } from "./site.ts";

const RECORD = readFileSync(join(PROJECT, "tests/fixtures/record-1.txt"), "utf8");
const OPENING = "AJT5.A.AK.KQ9643 / 3S KH AH / 7H";
const ORKO = "--hand G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";

/** A type, a command that replies with it, and its input. Each field that may be null has a value in one of them. */
const REQUESTS: [string, string, string?][] = [
  ["GermanGame", "play german --seed 7 --level easy --played 2H 4H KH --hint --review"],
  ["OpenGame & { hint: Explained }", "play whist --trump S --hand AH 2S --against KH QH --hint --rival 2S"],
  [
    "OpenGame & { review: { plays: [Explained, ...unknown[]] } }",
    "play whist --trump NT --hand AH QH 2D --against KH 3D 4D --played QH --review",
  ],
  ["OpenGame", "play whist --seed 7 --puzzle --tricks 5 --hint"],
  ["OpenGame", "play orko --seed 1 --second --hint"],
  ["SieteGame", "play siete --seed 4 --bank --rules italian --hint"],
  ["SieteGame", "play siete --seed 5 --played stand --review"],
  ["SevenGame", "play seven --seed 2 --hint"],
  ["SevenGame", "play seven --seed 2 --played stand --review"],
  ["GermanPosition", `advise german --record ${OPENING}`],
  ["GermanPosition", "advise german --puzzle --seed 1"],
  ["GermanNext", `advise german --next --record ${OPENING}`],
  ["GermanNext", "advise german --next --record AJT5.A.AK.KQ9643 / 3S"],
  ["GermanNext", "advise german --next --record AS"],
  ["GermanReview", "review german --samples 24", RECORD],
  ["SieteNext", "advise siete --next --players 2 --seat bank --max-bet 3 --seen 7 --record bet2 F stand bet1 stand 5"],
  ["SieteNext", "advise siete --next --max-bet 3 --record 4"],
  ["SieteNext", "advise siete --next --record 7 7"],
  ["Chart", "advise siete --chart --rules italian --swap yes --max-bet 2 --stands-on 5"],
  ["SevenWhy", "advise seven --hand 3 --why"],
  ["OpenWhy", `advise orko ${ORKO} --why`],
  ["Grade", "grade orko", "7"],
  ["Grade", "grade seven", ""],
];

function complaints(pairs: [type: string, reply: string][]): string[] {
  const types = readFileSync(join(PAGE, "engine/replies.ts"), "utf8");
  const checks = pairs.map(([type, reply], at) => `declare const r${at}: ${reply}; const c${at}: ${type} = r${at};`);
  const options = { strict: true, noEmit: true, types: [], lib: ["lib.es5.d.ts"] };
  const host = ts.createCompilerHost(options);
  const fromDisk = host.getSourceFile.bind(host);
  host.getSourceFile = (name, version) =>
    name === "real.ts" ? ts.createSourceFile(name, [types, ...checks].join("\n"), version) : fromDisk(name, version);
  const found = ts.getPreEmitDiagnostics(ts.createProgram(["real.ts"], options, host));
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

test("the engine's replies have the types that the page gives them", () => {
  const reply = (command: string, input?: string) => terminal([...command.split(" "), "--json"], input);
  expect(complaints(REQUESTS.map(([type, command, input]) => [type, reply(command, input)]))).toEqual([]);
  const renamed = reply("play seven --seed 2").replace('"totals"', '"sums"');
  expect(complaints([["SevenGame", renamed]])).toEqual([expect.stringContaining("totals")]);
});
