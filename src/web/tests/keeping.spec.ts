// Nothing that a visitor has played, chosen or typed is lost.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Page, expect } from "@playwright/test";
import type { Entry } from "../store/storage.ts";
import {
  PROJECT,
  choose,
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
  test,
} from "./site.ts";

const fixture = (name: string) => join(PROJECT, "tests/fixtures", name);
const follow = async (page: Page, link: string) => {
  await page.evaluate((hash) => (location.hash = hash), link);
  await page.waitForTimeout(50);
  await settled(page);
};

test.beforeEach(({ page }) => page.clock.install());

test("nothing replaces an unfinished game, and looking stores nothing", async ({ page, site }) => {
  await site.open("");
  await press(page, "Play: German whist");
  await expect(page.locator("h1")).toContainText("Beginner");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await playOn(page, 2);
  await press(page, "New game");
  await follow(page, "#/advise/german");
  await press(page, "ace of spades", "2 of hearts");
  const before = await keptGames(page);
  expect(before).toHaveLength(2);

  await site.open("#/play/german?seed=7&played=2H");
  await playOn(page, 0);
  await choose(page, "Options", { Opponent: "Normal" });
  await site.open("#/advise/german");
  await press(page, "Paste a record", "Open");
  await expect(page.getByRole("alert")).toBeVisible();
  // Figures may have been filled in since.
  expect(await keptGames(page)).toEqual(expect.arrayContaining(before.map((it) => expect.objectContaining({ ...it }))));
  await site.open("");
  await expect(page.getByRole("link", { name: "Continue: German whist" })).toHaveCount(2);
  await expectAccessible(page);
});

test("Back closes a dialog or leaves the screen, and takes no move back", async ({ page, site }) => {
  await site.open("");
  await press(page, "Play: Orko");
  await playOn(page, 3);
  const link = page.url();
  await press(page, "Rules");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(page.url()).toBe(link);
  await page.goBack();
  await press(page, "Continue: Orko");
  expect(page.url()).toBe(link);
});

test("the level, the seat and the house rules are remembered for each game", async ({ page, site }) => {
  await site.open("#/play/german");
  await choose(page, "Options", { Opponent: "Normal", "First lead": "The opponent" });
  await site.open("#/play/siete");
  await choose(page, "Options", { "Your seat": "Bank", Rules: "Italian", "Largest bet": "3" });
  await site.open("");
  await press(page, "Play: German whist");
  await expect(page.locator("h1")).toContainText("Normal");
  expect(flagsOf(page).has("second")).toBe(true);
  for (const way of ["Advice at a table", "Chart", "Play"]) {
    await press(page, "cardbase", `${way}: Siete y media`);
    await expect(page.locator("main")).toContainText(/King of coins wild.*Bets from 1 to 3/);
  }
  await expect(page.getByRole("group", { name: "You · Bank" })).toBeVisible();
});

test("the first result of the visitor's own deal counts, and a reset can be undone", async ({ page, site }) => {
  await site.open("#/play/whist?tricks=3");
  await playOn(page);
  const tally = await page.locator(".tally span").innerText();
  expect(tally).toMatch(/Won 1 · Lost 0|Won 0 · Lost 1/);
  await press(page, "Review");
  await page.getByRole("slider").fill("0");
  await press(page, "Try again from here");
  await moves(page).last().press("Enter");
  await playOn(page);
  for (const link of ["puzzle&tricks=3", "seed=7&tricks=3"]) {
    await site.open(`#/play/whist?${link}`);
    await playOn(page, 1);
    if (!link.includes("puzzle")) await playOn(page);
  }
  await expect(page.locator(".tally span")).toHaveText(tally);
  await press(page, "Reset");
  await page.reload();
  await expect(page.locator(".tally span")).toHaveText("Won 0 · Lost 0");
  await press(page, "Undo reset");
  await expect(page.locator(".tally span")).toHaveText(tally);
});

test("a hand that is left while the bank draws counts", async ({ page, site }) => {
  await site.open("#/play/siete");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Stand", "Next hand");
  await expect
    .poll(async () => (await keptGames(page)).map(({ end, own }) => own && end !== undefined))
    .toEqual([true]);
  await expect(ending(page)).toBeHidden();
});

