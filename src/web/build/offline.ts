// Tells the service worker which files make up this version of the page.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { digest, integrity } from "./engine.ts";

export function offline(): Plugin {
  return {
    name: "offline",
    writeBundle({ dir = "dist" }) {
      const all = readdirSync(dir, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
      const names = all.filter((name) => name.includes(".") && !name.endsWith(".data") && name !== "sw.js").sort();
      const files = Object.fromEntries(names.map((name) => [name, integrity(readFileSync(join(dir, name)))]));
      const version = digest(JSON.stringify(files));
      const worker = join(dir, "sw.js");
      writeFileSync(worker, `const SHELL = ${JSON.stringify({ version, files })};\n${readFileSync(worker, "utf8")}`);
    },
  };
}
