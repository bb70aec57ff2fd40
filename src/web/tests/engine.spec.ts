// The module for other pages, what is downloaded, working offline, and what can go wrong.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Page, expect, test as plainTest } from "@playwright/test";
import { PAGE, PROJECT, type Site, built, expectAccessible, press, terminal, test } from "./site.ts";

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
    "advise siete --against x 2 / F x --bank 5 --stands-on 5",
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

test("after one visit it works offline, siete included", async ({ page, site }) => {
  await site.open("#/play/german?seed=7&hint");
  await isKept(page);
  await site.close();
  await site.open("#/play/german?seed=7&played=2H");
  await expect(page.locator(".scoreboard")).toContainText("Trick 2");
  await site.open("index.html#/advise/siete?hand=4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await expect(page.locator("[role=status] .notice")).toBeHidden();
});

test("a host that unpacks gzip on the way finds none", async ({ page, site }) => {
  site.faults.set("assets/whist", (response, name) => {
    if (built(name).readUInt16BE() === 0x1f8b) response.setHeader("Content-Encoding", "gzip");
    response.end(built(name));
  });
  await site.open("#/play/german?seed=7&hint");
  await expect(page.locator(".badge")).toHaveCount(13);
});

const TYPES: Record<string, string> = { html: "text/html", js: "text/javascript", css: "text/css" };
const integrity = (content: Buffer) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Makes the host serve a later release, in which the scripts and the tables have other names. Gives its files. */
function release(site: Site): Map<string, Buffer> {
  const rename = (text: string) =>
    text.replace(/\b(page|client|engine|siete|german|whist)-(?=[\w-]+\.(js|data))/g, "$1-2");
  const files = new Map<string, Buffer>();
  let worker = rename(built("sw.js").toString()).replace('"version":"', '"version":"new');
  for (const name of [
    "index.html",
    "cardbase.js",
    ...readdirSync(join(PAGE, "dist/assets")).map((it) => `assets/${it}`),
  ]) {
    const content = name.endsWith(".data")
      ? built(name)
      : Buffer.from(rename(built(name).toString()).replace("<body>", '<body class="new">'));
    worker = worker.replace(integrity(built(name)), integrity(content));
    files.set(rename(name), content);
  }
  files.set("sw.js", Buffer.from(worker));
  for (const start of ["index.html", "cardbase.js", "sw.js", "assets/"]) {
    site.faults.set(start, (response, name) => {
      const type = { "Content-Type": TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream" };
      response.writeHead(files.has(name) ? 200 : 404, type).end(files.get(name));
    });
  }
  return files;
}

test("a new version is taken only whole, and keeps typed text and offline play", async ({ page, site }) => {
  await site.open("#/play/german?seed=7&hint");
  await isKept(page);
  const files = release(site);
  const script = [...files.keys()].find((name) => name.startsWith("assets/page-")) ?? "";
  // A late script, for which the host gives the page, and then an old page beside new files.
  for (const name of [script, "index.html"]) {
    const right = files.get(name) ?? Buffer.of();
    files.set(name, built("index.html"));
    await site.open("#/seven");
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 20));
      return installing?.state ?? "redundant";
    });
    expect(outcome).toBe("redundant");
    await expect(page.locator("body.new")).toBeHidden();
    files.set(name, right);
    await page.evaluate(async () => caches.delete((await caches.keys()).find((it) => it.includes(" new")) ?? ""));
  }
  await page.getByLabel("Input").fill("typed");
  await page.evaluate(() => void navigator.serviceWorker.ready.then((it) => it.update()));
  await expect(page.locator("body.new textarea").first()).toHaveValue("typed");
  await isKept(page);
  const versions = (await page.evaluate(() => caches.keys())).filter((name) => name.includes(" page "));
  expect(versions).toEqual([expect.stringContaining(" new")]);
  await site.close();
  await site.open("#/play/german?seed=7&hint");
  await expect(page.locator(".badge")).toHaveCount(13);
});

for (const serviceWorkers of ["allow", "block"] as const) {
  test.describe(() => {
    test.use({ serviceWorkers });

    test(`a tab that stays open over a release mends itself, with service workers at ${serviceWorkers}`, async ({
      page,
      site,
    }) => {
      await site.open("#/advise/siete?hand=4");
      if (serviceWorkers === "allow") await isKept(page);
      release(site);
      await page.evaluate(() => (location.hash = "#/play/german?seed=7&hint"));
      await expect(page.locator("body.new .badge")).toHaveCount(13);
    });
  });
}

