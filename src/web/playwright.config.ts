import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en", actionTimeout: 30_000 },
  projects: [
    { name: "phone", use: { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true } },
    { name: "desktop", grep: /@wide/, use: { viewport: { width: 1280, height: 800 }, colorScheme: "dark" } },
    { name: "others", testMatch: "webdriver.ts" },
  ],
});
