// Each test has a host of its own, which serves the built page under a path, and can be made to fail.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";
import { preview } from "vite";
import type { Entry } from "../store/storage.ts";

export const PAGE = join(import.meta.dirname, "..");
export const PROJECT = join(PAGE, "../..");
const BASE = "/cards/for/two/";

export const built = (name: string) => readFileSync(join(PAGE, "dist", name));

export interface Site {
  root: string;
  open: (link: string) => Promise<void>;
  /** The name of each file that was asked for, unless the browser had it already. */
  asked: string[];
  /** Answers in the host's place for the files whose names start so. */
  faults: Map<string, (response: ServerResponse, name: string) => unknown>;
  close: () => Promise<void>;
}

/** Makes the page's deals and choices the same in every run. A reload does not deal the same again. */
function seedChance(): void {
  const fresh = crypto.getRandomValues.bind(crypto);
  const getRandomValues = (all: BigUint64Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) => {
    if (!(all instanceof BigUint64Array)) return fresh(all);
    const seed = BigInt(sessionStorage.getItem("seed") ?? 1000) + 1n;
    sessionStorage.setItem("seed", String(seed));
    return all.fill(seed);
  };
  Object.assign(crypto, { getRandomValues });
  let state = 1000;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const test = base.extend<{ site: Site }>({
  site: async ({ page, context }, use) => {
    await context.addInitScript(seedChance);
    const asked: string[] = [];
    const complaints: string[] = [];
    const faults: Site["faults"] = new Map();
    const server = await preview({
      configFile: false,
      root: PAGE,
      base: BASE,
      appType: "mpa",
      preview: { port: 0, host: "127.0.0.1" },
      plugins: [
        {
          name: "faults",
          configurePreviewServer: ({ middlewares }) => {
            middlewares.use(({ url = "" }, response, next) => {
              const name = url.replace(BASE, "") || "index.html";
              const fault = [...faults].find(([start]) => name.startsWith(start));
              response.on("finish", () => response.statusCode === 304 || asked.push(name));
              if (fault) fault[1](response, name);
              else next();
            });
          },
        },
      ],
    });
    const root = server.resolvedUrls?.local[0] ?? "";
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security") && complaints.push(message.text()));
    context.on("request", (request) => request.url().includes(new URL(root).origin) || complaints.push(request.url()));
    const open = async (link: string) => {
      await page.goto("about:blank");
      await page.goto(root + link);
      await settled(page);
    };
    await use({ root, open, asked, faults, close: () => server.close() });
    await server.close();
    expect(complaints).toEqual([]);
  },
});

export async function settled(page: Page): Promise<void> {
  await page.locator("main:not([aria-busy], :has(.pending)) h1").waitFor();
}

/** Taps buttons and links, one after another. */
export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    const [button, link] = [
      page.getByRole("button", { name, exact: true }),
      page.getByRole("link", { name, exact: true }),
    ];
    await button.or(link).first().click();
    await settled(page);
  }
}

export async function choose(page: Page, dialog: string, choices: Record<string, string>): Promise<void> {
  await press(page, dialog);
  for (const [label, choice] of Object.entries(choices)) {
    const field = page.getByRole("dialog").getByLabel(label).first();
    await ((await field.evaluate((it) => it.tagName)) === "SELECT"
      ? field.selectOption({ label: choice })
      : field.fill(choice));
  }
  await press(page, "Apply");
  await expect(page.getByRole("dialog")).toBeHidden();
  await settled(page);
}

export async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path(), "utf8");
}

/** The visitor's choices in a game against the program. */
export const moves = (page: Page) =>
  page.locator(
    "main:not([aria-busy]) .felt :is(.choosing:has([data-type] ~ [data-type]) [data-type], .move:not([aria-disabled]))",
  );
export const ending = (page: Page) => page.locator(".ended .message, .message.ended");

/** Makes the first legal move, so many times or to the end. It needs the page's clock, to skip the pauses. */
export async function playOn(page: Page, count = Infinity): Promise<void> {
  for (let made = 0; ; made++) {
    while ((await moves(page).or(ending(page)).count()) === 0) await page.clock.fastForward(1500);
    if (made === count || (await ending(page).isVisible())) return;
    await moves(page).first().press("Enter");
    await settled(page);
  }
}

/** All that is kept of one kind, by its name. */
export function kept<T>(page: Page, kind: string): Promise<Record<string, T>> {
  return page.evaluate((start) => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return Object.fromEntries(
      keys.map((key) => [key.slice(start.length), JSON.parse(localStorage.getItem(key) ?? "") as T]),
    );
  }, `cardbase.2.${kind}.`);
}

export const keptGames = async (page: Page) => Object.values(await kept<Entry>(page, "game"));

export const flagsOf = (page: Page) => new URLSearchParams(page.url().split("?")[1]);

/** What the native program prints. */
export function terminal(words: string[], input = ""): string {
  return execFileSync(join(PROJECT, "target/release/cardbase"), words, { input, encoding: "utf8" }).trimEnd();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
