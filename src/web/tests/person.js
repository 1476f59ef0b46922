// A person at the page: on a phone they tap, and at a desktop they press keys.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export const ROOT = join(import.meta.dirname, "..", "..", "..");
export const PAGE = pathToFileURL(join(ROOT, "target", "web", "puyo.html")).href;
export const PUZZLE = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03";

export const fixture = name => readFileSync(join(ROOT, "fixtures", name), "utf8");

/** What the command prints. `cargo build` must have run. */
export function command(words, input = "") {
  const program = process.env.PUYO ?? join(ROOT, "target", "debug", "puyo");
  return execFileSync(program, words, { input, encoding: "utf8", stdio: "pipe" }).trim();
}

export class Person {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  async visit(text) {
    await this.page.goto(text === undefined ? PAGE : `${PAGE}#${encodeURIComponent(text)}`);
    await expect(this.page.locator("body.ready")).toBeAttached();
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("body.ready")).toBeAttached();
  }

  /** Taps the button with this name. At a desktop it presses `key` if there is one, and else Enter on the button. */
  async press(name, key) {
    const button = this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
    if (this.hasTouch) return button.tap();
    if (key) return this.page.keyboard.press(key);
    await button.press("Enter");
    await this.page.evaluate(() => document.querySelector("dialog[open]") || document.activeElement.blur());
  }

  /** `<` and `>` move the pair, `z` and `x` turn it, and `v` drops it. */
  async steer(steps) {
    const ways = { "<": ["Move left", "ArrowLeft"], ">": ["Move right", "ArrowRight"], z: ["Turn left", "z"], x: ["Turn right", "x"], v: ["Drop", "ArrowDown"] };
    for (const step of steps) await this.press(...ways[step]);
  }

  /** The middle of a cell of the game's field, with the margins of camera.js. */
  async cell(column, row) {
    const box = await this.page.locator("#field").boundingBox();
    const side = Math.floor(Math.min((box.width - 30) / 6, (box.height - 27) / 13));
    return [box.x + 25 + (box.width - 30) / 2 + (column - 3.5) * side, box.y + 5 + (box.height - 27) / 2 + (7 - row) * side];
  }

  async open(text, button = "Open") {
    await this.press(button);
    await this.page.locator("#open textarea").fill(text);
    await expect(this.page.getByRole("button", { name: "Open it" })).toBeEnabled();
    await this.press("Open it");
  }

  async type(line) {
    await this.page.locator("#prompt input").fill(line);
    await this.press("OK", "Enter");
  }

  async sees(text) {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }
}

/** Every test fails on a console error, an exception or a request. */
export const test = base.extend({
  person: async ({ page, context, hasTouch }, use) => {
    const faults = [];
    context.on("console", message => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", error => faults.push(String(error.error())));
    context.on("request", request => /^(blob|data):|puyo\.html/.test(request.url()) || faults.push(request.url()));
    await use(new Person(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
