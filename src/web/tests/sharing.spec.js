// Every link and file that the page gives is put through the command, and must be what was shown.

import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { GTR, PUZZLE, Person, command, test } from "./person.js";
import { ROOT } from "./server.js";

const SET = readFileSync(join(ROOT, "tests", "data", "stored", "set.txt"), "utf8");

const address = (page, site) => page.locator(`[data-site=${site}] input`).inputValue();
const resultOf = text => JSON.parse(command(["run", "--format", "json"], text));

function pictureOf(text, ending, ...flags) {
  const path = join(mkdtempSync(join(tmpdir(), "puyo-")), `picture.${ending}`);
  command(["trace", "-o", path, ...flags], text);
  return readFileSync(path);
}

/** A PNG's header has its size, and a GIF's too. */
const headerOf = picture => [...picture.subarray(0, picture[0] === 0x89 ? 24 : 10)];

test("a game's link, URLs, text and pictures hold the moves that were played", async ({ person, page }) => {
  await person.visit();
  await person.go("Practise");
  await person.deal("23435");
  await person.steer("v<v>v");
  await person.press("Undo", "u");
  await person.steer("<<v>>v");
  await person.press("Share", "l");
  const played = command(["convert", "--to", "full", "--deal", "23435", "--moves", "3U 2U 1U 5U"], "......");
  const text = readFileSync(await person.download("Text"), "utf8");
  const link = await address(page, "page");
  for (const given of [text, link, await address(page, "puyop"), await address(page, "ishikawa")]) {
    expect(resultOf(given).final).toEqual(resultOf(played).final);
  }
  expect(link.length).toBeLessThan(250);
  expect(text).not.toContain("puyo lines");
  await page.getByLabel("With the other lines").check();
  expect(readFileSync(await person.download("Text"), "utf8")).toContain("puyo lines");

  // One more move would make a larger sheet.
  for (const [button, ending] of [["Steps", "png"], ["GIF", "gif"]]) {
    await person.press(button);
    await expect(page.locator(`#share img[src^="data:image/${ending}"]`)).toBeVisible();
    expect(headerOf(readFileSync(await person.download("Save the picture")))).toEqual(headerOf(pictureOf(played, ending)));
  }

  const friend = await person.inNewTab();
  await friend.page.goto(link);
  await friend.sees("deal 23435");
  await friend.sees("Coach");
});

test("a fired chain is shared as fired, and a puzzle's answer only on request @once", async ({ person, page }) => {
  await person.visit(GTR);
  await person.press("Fire it");
  await person.press("Share");
  const link = await address(page, "page");
  expect(resultOf(link).chains).toBe(4);

  await person.press("Diagram");
  await page.getByLabel("Caption").fill("<GTR> 折り返し");
  for (const [label, choice] of [["Theme", "light"], ["Size", "3"], ["Format", "svg"]]) await page.getByLabel(label).selectOption(choice);
  await expect(page.locator('#share img[src^="data:image/svg"]')).toBeVisible();
  const flags = ["--diagram", "--caption", "<GTR> 折り返し", "--theme", "light", "--scale", "3"];
  expect(readFileSync(await person.download("Save the picture"), "utf8")).toBe(String(pictureOf(link, "svg", ...flags)));

  await person.visit(`${PUZZLE}\nmoves: RB4L GB1R`);
  await person.press("Solve it");
  await person.steer(">zv<<xv");
  await person.press("Share");
  await person.press("Copy: ishikawapuyo.net");
  await person.sees("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(PUZZLE);
  await expect(page.locator("[data-site=puyop]")).toContainText("There is no URL for puyop.com: ");
  expect(resultOf(await address(page, "page")).chains).toBe(0);
  await page.getByLabel("With the answer").check();
  expect(resultOf(await address(page, "page")).chains).toBe(3);
});

test("one link holds a titled set of puzzles, and can be pasted into the page @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Puzzles");
  await person.open(SET);
  await person.press("Share");
  await page.getByLabel("Title of the set").fill("<b>階段</b>");
  const link = await address(page, "page");
  for (const [index, puzzle] of SET.trim().split("\n").entries()) {
    expect(command(["convert", "--to", "ishikawa", "--pick", String(index + 1)], link)).toBe(puzzle);
  }
  const friend = await person.inNewTab();
  await friend.visit();
  await friend.page.evaluate(link => navigator.clipboard.writeText(link), link);
  await friend.page.keyboard.press("ControlOrMeta+v");
  await friend.sees("<b>階段</b>: puzzle 1 of 3");
});

test("the one file works from a disk, and gives no link to that disk @once", async ({ person: { page } }) => {
  const person = new Person(page, true, pathToFileURL(join(ROOT, "target", "web", "puyo.html")).href);
  await person.visit("RRRR..");
  await person.sees("1 link, 40 points");
  await person.press("Share");
  await person.sees("would not open for anyone else");
  await expect(page.locator("#share input")).toHaveCount(2);
  expect(resultOf(await address(page, "puyop")).score).toBe(40);
});

test("a backup takes work and progress to another browser @once", async ({ person, page, browser }) => {
  await person.visit(PUZZLE);
  await person.press("Solve it");
  await person.steer(">zv<<xv");
  await person.go("Build");
  await person.open(GTR);
  await person.press("Settings");
  const file = await person.download("Save a backup");

  const other = new Person(await browser.newPage({ viewport: page.viewportSize(), hasTouch: true }), true, person.url);
  await other.visit();
  await other.press("Settings");
  await other.page.getByLabel("Load a backup").setInputFiles(file);
  await other.sees("3 pieces of work were added");
  await other.press("Close this message");
  await other.go("Build");
  await other.sees("4-chain");
  await other.go("Puzzles");
  await other.sees("solved alone");
  await other.page.context().close();
});
