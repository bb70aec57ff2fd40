// Whole games against the program, and how the table behaves.

import { type Locator, type Page, expect } from "@playwright/test";
import type { GameState, GermanGame, GermanReview } from "../engine/replies.ts";
import { download, ending, expectAccessible, flagsOf, moves, playOn, press, settled, terminal, test } from "./site.ts";

function inTerminal(page: Page, game: string): GameState {
  const flags = [...flagsOf(page)]
    .filter(([name]) => name !== "id")
    .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  return JSON.parse(terminal(["play", game, "--json", ...flags])) as GameState;
}

const played = (page: Page) => flagsOf(page).get("played")?.split(" ") ?? [];

/** Two taps on one spot, whatever has come to lie there. */
async function tapTwice(page: Page, target: Locator, apart: number): Promise<void> {
  await target.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(apart);
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled(page);
}

for (const link of [
  "siete?seed=5&max-bet=3",
  "siete?seed=4&bank&rules=italian",
  "seven?seed=2",
  "orko?seed=1&second",
  "whist?seed=3&tricks=6",
]) {
  test(`${link} is played to the terminal's result @wide`, async ({ page, site }) => {
    await page.clock.install();
    await site.open(`#/play/${link}`);
    await playOn(page, 0);
    await press(page, "Hint");
    await expectAccessible(page);
    await playOn(page);
    const { over, winner } = inTerminal(page, link.replace(/\?.*/, ""));
    expect(over).toBe(true);
    await page.reload();
    await expect(ending(page)).toContainText(
      { hand: "You won", against: "You lost", draw: "A draw" }[winner ?? "draw"],
    );
    await expect(ending(page)).toContainText(/beats|is over 7½|tie|tricks that count/);
    await expectAccessible(page);
  });
}

