// Reasons, practice, the daily deal, sharing, and the check of a student's output.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { OpenGame } from "../engine/replies.ts";
import type { Drill } from "../store/storage.ts";
import { italian } from "../text/italian.ts";
import { spanish } from "../text/spanish.ts";
import {
  PROJECT,
  download,
  ending,
  expectAccessible,
  flagsOf,
  kept,
  keptGames,
  moves,
  playOn,
  press,
  settled,
  terminal,
  test,
} from "./site.ts";

const DAY_MS = 86_400_000;
/** Leading the queen loses a trick. */
const ENDING = "#/play/whist?trump=NT&hand=AH+QH+2D&against=KH+3D+4D&seed=1";

test("a hint says why not any other card, in the terminal's words", async ({ page, site }) => {
  const record = "8S 6S 5S 3S TH 7H 4H KD 9D 7D AC 6C 3C / AS";
  await site.open(`#/advise/german?asked&record=${record}`);
  await press(page, /^Why not 4♥/);
  const { sentence } = JSON.parse(terminal(["advise", "german", "--json", "--rival=4H", `--record=${record}`])) as {
    sentence: string;
  };
  const signs: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
  const shown = (await page.locator(".side .reason").innerText()).replace(
    /(.)\uFE0E/g,
    (_, sign: string) => signs[sign] ?? "",
  );
  expect(shown).toBe(sentence);
  await page.getByText("Cards that have gone").click();
  await expectAccessible(page);
});

test("an open mistake has its reason, and two lines a tap away @wide", async ({ page, site }) => {
  await site.open(`${ENDING}&played=QH&review`);
  await expect(page.locator(".position")).toContainText(/threw away a won game.*can beat your Q♥.*costs you 2 tricks/);
  await page.getByText("The figures", { exact: true }).click();
  await expect(page.locator(".cell", { hasText: "✗" })).toHaveCount(1);
  await expectAccessible(page);
});

test("Practice opens with the costliest habits, and each mistake comes once in a round", async ({ page, site }) => {
  await site.open("#/games");
  const positions = [1, 2, 3].map((seed) => `${ENDING.replace("play", "practice")}${seed}`);
  const game = (date: number) => ({
    link: `#/play/german?seed=${date}&level=beginner`,
    date,
    own: true,
    score: [8, 5],
    end: { winner: "hand", result: 8 },
    mistakes: positions.map((link, at) => ({
      link,
      lost: at > 0 ? 0.5 : 5 - date,
      habit: at > 0 ? "wrong-card" : "let-go",
    })),
  });
  const buffer = Buffer.from(
    JSON.stringify({ cardbase: 2, game: Object.fromEntries([1, 2, 3, 4].map(game).entries()) }),
  );
  await page.getByLabel("Read a saved list").setInputFiles({ name: "list.json", mimeType: "text/plain", buffer });
  await press(page, "Close", "cardbase", "Practice (3)");
  await expect(page.locator(".judged")).toHaveText([
    /Letting good.*2\.5 tricks.*is shrinking/,
    /wrong card.*1\.0 tricks.*not shrinking/,
  ]);
  await expectAccessible(page);
  await press(page, /^My mistakes: The right suit/, "Next position", "Next position");
  await expect(page.locator("h1")).toHaveText("Practice");
  await press(page, /^Drills: Letting good/, "Hint");
  await expect(page.locator(".reason")).toContainText("costs you");
  await site.open("#/play/german?seed=7&level=beginner&finish");
  await press(page, /Try Casual/);
  await expect(page.locator("h1")).toContainText("Casual");
});

