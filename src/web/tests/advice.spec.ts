// Advice at a real table, the chart, judge input, and the languages.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { SieteAdvice } from "../engine/replies.ts";
import {
  PROJECT,
  choose,
  download,
  expectAccessible,
  flagsOf,
  kept,
  keptGames,
  press,
  settled,
  terminal,
  test,
} from "./site.ts";

test("a first card has its advice in two taps, and cards that are gone change it @wide", async ({ page, site }) => {
  await site.open("");
  await press(page, "Advice at a table: Siete y media", "4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await press(page, "Cards gone", ..."7766554".split(""));
  await expect(page.locator(".verdict")).toHaveText("Swap");
  await expectAccessible(page);
  await press(page, "Cards gone");
  const before = await page.locator("main").ariaSnapshot();
  await press(page, "Swap", "3", "Undo", "Undo");
  expect(await page.locator("main").ariaSnapshot()).toBe(before);
  await choose(page, "House rules", {});
  expect(await page.locator("main").ariaSnapshot()).toBe(before);

  await press(page, "Swap", "Face", "7");
  await expect(page.locator(".message")).toContainText("went over");
  await press(page, "Next hand", "7");
  await expect(page.locator(".seen .card")).toHaveCount(10);
  await expect(page.getByRole("button", { name: "7", exact: true })).toBeDisabled();
  await press(page, "Shuffle");
  await expect(page.locator(".seen")).toBeHidden();
});

test("a hand of five players takes a tap for each bet, card and stand, and one more for a swap @wide", async ({
  page,
  site,
}) => {
  await site.open("#/advise/siete?max-bet=3");
  await choose(page, "Table", { Players: "5", "Your seat": "Bank", "The players stand on": "5" });
  await press(page, "1", "2", "Stand", "3", "Stand", "1", "Shows card", "Face", "Stand", "2", "6", "Shows card", "4");
  await expect(page.locator(".message")).toContainText("Player 4 went over");
  await press(page, "1", "Stand", "5");
  const table = "bet 1 x 2 / bet 3 x / bet 1 F x / bet 2 4 6 / bet 1 x / 5";
  const words = ["advise", "siete", "--batch", "--json", "--max-bet=3", "--stands-on=5"];
  const { moves } = JSON.parse(terminal(words, table)) as SieteAdvice;
  for (const { gain } of moves) await expect(page.getByRole("table").first()).toContainText(Math.abs(gain).toFixed(2));
  await expect(page.getByRole("table").last().locator("tbody tr")).toHaveCount(4);
  await expectAccessible(page);

  await press(page, "The bank passes on");
  await expect(page.getByRole("group", { name: "You · Player 5" })).toBeVisible();
  await press(page, "Skip to me", "4");
  await expect(page.locator(".verdict")).toContainText("Bet");
  await site.open("#/advise/siete");
  await expect(page.getByRole("group", { name: "You · Player 5" })).toBeVisible();
  await expect(page.locator(".side")).toContainText("until they have 5");
});

test("a real evening keeps its balances, its hand and its deck through every change", async ({ page, site }) => {
  await site.open("#/advise/siete?players=2&seat=bank");
  await press(page, "7", "Face", "5", "Over", "6", "Stand");
  await expect(page.locator(".seat .name")).toContainText(["wins 2, doubled", "loses 1", "loses 1 · in all −1"]);
  await press(page, "Next hand", "3");
  await choose(page, "House rules", { "Largest bet": "5" });
  await expect(page.locator(".seat .name").first()).toContainText("Bet 1 · in all +2");
  await expect(page.locator(".seat").first().getByRole("img", { name: "3" })).toBeVisible();
  expect(await keptGames(page)).toHaveLength(1);
  await choose(page, "Table", { "Your seat": "2" });
  await expect(page.locator(".seen .card")).toHaveCount(5);
  await press(page, "1", "2", "Shuffle discards");
  await expect(page.locator(".seen")).toBeHidden();
  await expect(page.locator(".seat").first().getByRole("img", { name: "2" })).toBeVisible();
  await page.goBack();
  await choose(page, "House rules", { "Royal 7½": "Yes" });
  expect((await kept<object>(page, "setting")).siete).toEqual({
    rules: "spanish",
    "max-bet": "5",
    seat: "2",
    royal: "yes",
  });
});

test("a bet of up to 100 takes two taps, and a short deck has plain words", async ({ page, site }) => {
  await site.open("#/advise/siete?max-bet=100");
  await press(page, "4", "41–50", "47");
  await expect(page.getByRole("group", { name: "Bet 47" })).toBeVisible();
  await site.open(
    `#/advise/siete?record=${"F F F F F F F F F F F F 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7".replace(/\w/g, "gone $&")} 7`,
  );
  await expect(page.locator(".trouble")).toContainText("time to shuffle");
});

test("the bank's mix is rolled", async ({ page, site }) => {
  await site.open("#/advise/siete?seat=bank");
  await press(page, "1", "Stand", "4");
  await expect(page.locator(".verdict")).toHaveText(/Hit\s7\d% · Stand\s2\d%/);
  for (const [chance, rolled] of [
    [0.5, "51 of 100: Hit"],
    [0.875, "88 of 100: Stand"],
  ] as const) {
    await page.evaluate((fixed) => void (Math.random = () => fixed), chance);
    await press(page, "Roll the dice");
    await expect(page.locator(".dice")).toContainText(rolled);
  }
});

test("a game of German whist is tapped or typed in, and any earlier card can be corrected @wide", async ({
  page,
  site,
}) => {
  await site.open("#/advise/german");
  await press(page, "ace of spades", "jack of spades");
  await expect(page.locator(".deck [data-type]")).toHaveCount(50);
  await expectAccessible(page);
  await page.keyboard.type("10s 5s x ah, ad\nkd kc qc 9c 6c 4c 3c 3s ");
  await expect(page.locator(".advice")).toHaveText("Who leads the first trick?");
  await press(page, "The opponent", "king of hearts");
  await expect(page.locator("[data-type]")).toHaveCount(1);
  await press(page, /^ace of hearts/, "7 of hearts");
  await expect(page.locator(".hand .badge")).toHaveCount(13);
  await expectAccessible(page);
  await press(page, /^3 of clubs/, "2 of clubs", "Undo", "5 of clubs");
  await expect(page.locator(".advice")).toHaveText("Which card did you draw?");
  await page.getByText("Past tricks").click();
  await expectAccessible(page);
  await press(page, "Correct: opp. king of hearts", "queen of hearts");
  expect(flagsOf(page).get("record")).toBe("AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C / 3S QH AH / 7H 3C 5C");
  await choose(page, "Options", { "Tricks that count": "All 26" });
  await press(page, "Review");
  await expect(page.locator(".graph")).toBeVisible();
  expect((await keptGames(page)).map(({ link }) => link)).toEqual([expect.stringMatching(/score\+all.*QH.*5C$/)]);
});

test("a record is pasted or chosen, and a faulty one shows its line", async ({ page, site }) => {
  await site.open("#/advise/german");
  await press(page, "Paste a record");
  await page.getByRole("textbox").fill("AJT5.A.AK.KQ9643\n3S KH AH\n7H KH");
  await press(page, "Open");
  await expect(page.getByRole("alert")).toContainText("Line 3");
  expect(
    await page
      .getByRole("textbox")
      .evaluate((it: HTMLTextAreaElement) => it.value.slice(it.selectionStart, it.selectionEnd)),
  ).toBe("7H KH");
  await expectAccessible(page);
  await page.getByRole("textbox").fill("Game with Dad\r\nAJT5.A.AK.KQ9643\r\n3s kh ah\r\n7h");
  await press(page, "Open");
  await expect(page.locator(".hand .badge")).toHaveCount(13);
  await expect(page.locator(".notice").first()).toContainText("Game with Dad");
  await site.open("#/review/german");
  await page.getByLabel("Choose a file").setInputFiles(join(PROJECT, "tests/fixtures/record-1.txt"));
  await expect(page.locator(".graph")).toBeVisible();
});

test("the chart opens with a sentence, and the largest fits one sheet @wide", async ({ page, site }) => {
  await site.open("#/advise/siete?chart");
  await expect(page.locator(".advice").first()).toHaveText("Player: swap below 4, and otherwise stand.");
  await expect(page.getByRole("table", { name: "Player: later" }).locator("tbody tr")).toHaveCount(2);
  await expect(page.getByRole("table", { name: "at a whole table" }).locator("tbody th")).toHaveText(["2", "4", "6"]);
  await choose(page, "House rules", { "The king of coins is wild": "Yes", "Largest bet": "5" });
  await expect(page.locator(".sheet")).toContainText("Bets from 1 to 5");
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" };
    expect((await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

for (const [game, name] of [
  ["seven", "seven-edges"],
  ["orko", "orko-random"],
  ["whist", "whist-led"],
] as const) {
  test(`${game} answers a file, and names a faulty line`, async ({ page, site, context }) => {
    const path = join(PROJECT, "tests/cases", name);
    await site.open(`#/${game}`);
    await page.getByLabel("Choose a file").setInputFiles(`${path}.in`);
    expect(await download(page, "Save")).toBe(readFileSync(`${path}.out`, "utf8"));
    await expect(page.locator("main")).toContainText(`From the file ${name}.in`);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(readFileSync(`${path}.out`, "utf8"));
    await expectAccessible(page);
    await press(page, "Why: 2");
    await expect(page.locator("h1")).toContainText("Why");
    await expect(page.getByRole("table").first()).toBeVisible();
    await expectAccessible(page);
    await page.goBack();
    const faulty = `${readFileSync(`${path}.in`, "utf8").split("\n").slice(0, 2).join("\n")}\n<b>x</b>\n`;
    await page.getByLabel("Input").fill(faulty);
    await expect(page.locator(".answers")).toBeHidden();
    await page.reload();
    await press(page, "Answer");
    await expect(page.getByRole("alert")).toContainText(/line 3.*<b>/);
  });
}

test("a long file shows its progress, holds no other screen up, and can be cleared", async ({ page, site }) => {
  // The first worker to get halfway tells of no job again, so the file is under way on a machine of any speed.
  await page.addInitScript(() => {
    let hasStuck = false;
    self.Worker = class extends Worker {
      constructor(...words: ConstructorParameters<typeof Worker>) {
        super(...words);
        let isStuck = false;
        this.addEventListener("message", (event: MessageEvent<{ id?: number; done?: number }>) => {
          if (isStuck && event.data.id) event.stopImmediatePropagation();
          else if (!hasStuck && (event.data.done ?? 0) > 0.5) isStuck = hasStuck = true;
        });
      }
    };
  });
  await site.open("#/whist");
  const buffer = Buffer.from("S / AJ9.AQT.KJ.Q86 / QT8.KJ9.AQT.KJ\n".repeat(2000));
  await page.getByLabel("Choose a file").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  const bar = page.locator("main").getByRole("progressbar", { name: "Thinking" });
  const done = () => bar.evaluate((it: HTMLProgressElement) => it.value);
  await expect.poll(done).toBeCloseTo(0.5, 1);
  await press(page, "cardbase", "Advice at a table: Siete y media", "4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await press(page, "cardbase", "Judge input: Whist endings");
  expect(await done()).toBeCloseTo(0.5, 1);
  await press(page, "Clear");
  await expect(page.locator("main")).toContainText("The answers appear here");
});

test("any ending can be explored for both sides", async ({ page, site }) => {
  await site.open("#/advise/whist?tricks=4");
  await press(page, "Position");
  await expect(page.getByLabel("Your cards")).toHaveValue(/^(\w\w ){3}\w\w$/);
  await page.getByLabel("Trumps").last().selectOption("Spades");
  await page.getByLabel("Your cards").fill("AH KH");
  await page.getByLabel("The other hand").fill("2H AH");
  await press(page, "Apply");
  await expect(page.getByRole("alert")).toContainText("both hands");
  await page.getByLabel("The other hand").fill("2H 2S");
  await press(page, "Apply");
  await press(page, "ace of hearts, 1 trick, best", "2 of hearts, 1 trick, best");
  await expect(page.locator(".scoreboard")).toContainText("You 1, opponent 0");
  await expectAccessible(page);
});

test.describe("in an Italian browser", () => {
  test.use({ locale: "it-IT" });

  test("the page speaks Italian, until another language is chosen", async ({ page, site }) => {
    await site.open("");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Gioca: Sette e mezzo" }).click();
    await settled(page);
    await expect(page.locator(".side")).toContainText("Con la matta");
    await page.getByLabel("Lingua").selectOption("Español");
    await page.reload();
    await press(page, "Reglas");
    await expect(page.getByRole("dialog")).toContainText("la banca");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expectAccessible(page);
    await site.open("#/advise/german?record=AJT5.A.AK.KQ9643+/+3S+KH+2D");
    await expect(page.getByRole("alert")).toHaveText(/2D no está en tu mano\.$/);
  });
});