test("typed text outlasts Escape, a language, an error screen and a reload, at any length", async ({ page, site }) => {
  await site.open("#/advise/german");
  await press(page, "Paste a record");
  await page.getByLabel("Record", { exact: true }).fill("AS KS");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !(history.state as { dialog?: boolean } | null)?.dialog);
  await page.reload();
  await press(page, "Paste a record");
  await expect(page.getByRole("textbox")).toHaveValue("AS KS");
  for (const typed of ["1\n7 12", "1 2 3 4 5 ".repeat(30_000)]) {
    await site.open("#/seven");
    await page.getByLabel("Input").fill(typed);
    await page.getByLabel("Language").selectOption("Italiano");
    await follow(page, "#/chess");
    await page.goBack();
    await page.getByLabel("Lingua").selectOption("English");
    await expect.poll(async () => (await kept<string>(page, "draft")).seven).toBe(typed.length < 99 ? typed : "\0");
    await page.reload();
    expect(await page.getByLabel("Input").inputValue()).toBe(typed);
  }
  await press(page, "Clear");
  const inDatabase = () =>
    new Promise((done) => {
      const opening = indexedDB.open("cardbase.2.drafts");
      opening.onsuccess = () => {
        const count = opening.result.transaction("texts").objectStore("texts").count();
        count.onsuccess = () => done(count.result);
      };
    });
  await expect.poll(() => page.evaluate(inDatabase)).toBe(0);
});

test("a pasted record keeps All 26", async ({ page, site }) => {
  await site.open("#/advise/german?score=all");
  await press(page, "Paste a record");
  await page.getByRole("textbox").fill("AJT5.A.AK.KQ9643\n3S KH AH\n7H");
  await press(page, "Open");
  await expect(page.locator(".scoreboard")).toContainText("You 1, opponent 0");
});

test("Position and Apply with no change leave the lead where it is", async ({ page, site }) => {
  await site.open("#/advise/whist?trump=S&hand=2H+3H&against=KH+AH&played=2H+KH");
  const table = await page.locator(".felt").ariaSnapshot();
  await choose(page, "Position", {});
  expect(await page.locator(".felt").ariaSnapshot()).toBe(table);
  await choose(page, "Position", { "Your cards": "4H" });
  await expect(page.locator(".message")).toContainText("for the opponent");
});

test("all that version 1 kept is taken over", async ({ page, site }) => {
  await page.goto(`${site.root}icon.svg`);
  const stored = JSON.parse(readFileSync(fixture("browser-1.json"), "utf8")) as Record<string, unknown>;
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    stored,
  );
  await site.open("");
  await expect(page.getByRole("link", { name: /^Continuar/ })).toHaveCount(3);
  await page.getByLabel("Idioma").selectOption("English");
  await page.locator('a[href^="#/play/german?seed=7"]').click();
  await expect(page.locator(".message")).toContainText("The opponent led K♥");
  await expect(page.locator(".tally")).toContainText("Won 1 · Lost 1");
  await site.open("#/play/siete");
  await expect(page.locator(".tally")).toContainText("+2 bets");
  await site.open("#/seven");
  await expect(page.getByLabel("Input")).toHaveValue("1\n7 12 4 4 4 4 4 4 3\n");
});

test("all that version 2 keeps opens, and the list can be saved and read back", async ({ page, site }) => {
  const stored = JSON.parse(readFileSync(fixture("browser-2.json"), "utf8")) as Record<string, Record<string, unknown>>;
  const expectAll = async () => {
    await site.open("#/games");
    await expect(page.locator(".entry")).toHaveCount(4);
    await expectAccessible(page);
    await site.open("#/practice");
    await expect(page.locator(".graph circle")).toHaveCount(2);
    await expect(page.locator(".graph circle.estimate")).toHaveCount(1);
    await expectAccessible(page);
    await press(page, "Try them");
    // The mistakes of the stored games come first, once they have been found.
    while (!page.url().includes("8S+6S+5S+3S")) await press(page, "Next position");
    await expect(page.locator(".message")).toContainText("Which card");
    await site.open("#/play/german");
    await expect(page.locator("h1")).toContainText("Normal");
  };
  await page.goto(`${site.root}icon.svg`);
  for (const [kind, values] of Object.entries(stored)) {
    for (const [name, value] of Object.entries(values)) {
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
        `cardbase.2.${kind}.${name}`,
        JSON.stringify(value),
      ] as const);
    }
  }
  await expectAll();
  await site.open("#/games");
  expect(JSON.parse(await download(page, "Save the list"))).toMatchObject(
    JSON.parse(JSON.stringify(stored), (name, value: unknown) =>
      name === "lost" ? undefined : value,
    ) as typeof stored,
  );
  await press(page, "Remove this game", "Undo");
  await expect(page.locator(".entry")).toHaveCount(4);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  for (const [file, notice] of [
    ["record-1.txt", "not a list"],
    ["browser-2.json", "further: 4"],
    ["browser-2.json", "further: 0"],
  ] as const) {
    await page.getByLabel("Read a saved list").setInputFiles(fixture(file));
    await expect(page.locator(".notice", { hasText: notice })).toBeVisible();
  }
  await expectAll();
});

