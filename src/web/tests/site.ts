// Each test has a host of its own, which serves the built page under a path, and can be made to fail.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";
import { preview } from "vite";

export const PAGE = join(import.meta.dirname, "..");
export const PROJECT = join(PAGE, "../..");
const BASE = "/cards/for/two/";

export const built = (name: string) => readFileSync(join(PAGE, "dist", name));

interface Site {
  root: string;
  open: (link: string) => Promise<void>;
  /** The name of each file that was asked for. */
  asked: string[];
  /** Answers in the host's place for the files whose names start so. */
  faults: Map<string, (response: ServerResponse, name: string) => unknown>;
  close: () => Promise<void>;
}

export const test = base.extend<{ site: Site }>({
  site: async ({ page, context }, use) => {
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
              asked.push(name);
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
  await page.locator("main:not([aria-busy]) h1").waitFor();
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export const flagsOf = (page: Page) => new URLSearchParams(page.url().split("?")[1]);

/** What the native program prints. */
export function terminal(words: string[], input = ""): string {
  const command = ["run", "--quiet", "--release", "--", ...words];
  return execFileSync("cargo", command, { cwd: PROJECT, input, encoding: "utf8" }).trimEnd();
}

export async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
