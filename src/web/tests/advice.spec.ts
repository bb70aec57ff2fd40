// Advice at a real table, the chart, judge input, and the languages.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, expect } from "@playwright/test";
import { PROJECT, expectAccessible, flagsOf, press, settled, test } from "./site.ts";

async function tap(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await press(page, name);
}

test("cards that are gone change the player's move", async ({ page, site }) => {
  await site.open("#/advise/siete");
  await tap(page, "4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await tap(page, "Open or gone", "7", "7", "6", "6", "5", "5", "4");
  await expect(page.locator(".verdict")).toHaveText("Swap");
  await expectAccessible(page);
  await tap(page, "Got by a swap", "Face", "7");
  expect(flagsOf(page).get("hand")).toBe("4 xF 7");
  await expect(page.locator(".verdict")).toHaveText("Bust");
  await tap(page, "Next hand, same deck", "7");
  await expect(page.getByRole("button", { name: "7", exact: true })).toBeDisabled();
});

test("the bank's mix is rolled, and an impossible card can be taken back", async ({ page, site }) => {
  await site.open("#/advise/siete");
  await tap(page, "Bank", "Player swapped", "Face", "Player hit", "2", "My card", "5");
  await expect(page.locator(".verdict")).toHaveText(/Hit\s61% · Stand\s39%/);
  for (const [chance, rolled] of [
    [0.6, "61 of 100: Hit"],
    [0.62, "63 of 100: Stand"],
  ] as const) {
    await page.evaluate((fixed) => void (Math.random = () => fixed), chance);
    await tap(page, "Roll the dice");
    await expect(page.locator(".dice")).toContainText(rolled);
  }
  await tap(page, "Player hit", "7");
  await expect(page.getByRole("alert")).toContainText("the player is bust");
  await expectAccessible(page);
  await tap(page, "Take back: 7");
  await expect(page.locator(".verdict")).toContainText("Hit");
});

test("a game of German whist is tapped in, with only possible cards on offer", async ({ page, site }) => {
  await site.open("#/advise/german");
  await tap(page, ...["ace", "jack", "10", "5"].map((rank) => `${rank} of spades`), "ace of hearts", "ace of diamonds");
  await expect(page.locator(".deck :enabled")).toHaveCount(46);
  await expectAccessible(page);
  await tap(page, "king of diamonds", ...["king", "queen", "9", "6", "4", "3"].map((rank) => `${rank} of clubs`));
  await tap(page, "3 of spades", "king of hearts");
  await expect(page.locator("[data-move]:enabled")).toHaveCount(1);
  await press(page, /^ace of hearts/);
  await tap(page, "7 of hearts");
  await expect(page.locator(".hand .badge")).toHaveCount(13);
  await expectAccessible(page);
  await press(page, /^3 of clubs/);
  await tap(page, "2 of clubs", "Undo", "5 of clubs");
  await expect(page.locator(".advice")).toHaveText("Which card did you draw?");
  expect(flagsOf(page).get("record")).toBe("AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C / 3S KH AH / 7H 3C 5C");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".graph")).toBeVisible();
});

test("a record is pasted or chosen, and an error names its line", async ({ page, site }) => {
  await site.open("#/advise/german");
  await press(page, "Paste a record");
  await page.getByLabel("Record", { exact: true }).fill("AJT5.A.AK.KQ9643\n3S KH AH\n7H KH");
  await press(page, "Open");
  await expect(page.getByRole("alert")).toContainText("line 3");
  await expectAccessible(page);
  await page.getByLabel("Record", { exact: true }).fill("Game with Dad\r\nAJT5.A.AK.KQ9643\r\n3s kh ah\r\n7h");
  await press(page, "Open");
  await expect(page.locator(".hand .badge")).toHaveCount(13);
  await expect(page.locator(".notice").first()).toContainText("Game with Dad");
  await site.open("#/review/german");
  await page.getByLabel("Choose a file").setInputFiles(join(PROJECT, "tests/fixtures/record-1.txt"));
  await expect(page.locator(".graph")).toBeVisible();
});

test("the largest chart fits one sheet", async ({ page, site }) => {
  await site.open("#/advise/siete?chart");
  await press(page, "House rules");
  await page.getByLabel("The king of coins is wild").selectOption("Yes");
  await page.getByLabel("Largest bet").selectOption("5");
  await press(page, "Apply");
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
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(`${path}.out`, "utf8"));
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(readFileSync(`${path}.out`, "utf8"));
    await expectAccessible(page);
    const faulty = `${readFileSync(`${path}.in`, "utf8").split("\n").slice(0, 2).join("\n")}\n<b>x</b>\n`;
    await page.getByLabel("Input").fill(faulty);
    await page.reload();
    await press(page, "Answer");
    await expect(page.getByRole("alert")).toContainText(/line 3.*<b>/);
  });
}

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
  await press(page, "ace of hearts, 1 trick, best");
  await press(page, "2 of hearts, 1 trick, best");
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
  });
});
