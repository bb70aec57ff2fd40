// The system's Chromium, if it is on the PATH. Otherwise Playwright takes its own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { env } from "node:process";

const candidates = (env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const launchOptions = { executablePath: candidates.find((path) => existsSync(path)) };
