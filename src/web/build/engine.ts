// Builds the library as WebAssembly, and packs it and the tables.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import type { Plugin } from "vite";
import { GAMES, checksum } from "../engine/messages.ts";

const PROJECT = join(import.meta.dirname, "../../..");
const TARGET = "wasm32-unknown-unknown";

/** Inlining only what asks for it, and unrolling less, saves a tenth of the download and costs no speed. */
const RUSTFLAGS = "-Ctarget-feature=+simd128 -Cllvm-args=-inline-threshold=0 -Cllvm-args=-unroll-runtime=false";

function run(program: string, words: string): string {
  const env = { ...process.env, RUSTFLAGS };
  const stdio: ["ignore", "pipe", "inherit"] = ["ignore", "pipe", "inherit"];
  return execFileSync(program, words.split(" "), { cwd: PROJECT, env, stdio, encoding: "utf8" }).trim();
}

function compile(): string {
  if (!existsSync(run("rustc", `--print target-libdir --target ${TARGET}`))) run("rustup", `target add ${TARGET}`);
  const library = "--lib --crate-type cdylib --no-default-features --features c";
  run("cargo", `rustc ${library} --profile web --target ${TARGET} --target-dir target/page`);
  return join(PROJECT, "target/page", TARGET, "web/cardbase.wasm");
}

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

export const integrity = (content: Uint8Array) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Some hosts unpack gzip on the way, whatever its name. None knows raw deflate. */
function pack(part: string, path: string) {
  // Short blocks suit code, whose parts differ.
  const source = deflateRawSync(readFileSync(path), { level: 9, memLevel: part === "engine" ? 5 : 8 });
  return { part, name: `${part}-${digest(source)}.data`, source };
}

export function engine(): Plugin {
  const tables = GAMES.map((game) => pack(game, join(PROJECT, `tables/${game}.bin`)));
  const packed = [pack("engine", compile()), ...tables];
  const files = packed.map(
    ({ part, name, source }) =>
      [part, { name, bytes: source.length, checksum: checksum(source), integrity: integrity(source) }] as const,
  );
  return {
    name: "engine",
    config: () => ({ define: { FILES: JSON.stringify(Object.fromEntries(files)) } }),
    buildStart() {
      for (const { name, source } of packed) this.emitFile({ type: "asset", fileName: `assets/${name}`, source });
    },
  };
}
