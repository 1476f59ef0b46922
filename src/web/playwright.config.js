// Every test runs twice: by touch at a phone's size, and by keyboard at a desktop's.
// Those marked @once run only on the phone. PUYO_CHROMIUM may name the browser. Otherwise it is `chromium` on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map(folder => join(folder, "chromium"));
const executablePath = process.env.PUYO_CHROMIUM ?? onPath.find(existsSync);

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web/test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  // Deals and puzzles are random, and browsers have races of their own. A test that needs its second try is listed as flaky.
  retries: 1,
  use: { launchOptions: { executablePath }, permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block", actionTimeout: 20_000 },
  projects: [
    { name: "phone", use: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true } },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grepInvert: /@once/ },
  ],
});
