// Whole games, their links, and their reviews.

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import type { GameState, TrickGame } from "../page/replies.ts";
import { expectAccessible, flagsOf, press, settled, terminal, test } from "./site.ts";

const moves = (page: Page) => page.locator("main:not([aria-busy]) .felt [data-move]:enabled");
const verdict = (page: Page) => page.locator(".felt .verdict");

/** Makes the first legal move, so many times or to the end. The page's pauses are skipped. */
async function playOn(page: Page, count = Infinity): Promise<void> {
  for (let made = 0; ; made++) {
    while ((await moves(page).or(verdict(page)).count()) === 0) await page.clock.fastForward(1500);
    if (made === count || (await verdict(page).isVisible())) return;
    await moves(page).first().click();
    await settled(page);
  }
}

function inTerminal(page: Page, game: string): GameState {
  const flags = [...flagsOf(page)].map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  return JSON.parse(terminal(["play", game, "--json", ...flags])) as GameState;
}

for (const link of [
  "siete?seed=5&max-bet=3",
  "siete?seed=4&bank&rules=italian",
  "seven?seed=2",
  "orko?seed=1&second",
  "whist?seed=3&tricks=6",
]) {
  test(`${link} is played to the terminal's result`, async ({ page, site }) => {
    await page.clock.install();
    await site.open(`#/play/${link}`);
    await playOn(page, 0);
    await press(page, "Hint");
    await expectAccessible(page);
    await playOn(page);
    const { over, winner } = inTerminal(page, link.replace(/\?.*/, ""));
    expect(over).toBe(true);
    await expect(verdict(page)).toContainText(
      { hand: "You won", against: "You lost", draw: "A draw" }[winner ?? "draw"],
    );
    await page.reload();
    await expect(page.locator(".tally")).toContainText(
      `Won ${Number(winner === "hand")} · Lost ${Number(winner === "against")}`,
    );
    await expectAccessible(page);
  });
}

test("German whist survives a reload, Back and a closed tab, and ends with its review", async ({ page, site }) => {
  await page.clock.install();
  await site.open("#/play/german?seed=7");
  for (const card of await moves(page).all()) {
    await expect(card).toBeInViewport({ ratio: 1 });
    expect((await card.boundingBox())?.width).toBeGreaterThanOrEqual(44);
  }
  await playOn(page, 4);
  const [link, table] = [page.url(), await page.locator(".felt").ariaSnapshot()];
  const expectSameTable = () => expect.poll(() => page.locator(".felt").ariaSnapshot()).toBe(table);
  await page.reload();
  await expectSameTable();
  await playOn(page, 1);
  await page.goBack();
  await expectSameTable();
  await playOn(page, 1);
  await press(page, "Undo");
  expect(page.url()).toBe(link);
  await site.open("");
  await page.getByRole("link", { name: "Continue: German whist" }).click();
  await expectSameTable();
  await press(page, "Hint");
  await expect(page.locator(".advice")).toContainText("The face-up");
  await expectAccessible(page);
  await press(page, "Hint");

  await playOn(page);
  const { taken } = inTerminal(page, "german") as TrickGame;
  await expect(verdict(page)).toContainText(taken.join("–"));
  await page.getByRole("link", { name: "Review" }).click();
  const graph = page.locator(".graph > svg");
  await expect(graph.locator("line.estimate")).toHaveCount(13);
  await expect(graph.locator("line.exact")).toHaveCount(25);
  await expect(page.getByRole("status").first()).toContainText("Better was");
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const saved = readFileSync(await download.path(), "utf8");
  const { plays } = JSON.parse(terminal(["review", "german", "--json"], saved)) as NonNullable<TrickGame["review"]>;
  await expect(graph.locator(".mistake")).toHaveCount(plays.filter((play) => play.mistake).length);
  await graph.click({ position: { x: 5, y: 50 } });
  await expect(page.getByRole("status").first()).toContainText("Trick 1: you played");
  await expect(page.locator(".position .badge")).toHaveCount(13);
  await page.getByRole("link", { name: "Try again from here" }).click();
  await expect(moves(page)).toHaveCount(13);
});

test("a finished trick stays until the program's pause is over", async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await site.open("#/play/whist?trump=S&hand=2H+3H&against=KH+AH&played=2H+KH");
  await page.clock.runFor(1000);
  await expect(page.locator(".trick .winning")).toHaveAccessibleName("king of hearts");
  await page.clock.runFor(1000);
  await expect(page.locator(".message")).toContainText("The opponent led A♥");
});

test("a puzzle says at once that a lead is wrong, and offers another try", async ({ page, site }) => {
  await site.open("#/play/whist?puzzle&tricks=5&seed=7&hint");
  await page.locator(".card[data-move]:not(.best)").first().click();
  await expect(page.locator(".message")).toContainText("Try another");
  await press(page, "Try again");
  await page.locator(".card.best").click();
  await expect(page.locator(".message")).toContainText("the right lead");
});

test("the keyboard alone chooses options and plays", async ({ page, site }) => {
  await site.open("#/play/orko?seed=1");
  await page.getByRole("button", { name: "Options" }).focus();
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  for (const key of ["Tab", "2", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(moves(page)).toHaveCount(4);
  await page.keyboard.press("Tab");
  for (let trick = 0; trick < 4; trick++) {
    await expect(moves(page).first()).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(verdict(page)).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".position .badge").first()).toBeVisible();
  await expectAccessible(page);
});

// People keep links.
test("a link that was handed out opens the same position", async ({ page, site }) => {
  await site.open("#/play/german?seed=7&level=easy&played=2H+4H+KH");
  await expect(page.locator(".message")).toContainText("The opponent led K♥");
  await site.open("#/advise/siete?hand=4+F&seen=7+7");
  await expect(page.locator(".total")).toHaveText("4½");
  await site.open("#/review/german?record=AJT5.A.AK.KQ9643+/+3S+KH+AH+/+7H+3C+5C+7S&at=2");
  await expect(page.getByRole("status").first()).toContainText("Trick 2: you played 3♣");
});
