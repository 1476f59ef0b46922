// Every screen fits, can be read, and speaks the person's language.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { GTR, test } from "./person.js";

test("the field and its controls are in view together at every size @once", async ({ person, page }) => {
  await person.visit();
  for (const screen of ["Build", "Practise", "Puzzles"]) {
    await person.go(screen);
    for (const [width, height] of [[320, 568], [568, 320], [390, 664], [768, 1024], [1440, 900]]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator("#desk > .extras")).toHaveCount(width > 1000 ? 1 : 0);
      const boxes = await page.locator("#field, .pad button, .rail button, .bar > *").evaluateAll(all => all.map(each => each.getBoundingClientRect().toJSON()));
      for (const box of boxes) {
        expect([box.left, box.top, width - box.right, height - box.bottom].filter(room => room < 0)).toEqual([]);
        expect(box.height).toBeGreaterThanOrEqual(43.9);
      }
      if (width < 400) expect((await page.locator("#field").boundingBox()).width).toBeGreaterThan(0.72 * width);
    }
  }
  const left = page.getByRole("button", { name: "Move left" });
  await page.setViewportSize({ width: 320, height: 568 });
  await person.press("Settings");
  await page.getByLabel("Buttons for the left hand").check();
  await person.reload();
  expect((await left.boundingBox()).x).toBeGreaterThan(160);
});

test("every screen and dialog passes the accessibility check", async ({ person, page }) => {
  // The phone is checked in the light theme, and the desktop in the dark one.
  await page.emulateMedia({ colorScheme: person.hasTouch ? "light" : "dark", reducedMotion: "reduce" });
  async function check(selector) {
    await expect(page.locator(selector).first()).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [selector, id, nodes.map(node => node.html)])).toEqual([]);
  }
  await person.visit();
  await expect(page.locator("html")).toHaveAttribute("data-theme", person.hasTouch ? "light" : "dark");
  await check("#home");
  await person.go("Record");
  await check("#record");
  await person.go("Lessons");
  await check("#course");
  await person.press(/^GTR/);
  await person.press("Watch a chain");
  await check("#card");
  await person.visit(GTR);
  await check(".pv-live");
  await person.press("Build on it");
  await check("#words .strong");
  await person.go("Puzzles");
  await check(".task");
  await person.go("Practise");
  await person.press("Coach", "c");
  await check("#words button .move");
  await person.steer("vv");
  await person.more();
  await check(".moves");
  await person.press("Review this game");
  await check(".boards");
  for (const name of ["Share", "Settings"]) {
    await person.press(name);
    await check("dialog");
    await person.press("Close");
  }
});

test.describe(() => {
  test.use({ locale: "ja-JP" });
  test("the language is the browser's until another is chosen, and the work stays @once", async ({ person, page }) => {
    await person.visit(GTR);
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await person.press("続きを組む");
    await person.sees("4連鎖");
    await person.press("設定");
    await page.getByLabel("言語").selectOption("ko");
    await person.press("닫기");
    await person.sees("4연쇄");
    await person.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await person.sees("4연쇄");
  });
});

test("a move makes a sound, unless that is turned off @once", async ({ person, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  await person.visit();
  await person.go("Practise");
  await person.steer("v");
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(0);
  await person.press("Settings");
  await page.getByLabel("Sound").uncheck();
  await person.reload();
  await person.steer("<v");
  expect(await page.evaluate(() => window.tones)).toBe(0);
});
