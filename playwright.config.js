import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.js";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 5_000 },
  use: { launchOptions, viewport: { width: 1366, height: 768 }, actionTimeout: 5_000, reducedMotion: "reduce" },
});
