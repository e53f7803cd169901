import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.js";

/** Nothing here needs a GPU, and tabs that share a process compile each script once. */
const args = [...launchOptions.args, "--disable-gpu", "--disable-software-rasterizer", "--process-per-site"];

export default defineConfig({
  testDir: "test/browser",
  globalSetup: "./test/browser/support/prepare.js",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 5_000 },
  use: {
    launchOptions: { ...launchOptions, args },
    viewport: { width: 1366, height: 768 },
    actionTimeout: 5_000,
    reducedMotion: "reduce",
  },
});