test("German whist survives a reload and a closed tab, and ends with its review @wide", async ({ page, site }) => {
  await page.clock.install();
  await site.open("#/play/german?seed=7&level=easy");
  await playOn(page, 4);
  const [link, table] = [page.url(), await page.locator(".felt").ariaSnapshot()];
  const expectSameTable = () => expect.poll(() => page.locator(".felt").ariaSnapshot()).toBe(table);
  await page.reload();
  await expectSameTable();
  await playOn(page, 1);
  await press(page, "Undo");
  expect(page.url()).toBe(link);
  await site.open("");
  await press(page, "Continue: German whist");
  await expectSameTable();

  await playOn(page);
  const { taken } = inTerminal(page, "german") as GermanGame;
  await expect(ending(page)).toContainText(`You take ${taken[0]} of the 13`);
  await expect(page.locator(".side")).toContainText("Your costliest mistake");
  await expectAccessible(page);
  await press(page, "Show me");
  const graph = page.locator(".graph > svg");
  await expect(graph.locator("line.estimate")).toHaveCount(13);
  await expect(graph.locator("line.exact")).toHaveCount(25);
  for (const part of [".position .reason", ".position .marked", ".position .best", ".position .controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);

  const { plays } = JSON.parse(terminal(["review", "german", "--json"], await download(page, "Save"))) as GermanReview;
  await expect(graph.locator(".mistake")).toHaveCount(plays.filter((play) => play.size).length);
  await graph.click({ position: { x: 5, y: 50 } });
  await expect(page.getByRole("status").first()).toContainText("Trick 1: you played");
  await expect(page.locator(".position .trick .card:not(.place)")).toHaveCount(0);
  await press(page, "Try again from here");
  await expect(moves(page)).toHaveCount(13);
});

test("a finished trick stays until the program's pause is over", async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await site.open("#/play/whist?trump=S&hand=2H+3H+4D&against=KS+AS+3D&played=2H+KS");
  await page.clock.runFor(1000);
  await expect(page.locator(".trick .winning")).toHaveAccessibleName("king of spades");
  await expect(page.locator(".message")).toContainText("The opponent trumped your 2♥");
  await page.clock.runFor(1000);
  await expect(page.locator(".message")).toContainText("The opponent led");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a card is one element from the hand to the trick, with motion at ${reducedMotion}`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion });
    await site.open("#/play/german?seed=7&level=easy");
    const card = await page.getByRole("button", { name: "2 of hearts" }).elementHandle();
    await card.evaluate((it: HTMLElement) => {
      const animate = it.animate.bind(it);
      it.animate = (...words) => {
        Reflect.set(it, "hasMoved", true);
        return animate(...words);
      };
    });
    await card.click();
    await expect.poll(() => card.evaluate((it) => it.closest(".middle") !== null)).toBe(true);
    expect(await card.evaluate((it) => "hasMoved" in it)).toBe(reducedMotion !== "reduce");
  });
}

test("a double tap is one move, and two taps on Undo are two", async ({ page, site }) => {
  for (const apart of [30, 120, 250]) {
    await site.open("#/play/seven?seed=2&hand=F");
    await tapTwice(page, page.getByRole("button", { name: "Hit" }), apart);
    expect(played(page).filter((move) => move === "hit").length).toBe(1);
    await site.open("#/advise/whist?trump=S&hand=AH+KH+QH&against=2H+3H+4H&played=AH");
    await tapTwice(page, page.locator(".other [data-type]").first(), apart);
    expect(played(page)).toHaveLength(2);
    await tapTwice(page, page.getByRole("button", { name: "Undo" }), apart);
    await expect.poll(() => played(page)).toHaveLength(0);
    await site.open("#/advise/german?record=AJT5.A.AK.KQ9643+/+3S+KH+AH+/+7H");
    await tapTwice(page, page.getByRole("button", { name: /^3 of clubs/ }), apart);
    expect(flagsOf(page).get("record")).toMatch(/7H 3C$/);
    await tapTwice(page, page.getByRole("button", { name: "Undo" }), apart);
    await expect.poll(() => flagsOf(page).get("record")).toMatch(/KH AH$/);
  }
});

test("a forced card plays itself, and a settled ending can be finished", async ({ page, site }) => {
  await site.open("#/play/whist?trump=NT&hand=AH+2D+3D+4D+KC&against=KH+AD+5C+6C+7C&second&played=KH");
  await expect(page.locator(".trick .winning")).toHaveAccessibleName("ace of hearts");
  await expect(page.getByRole("button", { name: "Finish" })).toBeHidden();
  await site.open("#/play/whist?trump=NT&hand=AH+KH+QH&against=2H+3H+4H");
  await press(page, "Finish");
  await expect(ending(page)).toContainText("You take 3 of the 3");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 331 },
  { width: 1280, height: 720 },
]) {
  test(`every move is in sight at ${viewport.width} by ${viewport.height}`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    for (const link of [
      "play/german?seed=7",
      "play/whist?seed=3",
      "play/orko?seed=3",
      "play/siete?seed=5",
      "advise/siete?rules=italian&record=4",
      "advise/german?record=AJT5.A.AK.KQ9643+/+3S+KH+AH+/+7H+3C",
    ]) {
      await site.open(`#/${link}`);
      const outside = await page.locator("[data-move], .controls .button").evaluateAll((all) =>
        all
          .filter((it) => {
            const { left, right, bottom } = it.getBoundingClientRect();
            return left < 0 || right > innerWidth || bottom > innerHeight;
          })
          .map((it) => it.ariaLabel ?? it.textContent),
      );
      expect(outside, link).toEqual([]);
    }
    await site.open("#/play/german?seed=7");
    const rows = new Set(await moves(page).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top)));
    expect(rows.size).toBe(viewport.width > 320 ? 1 : 2);
  });
}

test("text follows the browser's font size, and none is cut off", async ({ page, site, context }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const link of [
    "",
    "play/siete?seed=5&played=stand+hit+hit+stand",
    "advise/siete?players=4&seat=2&record=3",
    "advise/german",
    "seven",
    "practice",
    "play/german?seed=7",
  ]) {
    await site.open(`#/${link}`);
    const cut = await page
      .locator("main :is(p, h1, h2, .button, .scoreboard), header")
      .evaluateAll((all) =>
        all
          .filter(
            (it) =>
              it.scrollWidth > it.clientWidth + 2 ||
              it.scrollHeight > it.clientHeight + 4 ||
              it.getBoundingClientRect().right > innerWidth,
          )
          .map((it) => it.textContent),
      );
    expect(cut, link).toEqual([]);
    await expectAccessible(page);
  }
  await expect(page.locator(".side .panel p").first()).toHaveCSS("font-size", "32px");
});