const entry = (link: string, more: Partial<Entry> = {}) => ({ link: `#/${link}`, date: 1, own: true, ...more });

async function readList(page: Page, parts: object): Promise<void> {
  const buffer = Buffer.from(JSON.stringify({ cardbase: 2, ...parts }));
  await page.getByLabel("Read a saved list").setInputFiles({ name: "list.json", mimeType: "text/plain", buffer });
}

test("a saved list is merged, and its figures are filled in", async ({ page, site }) => {
  const deal = "play/whist?trump=NT&hand=AH+QH+2D&against=KH+3D+4D&seed=1&played=";
  const drill = (tried: number) => ({ x: { link: "x", due: 5, solved: tried, tried } });
  await site.open("#/games");
  for (const [name, played, tried, games] of [
    ["a", "QH", 2, 1],
    ["b", "QH+KH+3D+2D+4D+AH", 1, 1],
    ["a", "QH", 3, 1],
    ["a", "AH", 1, 2],
    ["a", "AH", 1, 2],
  ] as const) {
    await readList(page, { game: { [name]: entry(deal + played) }, drill: drill(tried) });
    await expect(page.locator(".notice")).toContainText(["added"]);
    await press(page, "Close");
    await expect(page.locator(".entry")).toHaveCount(games);
  }
  await expect(page.locator(".entry", { hasText: "Lost · 0–3" })).toHaveCount(1);
  await expect.poll(async () => (await kept<Entry>(page, "game")).a?.mistakes).toHaveLength(1);
  expect(await kept(page, "drill")).toEqual(drill(3));
  await press(page, "Remove this game", "Remove this game");
  await expect(page.locator("[role=status] .notice")).toHaveText([/removed: 2/]);
  await press(page, "Undo");
  await expect(page.locator(".entry")).toHaveCount(2);
});

test("an unknown setting blocks no game, and a clock that was ahead stops no counting", async ({ page, site }) => {
  await site.open("#/games");
  const resets = String(Date.now() + 1e10);
  await readList(page, { setting: { german: { level: "hard", score: "all" }, whist: { tricks: "1", resets } } });
  await press(page, "Close", "cardbase", "Play: German whist");
  await expect(moves(page)).toHaveCount(13);
  expect(flagsOf(page).get("score")).toBe("all");
  await press(page, "cardbase", "Play: Whist endings");
  await playOn(page);
  await expect(page.locator(".tally span")).toHaveText(/Won 1 · Lost 0|Won 0 · Lost 1/);
});

test("an ending that was taken back before it was shown does not count", async ({ page, site }) => {
  await site.open("#/play/whist?tricks=2");
  await playOn(page, 0);
  await page.clock.pauseAt(Date.now() + 60_000);
  await moves(page).first().press("Enter");
  await press(page, "Undo", "cardbase");
  expect(await keptGames(page)).toEqual([expect.not.objectContaining({ end: expect.anything() })]);
});

test("a friend's challenge reaches Practice, though the page was closed at its end", async ({ page, site }) => {
  await site.open("#/play/whist?trump=NT&hand=AH+QH+2D&against=KH+3D+4D&seed=1&beat=2");
  await press(page, "queen of hearts");
  await site.open("#/practice");
  await expect(page.locator("main")).toContainText("Positions to try again now: 1");
});

test("a dialog changes a table that came as a link", async ({ page, site }) => {
  await site.open("#/advise/siete?record=4");
  await choose(page, "House rules", { "Largest bet": "5" });
  await expect(page.locator(".message")).toHaveText("What do you bet?");
  expect(await keptGames(page)).toHaveLength(1);
});
