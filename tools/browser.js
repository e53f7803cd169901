/** Finds a Chrome or Chromium for the browser tests. Run as a script, it installs one where there is none. */
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

// The shell is Chromium without its interface, and runs the tests in two thirds of the time.
const NAMES = ["chromium-headless-shell", "chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser() {
  const onPath = NAMES.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return [process.env.CHROME_PATH, ...onPath, ...PLACES, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

export const launchOptions = {
  executablePath: findBrowser(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

if (process.argv[1] === fileURLToPath(import.meta.url) && !findBrowser()) {
  const isDebianRoot =
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  execSync(
    isDebianRoot
      ? "apt-get update && apt-get install -y --no-install-recommends chromium chromium-headless-shell fonts-liberation"
      : "npx playwright install chromium",
    { stdio: "inherit" },
  );
}
