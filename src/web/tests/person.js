// A person at the page: on a phone they tap, and at a desktop they press keys.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT, host } from "./server.js";

export const PUZZLE = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";
export const GTR = "GRBY..\nGGRBY.\nRRBBYY";

export const fixture = name => readFileSync(join(ROOT, "fixtures", name), "utf8");

/** What the command prints. `cargo build` must have run. */
export function command(words, input = "") {
  const program = process.env.PUYO ?? join(ROOT, "target", "debug", "puyo");
  return execFileSync(program, ["--lang", "en", ...words], { input, encoding: "utf8", stdio: "pipe" }).trim();
}

export class Person {
  constructor(page, hasTouch, url) {
    Object.assign(this, { page, hasTouch, url });
  }

  /** The same person in another tab. */
  async inNewTab() {
    return new Person(await this.page.context().newPage(), this.hasTouch, this.url);
  }

  async visit(text) {
    await this.page.goto(text === undefined ? this.url : `${this.url}#${encodeURIComponent(text)}`);
    await this.waitUntilReady();
  }

  async reload() {
    await this.waitForHistory();
    await this.page.reload();
    await this.waitUntilReady();
  }

  async waitUntilReady() {
    await expect(this.page.locator("body.ready")).toBeAttached();
  }

  /** Closing a dialog goes back in the history, which takes a moment. */
  async waitForHistory() {
    await this.page.waitForFunction(() => !history.state?.hasDialog || document.querySelector("dialog[open]"));
  }

  /** Goes to a screen by way of the first one. */
  async go(name) {
    await this.press("Home");
    await this.press(new RegExp(`^${name}`));
  }

  /** Taps the button with this name. At a desktop it presses `key` if there is one, and else Enter on the button. */
  async press(name, key) {
    const button = this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
    if (this.hasTouch) return button.tap();
    if (key) return this.page.keyboard.press(key);
    await button.press("Enter");
    await this.page.evaluate(() => document.querySelector("dialog[open]") || document.querySelector("button:focus")?.blur());
  }

  /** On a phone, what is needed less often is under More. */
  async more() {
    if (this.hasTouch) await this.press("More");
  }

  /** `<` and `>` move the pair, `z` and `x` turn it, and `v` drops it. */
  async steer(steps) {
    const ways = { "<": ["Move left", "ArrowLeft"], ">": ["Move right", "ArrowRight"], z: ["Turn left", "z"], x: ["Turn right", "x"], v: ["Drop", "ArrowDown"] };
    for (const step of steps) await this.press(...ways[step]);
  }

  /** The middle of a cell near the floor of a field that fills the canvas's width, with the margins of camera.js. */
  async cell(column, row) {
    const box = await this.page.locator("#field").boundingBox();
    const side = (box.width - 30) / 6;
    return [box.x + 25 + (column - 0.5) * side, box.y + box.height - 22 - (row - 0.4) * side];
  }

  /** Draws a finger through these points. */
  async swipe(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  async open(text, button) {
    if (!button) await this.more();
    await this.press(button ?? "Open");
    await this.page.locator("#open textarea").fill(text);
    await expect(this.page.getByRole("button", { name: "Open it" })).toBeEnabled();
    await this.press("Open it");
  }

  async deal(number) {
    await this.press(/^deal \d+/i, "#");
    if (this.hasTouch) await this.press(/^Choose a deal/);
    await this.type(number);
  }

  async type(line) {
    await this.page.locator("#prompt input").fill(line);
    await this.press("OK", "Enter");
  }

  /** The path of the file that this button gives. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download.path();
  }

  /** What the command reads in the address, once that has caught up. */
  expectAddress() {
    return expect.poll(() => (this.page.url().includes("#") ? command(["convert", "--to", "full"], this.page.url()) : ""));
  }

  async sees(text) {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }
}

/** Every test fails on a console error, an exception or a request to another site. */
export const test = base.extend({
  // Playwright wants a pattern here, even an empty one.
  // oxlint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },
  person: async ({ page, context, hasTouch, site }, use) => {
    const faults = [];
    context.on("console", message => message.type() === "error" && !message.text().startsWith("Failed to load") && faults.push(message.text()));
    context.on("weberror", error => faults.push(String(error.error())));
    context.on("request", request => /^(blob|data|file):/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()));
    await use(new Person(page, hasTouch, site.url));
    expect(faults).toEqual([]);
  },
});
