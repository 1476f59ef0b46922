// The six things that a person does on the page, each from start to end and with a reload in the middle.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PUZZLE, ROOT, command, test } from "./person.js";

test("a pasted field is traced down to its calls", async ({ person, page }) => {
  await person.visit();
  await person.press("19-chain");
  await person.sees("19 links, 175080 points");

  if (person.hasTouch) await person.press("Paste a field");
  await page.locator("#trace textarea").fill(".g....\nrrXgbb\nrrggbb");
  await expect(page.locator("#trace mark")).toHaveText("X");
  await page.locator("#trace textarea").fill("RRRR..\n.G....");
  await person.press("Turn it over");
  await expect(page.locator("#trace .note")).toHaveCount(0);
  await page.locator("#trace [type=file]").setInputFiles(join(ROOT, "fixtures", "gtr-waiting.txt"));
  await person.press("Fire it");
  await person.sees("4 links");

  await page.locator("#detail").selectOption("cells");
  await person.sees("call stack");
  await person.reload();
  await person.sees("call stack");
  await person.press(/^Forward/, "ArrowRight");
  await expect(page.locator(".pv-running")).toContainText("search(");
});

test("a chain is painted, extended and played", async ({ person, page }) => {
  await person.visit();
  await person.press("Build");
  if (person.hasTouch) {
    for (const [color, cells] of [["Red", [[1, 1], [2, 1], [2, 2]]], ["Green", [[3, 1], [3, 2], [4, 1], [2, 3]]]]) {
      await person.press(color);
      for (const cell of cells) await page.touchscreen.tap(...(await person.cell(...cell)));
    }
  } else {
    for (const key of ["R", "ArrowRight", "R", "R", "G", "ArrowRight", "G", "G", "ArrowRight", "G"]) await page.keyboard.press(key);
  }
  await person.sees("2-chain, 420 points");
  await person.sees("to fire it,");
  await expect(page.locator("#order")).toBeVisible();

  await person.reload();
  await person.sees("2-chain, 420 points");
  await person.press("Extend", "e");
  await person.press("Accept", "a");
  await expect(page.locator("#words .strong")).toHaveText(/^[3-9]-chain/);
  await person.press("Play", "Enter");
  await expect(page.locator("#player .pv-words")).toContainText("link 3");
});

test("a deal is practised with forks and the coach", async ({ person, page }) => {
  await person.visit();
  await person.press("Practise");
  await person.press(/^deal \d+/i, "#");
  await person.type("34066");
  await person.steer("<<v>v");
  await person.press("Undo", "u");
  await person.steer("xv");
  await expect(page.locator("#order")).toBeHidden();

  await person.reload();
  await person.sees("deal 34066");
  await person.press("the line with 4U as move 2", "[");
  await person.press("Coach", "c");
  const { placements } = JSON.parse(command(["explain", "--format", "json", "--deal", "34066", "--moves", "1U 4U"], "......"));
  await person.sees(`1. ${placements[0].played.slice(2)}`);
});

test("puzzles are solved, hinted, generated and written", async ({ person, page }) => {
  await person.visit();
  await person.press("Puzzles");
  await person.sees("Goal: make a chain of exactly 3");
  await person.open(`${PUZZLE}\nhttps://ishikawapuyo.net/simu/pn.html?2a01jM1rw_41C1G1__w04`);
  await person.sees("puzzle 1 of 2");
  await person.steer("vv");
  await person.sees("Not solved: no puyo popped");
  await person.press("Again", "r");
  await person.steer(">zv");
  await person.reload();
  await person.steer("<<xv");
  await person.sees("Solved!");
  await person.press("Next", "n");
  for (const hint of ["can still be solved", "Put this pair on", "where the field shows it", "solved with help"]) {
    await person.press("Hint", "h");
    await person.sees(hint);
  }
  await page.locator("#level").selectOption("3");
  await person.sees("Goal: make a chain of exactly 5");

  await person.press("Write your own");
  await person.open("B.....\nRB....\nRR....");
  await person.press("Pairs…", "n");
  await person.type("BB RR");
  await person.press("Goal…", "t");
  await person.type("2 chain");
  await person.sees("3 solutions");
  await person.press("Make it unique", "f");
  await person.sees("exactly 1 solution");
});

test("a game is reviewed and played on from its mistake", async ({ person, page }) => {
  // The last pair fills the death cell, which any coach calls a mistake.
  const game = "......\nmoves: RG3U BY3U RG3U BY3U RG3U BY3U";
  const { moves, summary } = JSON.parse(command(["review", "--format", "json"], game));
  const [moment] = summary.moments;
  await person.visit();
  await person.press("Review");
  await person.open(game, "Paste a game");
  await person.reload();
  await person.sees(`Move ${moment}:`);
  await person.sees("Better:");
  await person.sees(moves[moment - 1].better.reason.words);
  await person.sees("Splits: 0 of 6 pairs");
  await expect(page.locator("#review circle")).toHaveCount(summary.loose + summary.mistakes);
  await person.press("Play on from here", "Enter");
  await person.sees(`move ${moment}: `);
});

test("work is shared as a link, a URL and files", async ({ person, page }) => {
  await person.visit(`${PUZZLE}\nmoves: RB4L GB1R`);
  await person.sees("Solved");
  await person.reload();
  await person.sees("Solved");
  await person.press("Share", "l");
  await person.press("Copy the ishikawa URL");
  await person.sees("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(PUZZLE);

  const link = page.locator("[data-site=page] input");
  const unsolved = await link.inputValue();
  await page.getByLabel("With the answer").check();
  expect(decodeURIComponent(await link.inputValue())).toContain("moves: RB4L GB1R");
  for (const [name, start] of [["Text", "......"], ["PNG", "\x89PNG"], ["GIF", "GIF89a"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), person.press(name)]);
    expect(readFileSync(await download.path(), "latin1").startsWith(start)).toBe(true);
  }
  await page.goto(unsolved);
  await person.press("Solve it");
  await person.sees("move 1: RB");
});
