// Reasons, practice, the daily deal, sharing, and the check of a student's output.

import { expect } from "@playwright/test";
import type { GermanPosition } from "../engine/replies.ts";
import type { Drill } from "../store/storage.ts";
import {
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
  const shown = (await page.locator(".side .advice").innerText()).replace(
    /(.)\uFE0E/g,
    (_, sign: string) => signs[sign] ?? "",
  );
  expect(shown).toBe(`Play AC. ${sentence}`);
  await page.getByText("Cards that have gone").click();
  await expectAccessible(page);
});

test("an open mistake has two lines to step through, with the lost trick marked @wide", async ({ page, site }) => {
  await site.open(`${ENDING}&played=QH&review`);
  await expect(page.locator(".reason")).toContainText(/A♥. takes 2 tricks more than Q♥/);
  await expect(page.locator(".lines .lost")).toHaveCount(1);
  await expect(page.locator(".other .card")).toHaveCount(3);
  await press(page, "One card on", "One card on");
  await expect(page.locator(".trick .winning")).toHaveAccessibleName("king of hearts");
  await expectAccessible(page);
});

test("a mistake comes back after a day, and later each time that it is solved", async ({ page, site }) => {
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
  const link = page.url().replace(site.root, "");
  const rest = async () => {
    const { due = 0 } = (await kept<Drill>(page, "drill"))[link] ?? {};
    return Math.round((2 * (due - (await page.evaluate(() => Date.now())))) / DAY_MS) / 2;
  };
  await press(page, "Hint");
  const named = (selector: string) => page.locator(selector).first().getAttribute("data-type");
  const [wrong, right] = [await named(".hand [data-type]:not(.best)"), await named(".hand .best")];
  await page.reload();
  await page.locator(`[data-type="${wrong}"]`).click();
  await expect(page.locator(".message")).toContainText("There is a better card");
  await expect(page.locator(".reason")).toContainText("more than");
  await expectAccessible(page);
  await page.locator(`[data-type="${right}"]`).click();
  await expect(page.locator(".message")).toHaveText("Right!");
  for (const days of [1, 1, 2.5]) {
    await expect.poll(rest).toBe(days);
    await page.clock.fastForward(days * DAY_MS + 1000);
    await page.reload();
    await page.locator(`[data-type="${right}"]`).click();
  }
});

test("a drill has a clear answer, and its hint does not stay on @wide", async ({ page, site }) => {
  for (const link of ["german", "siete", "siete?bank"]) {
    await site.open(`#/practice/${link}`);
    const [question, answer] = [page.url(), page.locator(".side :is(.reason, .verdict)")];
    await press(page, "Hint");
    await expect(answer).toBeVisible();
    await expectAccessible(page);
    await press(page, "Next position");
    expect(page.url()).not.toBe(question);
    await expect(answer).toBeHidden();
    await moves(page).first().click();
    await expect(answer).toBeVisible();
    expect(flagsOf(page).has("bank")).toBe(link.endsWith("bank"));
  }
});

test("each lesson's position has the lesson's card as its clear answer @wide", async ({ page, site }) => {
  await site.open("#/guide");
  await expectAccessible(page);
  const links = await page
    .getByRole("link", { name: "Try it" })
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  const answers = links.map((link) => {
    const record = new URLSearchParams(link?.split("?")[1]).get("record") ?? "";
    const { best, reason } = JSON.parse(terminal(["advise", "german", "--json", "--record", record])) as GermanPosition;
    return reason.clear && best;
  });
  expect(answers).toEqual(["AD", "3C", "AC", "2S", "9D", "4D"]);
  await press(page, /^Try it: Spend an ace/, "ace of clubs");
  await expect(page.locator(".message")).toHaveText("Right!");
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
    await press(page, "Check", "Next test input");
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