test("a cache that is lost is filled again", async ({ page, site }) => {
  const keptFiles = () =>
    page.evaluate(
      async () =>
        (await Promise.all((await caches.keys()).map(async (it) => (await caches.open(it)).keys()))).flat().length,
    );
  await site.open("#/advise/siete?hand=4");
  await isKept(page);
  const count = await keptFiles();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await site.open("#/advise/siete?hand=4");
  await expect.poll(keptFiles).toBe(count);
  await site.close();
  await site.open("#/advise/siete?hand=4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
});

test("siete goes on without its table if the host hangs or answers 503", async ({ page, site }) => {
  for (const hangs of [false, true]) {
    site.faults.set("assets/siete", (response) => hangs || response.writeHead(503).end());
    await site.open("#/advise/siete?hand=4");
    await expect(page.locator(".verdict")).toHaveText("Stand");
    if (!hangs) await expect(page.locator(".notice").first()).toContainText("worked out live");
  }
});

test("a long file waits for a slow table, since live search would take longer", async ({ page, site }) => {
  const held = new Promise<() => void>((hold) =>
    site.faults.set("assets/whist", (response, name) => hold(() => response.end(built(name)))),
  );
  await site.open("#/whist");
  const buffer = Buffer.from("S / AJ9.AQT.KJ.Q86 / QT8.KJ9.AQT.KJ\n".repeat(200_000));
  await page.getByLabel("Choose a file").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  const release = await held;
  await page.waitForTimeout(4000);
  await expect(page.locator("main progress")).toHaveAttribute("value", "0");
  release();
  await expect(page.locator("main")).toContainText("Cases answered: 200,000.");
});

test("a browser that cannot run it is told the true cause", async ({ page, site }) => {
  const script = readdirSync(join(PAGE, "dist/assets")).find((name) => /^engine-.*js$/.test(name)) ?? "";
  for (const [fault, cause] of [
    ["delete self.WebAssembly", "needs WebAssembly"],
    ["WebAssembly.instantiate = () => Promise.reject(new RangeError())", "out of memory"],
  ] as const) {
    site.faults.set(`assets/${script}`, (response, name) =>
      response.setHeader("Content-Type", "text/javascript").end(`${fault};${built(name).toString()}`),
    );
    await site.open("#/play/siete");
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

plainTest("opened from a disk, it says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(PAGE, "dist/index.html")).href);
  await expect(page.getByText("from a file on your disk")).toBeVisible();
});

test("it works within Safari 16.4's limits, and tells an iPhone where to download", async ({ page, site }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(AbortSignal, "any");
    Reflect.set(navigator, "standalone", false);
  });
  await site.open("#/review/german?record=AJT5.A.AK.KQ9643+/+3S+KH+AH+/+7H+3C+5C+7S");
  const refused = await page.getByRole("slider").evaluate((slider: HTMLInputElement) => {
    // Other pages of the tab have used up 70 of the 100 changes, which come back in three seconds.
    const [replace, renewal] = [history.replaceState.bind(history), Date.now() + 3000];
    let left = 30;
    history.replaceState = (...words) => {
      if (Date.now() < renewal && --left < 0) throw new Error("too many changes");
      replace(...words);
    };
    for (let step = 0; step < 300; step++) {
      slider.value = String(step % 2);
      slider.dispatchEvent(new Event("input"));
    }
    return -left;
  });
  expect(refused).toBeGreaterThan(0);
  await expect(page).toHaveURL(/at=2/);
  await press(page, "cardbase");
  await expect(page.locator(".foot")).toContainText("add this page to the home screen");
  await press(page, "Judge input: Orko", "Example");
  await expect(page.locator("samp")).toHaveText("3");
});

function withWrongByte(packed: Buffer): Buffer {
  packed.writeUInt8(packed.readUInt8(5000) ^ 1, 5000);
  return packed;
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
    ["play/siete?colour=%E0%A4%A", "colour"],
    ["play/orko?seed=<img+src=x>", "<img"],
    ["advise/german?record=<b>x</b>", "<b>"],
    ["play/orko?time-limit=1&hint", "time-limit"],
  ] as const) {
    await site.open(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`This link cannot be opened.*${cause}`));
    await expect(page.getByRole("alert")).not.toContainText("--");
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".game")).toHaveCount(2);
});

test("with full storage the game goes on", async ({ page, site, context }) => {
  await page.goto(`${site.root}icon.svg`);
  const protocol = await context.newCDPSession(page);
  await protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 1000 });
  await site.open("#/advise/siete?hand=4");
  await expect(page.locator(".verdict")).toHaveText("Stand");
  await expect(page.locator(".notice").first()).toContainText("storage is full");
  await press(page, "Close", "cardbase", "Download every game for offline play");
  await expect(page.locator(".notice", { hasText: "has not kept" })).toBeVisible();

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
  await expect(page.locator(".message.ended")).toBeVisible();
  await expect(page.locator(".notice").first()).toContainText("storage is full");
});
