// A few moves of both real games in Firefox and WebKit, which Debian's builds allow only through WebDriver.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { preview } from "vite";
import { PAGE } from "./site.ts";

const BROWSERS = {
  Firefox: {
    port: 4455,
    driver: "geckodriver",
    options: { "moz:firefoxOptions": { binary: "/usr/lib/firefox-esr/firefox-esr", args: ["-headless"] } },
  },
  WebKit: {
    port: 4456,
    driver: "WebKitWebDriver",
    options: { "webkitgtk:browserOptions": { args: ["--automation"] } },
  },
};

for (const [name, { port, driver, options }] of Object.entries(BROWSERS)) {
  test(`${name} plays both real games, and reloads`, async () => {
    const server = await preview({ configFile: false, root: PAGE, preview: { port: 0, host: "127.0.0.1" } });
    const running = spawn("xvfb-run", ["--auto-servernum", driver, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    let session = "";
    const send = async <T>(path: string, body: object): Promise<T> => {
      const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = (await response.json()) as { value: T };
      expect(response.ok, JSON.stringify(value)).toBe(true);
      return value;
    };
    const find = async (selector: string) =>
      `/element/${Object.values(await send<object>("/element", { using: "css selector", value: selector })).join()}`;
    const click = (selector: string) =>
      expect(async () => send(`${await find(selector)}/click`, {})).toPass({ timeout: 60_000 });
    const expectText = (selector: string, text: string | RegExp) =>
      expect
        .poll(
          () =>
            send("/execute/sync", {
              script: `return document.querySelector("${selector}")?.textContent ?? ""`,
              args: [],
            }),
          { timeout: 60_000 },
        )
        .toMatch(text);
    const open = (link: string) => send("/url", { url: `${server.resolvedUrls?.local[0] ?? ""}#/${link}` });
    try {
      await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
      session = `/${(await send<{ sessionId: string }>("", { capabilities: { alwaysMatch: options } })).sessionId}`;
      await open("play/german?seed=7&level=easy");
      await click('[data-type="2H"]');
      await expectText(".scoreboard", "Trick 2");
      await expectText(".message", "Tap");
      await click(".choosing [data-type]");
      await expectText(".scoreboard", /Trick [3-9]/);
      await send("/refresh", {});
      await expectText(".scoreboard", /Trick [3-9]/);
      await open("play/siete?seed=5");
      await click('main:not([aria-busy]) [data-key^="stand"]');
      await expectText(".ended", "You won");
      await send("/refresh", {});
      await expectText(".ended", "You won");
      await open("games");
      await expectText("main", "Easy · Moves");
    } finally {
      await fetch(`http://127.0.0.1:${port}/session${session}`, { method: "DELETE" }).catch(() => undefined);
      if (running.pid) process.kill(-running.pid);
      await server.close();
    }
  });
}