test("a mistake comes back on a later day each time that it is solved, and then retires", async ({ page, site }) => {
  await page.clock.install();
  await site.open("#/play/orko");
  await playOn(page);
  while (!(await keptGames(page)).some(({ mistakes }) => mistakes?.length)) {
    await press(page, "New game");
    await playOn(page);
    await expect.poll(async () => (await keptGames(page)).every(({ lost }) => lost !== undefined)).toBe(true);
  }
  await site.open("#/practice");
  await expect(page.locator(".graph circle").first()).toBeVisible();
  await press(page, "Try them");
  const link = page
    .url()
    .replace(site.root, "")
    .replace(/&mine.*/, "");
  const rest = async () => {
    const { due = 0 } = (await kept<Drill>(page, "drill"))[link] ?? {};
    return (due - (await page.evaluate(() => new Date().setHours(0, 0, 0, 0)))) / DAY_MS;
  };
  await press(page, "Hint");
  const named = (selector: string) => page.locator(selector).first().getAttribute("data-type");
  const right = await named(".hand .best");
  const words = [
    "play",
    "orko",
    "--json",
    "--hint",
    ...[...flagsOf(page)].flatMap(([name, value]) => (name === "mine" ? [] : `--${name}=${value}`)),
  ];
  const { hint } = JSON.parse(terminal(words)) as OpenGame;
  const wrong = hint?.moves.find(({ tricks }) => tricks < hint.tricks)?.card;
  await page.reload();
  await page.locator(`[data-type="${wrong}"]`).click();
  await expect(page.locator(".message")).toContainText("There is a better move");
  await expect(page.locator(".reason, .badge")).toHaveCount(0);
  await expectAccessible(page);
  await page.locator(`[data-type="${right}"]`).click();
  await expect(page.locator(".message")).toHaveText("Right!");
  await expect(page.locator(".reason")).toContainText("costs you");
  for (const days of [1, 3, 6]) {
    await expect.poll(async () => Math.round(await rest())).toBe(days);
    await page.clock.fastForward(days * DAY_MS);
    await page.reload();
    await page.locator(`[data-type="${right}"]`).click();
  }
  await expect.poll(async () => (await kept<Drill>(page, "drill"))[link]?.solved).toBe(3);
});

test("a drill has a clear answer, and its hint does not stay on @wide", async ({ page, site }) => {
  for (const link of ["german", "siete", "siete?bank"]) {
    await site.open(`#/practice/${link}`);
    const [question, answer] = [page.url(), page.locator(".side .reason")];
    await press(page, "Hint");
    await expect(answer).toBeVisible();
    await expectAccessible(page);
    await press(page, "Next position");
    expect(page.url()).not.toBe(question);
    await expect(answer).toBeHidden();
    await moves(page).first().click();
    await moves(page).last().click();
    await expect(answer).toBeVisible();
    expect(flagsOf(page).has("bank")).toBe(link.endsWith("bank"));
  }
});

test("each lesson keeps its text in view, takes every card that it recommends, and leads on @wide", async ({
  page,
  site,
}) => {
  await site.open("#/guide");
  await expectAccessible(page);
  await press(page, /^Try it: Fighting for poor/);
  // The habit's own card, and then those that the text recommends.
  for (const cards of [
    "QS 2S 3S",
    "6D 2C",
    "3H AC KS QS",
    "AS 4S 3S",
    "AD 9D",
    "4D 3S 6S",
    "AH 2D",
    "7D 5S",
    "AD QS",
    "5C QC",
    "3C 6H",
    "5D AH",
  ]) {
    for (const [at, card] of cards.split(" ").entries()) {
      await page.keyboard.type(card);
      await settled(page);
      await expect(page.locator(".message"), cards).toContainText(at > 0 ? "Right!" : "better move");
      await expect(page.locator("main > .reason")).toBeInViewport({ ratio: 1 });
    }
    await press(page, "Next lesson");
  }
  await expect(page.locator("h1")).toHaveText("Practice");
});

test("each cause that the manual lists is translated", () => {
  const rows = readFileSync(join(PROJECT, "src/manual/STUDY.md"), "utf8").split("| Habit |")[1]?.split("\n\n")[0] ?? "";
  const causes = new Set(rows.split("\n").flatMap((row) => row.split("|")[3]?.match(/(?<=`)[a-z-]+(?=`)/g) ?? []));
  for (const { reasons } of [spanish, italian]) {
    expect(Object.keys(reasons).sort()).toEqual([...causes].sort());
    expect(
      Object.values(reasons)
        .join()
        .replace(/\{(best|rival|0|1)\}/g, ""),
    ).not.toMatch(/[{}]/);
  }
});