test("the result, the score and the seat in turn need no scrolling", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.clock.install();
  for (const link of ["whist?tricks=8", "whist?tricks=8&seed=3&beat=4", "siete", "siete?seed=5&beat=1"]) {
    await site.open(`#/play/${link}`);
    await playOn(page);
    for (const part of [
      ending(page),
      page.locator(".tally"),
      ...(link.includes("beat") ? [page.locator(".side .advice").first()] : []),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  await site.open(
    "#/advise/siete?players=4&seat=bank&max-bet=3&record=bet1+2+stand+bet2+5+over+bet3+F+1+stand+bet1+stand+4",
  );
  await expect(page.locator(".last")).toHaveText("Last tap: 4");
  for (const part of [".last", ".seat.turn", ".verdict"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("a dimmed card says why, whether it is tapped or typed", async ({ page, site }) => {
  await site.open("#/play/whist?trump=S&hand=AH+2H+3D&against=KH+4D+5D&second&played=KH");
  await page.getByRole("button", { name: "3 of diamonds" }).click({ force: true });
  await expect(page.locator(".notice").first()).toContainText("play hearts");
  await page.keyboard.type("3d");
  await expect(page.locator(".notice", { hasText: "“3D” cannot come now" })).toBeVisible();
  expect(played(page)).toEqual(["KH"]);
});

test("a puzzle says why a lead is wrong and takes the next, and a hint ends with it", async ({ page, site }) => {
  await site.open("#/play/whist?puzzle&tricks=5&seed=7&hint");
  await page.locator(".card[data-type]:not(.best)").first().click();
  await expect(page.locator(".message")).toContainText("Try another");
  await expect(page.locator(".reason")).toContainText("costs you");
  await expectAccessible(page);
  await page.locator(".card.best").click();
  await expect(page.locator(".message")).toContainText("the right lead");
  await press(page, "New game");
  await expect(page.locator(".badge")).toHaveCount(0);
});

test("the keyboard alone chooses options and plays @wide", async ({ page, site }) => {
  await site.open("#/play/german?seed=7&level=easy");
  await page.getByRole("button", { name: "Options" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "10 of hearts" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Hint" })).toBeFocused();
  await page.keyboard.type("10c");
  await expect.poll(() => played(page)[0]).toBe("TC");

  await site.open("#/play/orko?seed=1");
  await page.getByRole("button", { name: "Options" }).press("Enter");
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  for (const key of ["Tab", "2", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(moves(page)).toHaveCount(4);
});

test("the rules are those in force", async ({ page, site }) => {
  await site.open("#/play/siete?rules=italian");
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText(/wild.*pays double/);
  await expect(page.getByRole("dialog")).not.toContainText(/royal|swap/);
  await site.open("#/play/german?score=all");
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("All 26 tricks count");
});

// People keep links, and chat programs add to them.
test("a link that was handed out opens the same position", async ({ page, site }) => {
  const game = "#/play/german?seed=7&level=easy&played=2H+4H+KH";
  for (const link of [
    game,
    `${game}&fbclid=Iw.1`,
    `${game}?utm_source=x&utm_medium=y`,
    game.replaceAll("&", "&amp;"),
    `${game}.`,
    `${game}).`,
  ]) {
    await site.open(link);
    await expect(page.locator(".message")).toContainText("The opponent led K♥");
  }
  await site.open("#/advise/siete?hand=4+F&seen=7+7");
  await expect(page.locator(".total")).toHaveText("4½");
  await site.open("#/advise/siete?against=F+x+2&bank=5");
  await expect(page.locator(".verdict")).toContainText("Hit");
  await site.open("#/review/german?record=AJT5.A.AK.KQ9643+/+3S+KH+AH+/+7H+3C+5C+7S&at=2");
  await expect(page.getByRole("status").first()).toContainText("Trick 2: you played 3♣");
});
