// The module for other pages, what is downloaded, working offline, and what can go wrong.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Page, expect } from "@playwright/test";
import { PROJECT, built, expectAccessible, press, terminal, test } from "./site.ts";

function request(page: Page, words: string[], input = ""): Promise<string> {
  const call = JSON.stringify([words, input]);
  return page.evaluate(`import("./cardbase.js").then((it) => it.request(...${call})).catch((it) => "!" + it.message)`);
}

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("replies are the terminal's", async ({ page, site }) => {
  await site.open("");
  for (const command of [
    "advise siete --against F x 2 --bank 5",
    "advise siete --rules italian --royal yes --seen 7 7 4 --max-bet 3",
    "advise seven --hand 3 F",
    "advise german --record AJT5.A.AK.KQ9643 / 3S KH AH / 7H",
    "play german --seed 18446744073709551615 --second --hint",
    "play whist --seed 3 --tricks 16 --second --hint --review",
    "stats orko --sample 50 --ranks 7",
    "advise german --threads 4 --record AJT5.A.AK.KQ9643 / 3S KH AH / 7H",
    "stats whist --threads 4 --sample 300 --tricks 15",
    "info",
  ]) {
    expect(await request(page, command.split(" "))).toBe(terminal([...command.split(" "), "--json"]));
  }
  expect(await request(page, ["whist"], "♠ / AH KH / 2H 2S")).toBe("1");
  expect(await request(page, ["advise", "siete", "--hand", "7 7"])).toMatch(/^!.*bust/);
  for (const words of [
    ["play", "orko"],
    ["play", "orko", "--seed", "random"],
  ]) {
    expect(await request(page, words)).not.toBe(await request(page, words));
  }
});

test("a table is fetched when it is first needed, and once", async ({ page, site }) => {
  const tables = () => site.asked.flatMap((name) => /^assets\/(\w+)-.*\.data/.exec(name)?.[1] ?? []).sort();
  const megabytes = () => site.asked.reduce((sum, name) => sum + built(name).length, 0) / 1e6;
  await site.open("#/advise/siete?hand=4");
  await isKept(page);
  expect(tables()).toEqual(["engine", "siete"]);
  expect(megabytes()).toBeLessThan(1.2);
  await site.open("#/play/german?seed=7&hint");
  await site.open("#/play/german?seed=8&hint");
  expect(tables()).toEqual(["engine", "german", "siete", "whist"]);
  expect(megabytes()).toBeLessThan(6.5);
});

test("the hand is shown while the table comes, with its progress", async ({ page, site }) => {
  let finish = () => undefined as unknown;
  site.faults.set("assets/whist", (response, name) => {
    response.write(built(name).subarray(0, 2e6));
    finish = () => response.end(built(name).subarray(2e6));
  });
  await site.open("#/play/german?seed=7");
  await press(page, "2 of hearts");
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0.4);
  await expectAccessible(page);
  finish();
  await expect(page.locator(".scoreboard")).toContainText("Trick 2");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("after one visit it works offline", async ({ page, site }) => {
  await site.open("#/play/german?seed=7&hint");
  await isKept(page);
  await site.close();
  await site.open("#/play/german?seed=7&played=2H");
  await expect(page.locator(".scoreboard")).toContainText("Trick 2");
  await site.open("index.html#/advise/siete?hand=4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await expect(page.locator(".notice").first()).toContainText("worked out live");
});

test("a new version replaces the old one whole", async ({ page, site }) => {
  await site.open("#/play/siete?seed=3&played=hit");
  await isKept(page);
  for (const [name, type, from, to] of [
    ["index.html", "text/html", "<body>", '<body class="new">'],
    ["sw.js", "text/javascript", '"version":"', '"version":"new'],
  ] as const) {
    site.faults.set(name, (response) =>
      response.setHeader("Content-Type", type).end(built(name).toString().replace(from, to)),
    );
  }
  await page.reload();
  await expect(page.locator("body.new .total")).toHaveText("2½");
  await isKept(page);
  const versions = (await page.evaluate(() => caches.keys())).filter((name) => name.includes(" page "));
  expect(versions).toEqual([expect.stringContaining(" new")]);
});

function withWrongByte(packed: Buffer): Buffer {
  const bytes = gunzipSync(packed);
  bytes.writeUInt8(bytes.readUInt8(5) ^ 1, 5);
  return gzipSync(bytes);
}

for (const part of ["engine-", "german-"]) {
  test(`a failed or damaged download of ${part} can be tried again`, async ({ page, site }) => {
    const faults: [string, NonNullable<ReturnType<typeof site.faults.get>>][] = [
      ["Check your connection", (response) => response.destroy()],
      ["503", (response) => response.writeHead(503).end()],
      ["damaged", (response, name) => response.end(built(name).subarray(0, 9999))],
      ["damaged", (response, name) => response.end(withWrongByte(built(name)))],
    ];
    for (const [message, fault] of faults) {
      site.faults.set(`assets/${part}`, (response, name) =>
        name.endsWith(".js")
          ? response.setHeader("Content-Type", "text/javascript").end(built(name))
          : fault(response, name),
      );
      await site.open("#/play/german?seed=7&hint");
      await expect(page.getByRole("alert")).toContainText(message);
    }
    await expectAccessible(page);
    site.faults.clear();
    await press(page, "Try again");
    await expect(page.locator(".badge")).toHaveCount(13);
  });
}

test("a long search can be stopped, or left behind", async ({ page, site }) => {
  const record = readFileSync(join(PROJECT, "tests/fixtures/record-1.txt"), "utf8");
  const link = `#/review/german?samples=100000&record=${encodeURIComponent(record)}`;
  await site.open("#/play/german?seed=7&hint");
  const startSearch = async () => {
    await page.evaluate((hash) => (location.hash = hash), link);
    await page.getByRole("progressbar", { name: "Thinking" }).waitFor();
  };
  await startSearch();
  await press(page, "Stop");
  await expect(page.getByRole("alert")).toContainText("You stopped");
  await press(page, "Back");
  await expect(page.locator(".badge")).toHaveCount(13);
  await startSearch();
  await page.goBack();
  await expect(page.locator("main:not([aria-busy]) .badge")).toHaveCount(13);
});

test("a bad link gets a message, in which its text stays text", async ({ page, site }) => {
  for (const [link, cause] of [
    ["chess", "no page"],
    ["play/german?seed=7&played=AS", "move 1"],
    ["play/siete?colour=%E0%A4%A", "--colour"],
    ["play/orko?seed=<img+src=x>", "<img"],
    ["advise/german?record=<b>x</b>", "<b>"],
    ["play/orko?time-limit=1&hint", "--time-limit"],
  ] as const) {
    await site.open(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`This link cannot be opened.*${cause}`));
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".game")).toHaveCount(5);
});

test("with full storage the game goes on", async ({ page, site, context }) => {
  await page.goto(`${site.root}icon.svg`);
  const protocol = await context.newCDPSession(page);
  await protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 1000 });
  await site.open("#/advise/siete?hand=4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await expect(page.locator(".notice").first()).toContainText("storage is full");

  await protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin });
  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await site.open("#/play/seven?seed=2");
  await press(page, "Stand");
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(page.locator(".notice").first()).toContainText("storage is full");
});
