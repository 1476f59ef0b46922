// A walk through every screen in Firefox and in WebKit. Playwright drives only its own builds of them, so
// walk.html drives the page from inside, and posts what it saw.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./person.js";

/** Debian keeps WebKit's small browser off the PATH. */
function miniBrowser() {
  const folder = readdirSync("/usr/lib").find(name => name.endsWith(`${process.arch === "x64" ? "x86_64" : "aarch64"}-linux-gnu`));
  return process.env.PUYO_WEBKIT ?? join("/usr/lib", folder, "webkit2gtk-4.1", "MiniBrowser");
}

const BROWSERS = {
  Firefox: home => [process.env.PUYO_FIREFOX ?? "firefox-esr", "--headless", "--no-remote", "--profile", home],
  WebKit: () => ["xvfb-run", "--auto-servernum", miniBrowser()],
};

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`every screen works in ${name} @once`, async ({ site }) => {
    site.files["walk.html"] = readFileSync(join(import.meta.dirname, "walk.html"));
    const home = mkdtempSync(join(tmpdir(), "puyo-"));
    const [program, ...words] = command(home);
    const env = { ...process.env, HOME: home, LANG: "C.UTF-8" };
    const browser = spawn(program, [...words, `${site.url}walk.html`], { env, detached: true, stdio: "ignore" });
    try {
      const ended = once(browser, "exit").then(() => [`${name} ended before the walk did`]);
      const [report] = await Promise.race([once(site.server, "report"), ended]);
      expect(report).toEqual({ faults: [], seen: ["home", "trace", "build", "practise", "share", "review", "puzzles", "lesson", "record"] });
    } finally {
      if (browser.exitCode === null && browser.pid) process.kill(-browser.pid, "SIGKILL");
    }
  });
}
