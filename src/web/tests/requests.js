// For the benchmark: at each line of input, does the request that the arguments give in Chromium,
// with the file named last as its input, and prints the reply.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "./browser.js";

const server = await preview({ configFile: false, root: join(import.meta.dirname, ".."), preview: { port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(server.resolvedUrls?.local[0] ?? "");
const request = JSON.stringify([argv.slice(2, -1), readFileSync(argv.at(-1) ?? "", "utf8")]);
const lines = createInterface(stdin)[Symbol.asyncIterator]();
while (!(await lines.next()).done) {
  stdout.write(`${await page.evaluate(`import("./cardbase.js").then((it) => it.request(...${request}))`)}\n`);
}
await browser.close();
await server.close();