test("the day's deal is the same for everyone, and is played once", async ({ page, site }) => {
  await page.clock.install({ time: new Date(2031, 4, 6, 12) });
  await site.open("#/daily");
  expect(flagsOf(page).get("seed")).toBe("20310506");
  await playOn(page, 1);
  const link = Object.fromEntries(flagsOf(page));
  await press(page, "cardbase", "Today's deal: German whist");
  expect(Object.fromEntries(flagsOf(page))).toEqual(link);
  await page.clock.fastForward(DAY_MS);
  await site.open("#/daily");
  expect(flagsOf(page).get("seed")).toBe("20310507");
});

test("a game is shared by the system or by copying, and a challenge has no cards", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await site.open("#/play/whist?seed=3&tricks=3");
  await playOn(page);
  await press(page, "Share");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url().replace(/&id=.*/, ""));
  await page.evaluate(() => void (navigator.share = (data) => navigator.clipboard.writeText(data?.url ?? "")));
  const result = /take (\d)/.exec(await ending(page).innerText())?.[1] ?? "";
  await press(page, "Challenge a friend");
  const challenge = `#/play/whist?seed=3&tricks=3&beat=${result}`;
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(site.root + challenge);
  await site.open(challenge);
  await expect(page.locator(".side")).toContainText(`To beat: ${result}`);
  await playOn(page);
  await expect(page.locator(".side")).toContainText("just as well");
});

for (const game of ["seven", "orko"]) {
  test(`a student's output for ${game} is judged, and its first wrong case explained @wide`, async ({ page, site }) => {
    await site.open(`#/${game}`);
    const right = terminal([game], await download(page, "Save test input 1")).split("\n");
    const check = async (lines: string[]) => {
      const buffer = Buffer.from(`${lines.join("\n")}\n`);
      await page
        .getByLabel("Choose the output file")
        .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
      await settled(page);
    };
    const verdict = page.locator(`[data-key="${game} output"]`);
    await check(right);
    await expect(verdict).toContainText(`All ${right.length} cases are right`);
    await check(["Enter the cards:", ...right]);
    await expect(verdict).toContainText("there is other text");
    await check(right.with(2, game === "seven" ? "1% 2%" : "11"));
    await expect(verdict).toContainText(`Case 3 is the first that is wrong. The answer is ${right[2] ?? ""}`);
    await expect(verdict.getByRole("table").last()).toContainText(
      game === "seven" ? "If you draw" : "every other card",
    );
    await expect(verdict).toContainText(`${right.length - 1} of ${right.length} cases are right`);
    await expectAccessible(page);
    await page.getByLabel("Your program's output").fill(right.join("\n"));
    await press(page, "How to solve it");
    await page.getByText("Hint 2").click();
    await expect(page.locator("dialog p:visible")).toHaveCount(1);
    await expectAccessible(page);
    await press(page, "Close", "Check", "Next test input");
    expect(await download(page, "Save test input 2")).toBe(`${terminal(["grade", game, "--input", "--file=2"])}\n`);
  });
}

for (const locale of ["es", "it"]) {
  test.describe(() => {
    test.use({ locale });

    test(`practice works offline in ${locale}`, async ({ page, site }) => {
      await site.open("");
      await page.locator(".foot button").click();
      await expect(page.locator("[role=status] .notice")).toContainText(/Ya funcionan|Ora tutti/);
      await site.close();
      for (const link of [
        "guide",
        "practice",
        "daily",
        "practice/siete",
        "practice/german",
        `${ENDING.slice(2)}&played=QH&review`,
      ]) {
        await site.open(`#/${link}`);
        await expect(page.getByRole("alert")).toBeHidden();
        await expect(page.locator("main")).not.toContainText(/\b(the|you|undefined|NaN)\b/i);
        await expectAccessible(page);
      }
    });
  });
}
