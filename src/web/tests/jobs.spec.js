// The things that a person does on the page, each from start to end and with a reload in the middle.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { PUZZLE, command, test } from "./person.js";
import { ROOT } from "./server.js";

test("a chain is watched, and a pasted field is traced down to its calls", async ({ person, page }) => {
  await person.visit();
  await person.press("Watch a chain");
  await expect(page.locator(".pv-words")).toContainText("link 2");
  await person.press("See a 19-chain");
  await person.sees("19 links, 175080 points");

  await person.go("Paste a field");
  await expect(page.locator("#trace textarea")).toBeFocused();
  await page.locator("#trace textarea").fill(".g....\nrrXgbb\nrrggbb");
  await expect(page.locator("#trace mark")).toHaveText("X");
  await page.locator("#trace textarea").fill("RRRR..\n.G....");
  await person.press("Turn it over");
  await expect(page.locator("#trace .note")).toHaveCount(0);
  await page.getByText("For programmers").click();
  await page.getByLabel("Detail").selectOption("cells");
  await page.locator("#trace [type=file]").setInputFiles(join(ROOT, "fixtures", "gtr-waiting.txt"));
  await person.press("Fire it");
  await person.sees("4 links");

  await person.reload();
  await person.sees("call stack");
  await person.press(/^Forward/, "ArrowRight");
  await expect(page.locator(".pv-running")).toContainText("search(");
});

test("a chain is painted, extended and played", async ({ person, page }) => {
  await person.visit();
  await person.go("Build");
  await expect(page.getByRole("button", { name: "Extend" })).toBeDisabled();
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

  await person.reload();
  await person.sees("2-chain, 420 points");
  await person.press("Extend", "e");
  for (const length of [/^[3-9]-chain/, /^[4-9]-chain/]) {
    await expect(page.locator("#words .chosen")).toBeVisible();
    await person.press("Accept", "a");
    await expect(page.locator("#words .strong")).toHaveText(length);
  }
  await person.press("Play", "Enter");
  await expect(page.locator("#player .pv-words")).toContainText("link 3");
});

test("a deal is practised with forks and the coach", async ({ person, page }) => {
  await person.visit();
  await person.go("Practise");
  await person.deal("＃３４０６６");
  await person.steer("<<v>v");
  await person.press("Undo", "u");
  await person.steer("xv");

  await person.reload();
  await person.sees("deal 34066");
  await person.more();
  await person.press(/^or .* on column 4/, "[");
  if (person.hasTouch) await person.press("Close");
  await person.press("Coach", "c");
  await expect(page.locator("#words .move").first()).toBeVisible();
  await expect(page.locator("#desk")).not.toContainText(/\d[UDLR]\b/);

  await person.press("Settings");
  await page.getByLabel("Show codes").check();
  await person.press("Close");
  const { placements } = JSON.parse(command(["explain", "--format", "json", "--deal", "34066", "--moves", "1U 4U"], "......"));
  await expect(page.locator("#words button .move")).toHaveText(placements[0].played.slice(2));
});

test("a finger moves, turns and drops the pair, and a tap never drops it @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Practise");
  await person.deal("34066");
  const tap = async column => page.touchscreen.tap(...(await person.cell(column, 3)));
  const swipe = async (...cells) => person.swipe(...(await Promise.all(cells.map(cell => person.cell(...cell)))));
  for (const column of [3, 3]) await tap(column);
  await swipe([5, 5], [5.2, 4], [5.7, 2]);
  await swipe([4, 4], [3, 4], [2, 4], [2, 3], [2, 1]);
  for (const column of [3, 6]) await tap(column);
  await swipe([2, 2], [2, 4]);
  await swipe([1, 4], [1, 2]);
  await person.expectAddress().toMatch(/moves: \w\w3D \w\w1U \w\w5R\n/);
});

test("a set of puzzles is solved and hinted, and one is written", async ({ person, page }) => {
  await person.visit();
  await person.go("Puzzles");
  await person.sees("Goal: ");
  await person.open(`${PUZZLE}\nhttps://ishikawapuyo.net/simu/pn.html?2a01jM1rw_41C1G1__w04`);
  await person.sees("puzzle 1 of 2");
  await person.steer("vv");
  await person.sees("no puyo popped");
  await person.press("Try again", "Enter");
  await person.steer(">zv");
  await person.reload();
  await person.steer("<<xv");
  await person.sees("Solved!");
  await expect(page.locator(".tray svg")).toHaveCount(4);
  await person.press("Next puzzle", "Enter");
  for (const hint of [/^Pop .* first/, "Put this pair on", "where the field shows it", "solved with help"]) {
    await person.press("Hint", "h");
    await person.sees(hint);
  }

  await person.press(/^puzzle 2/i);
  await person.press("Write a puzzle");
  if (person.hasTouch) await person.press("Close");
  await person.open("B.....\nRB....\nRR....");
  for (const [button, key, line] of [["Pairs…", "n", "BB RR"], ["Goal…", "t", "2 chain"]]) {
    await person.more();
    await person.press(button, key);
    await person.type(line);
  }
  await person.sees("3 solutions");
  await person.more();
  await person.press("Make it unique", "f");
  await person.sees("exactly 1 solution");
});

test("a lost game ends in a card, and is reviewed and played on from its mistake", async ({ person, page }) => {
  // The last pair fills the death cell, which any coach calls a mistake.
  const game = "......\nmoves: RG3U BY3U RG3U BY3U RG3U BY3U\npairs: RG BY RG";
  const { moves, summary } = JSON.parse(command(["review", "--format", "json"], game));
  const [moment] = summary.moments;
  await person.visit();
  await person.go("Practise");
  await person.open(game);
  await expect(page.locator("#card")).toContainText(/Game over/);
  await person.press("Review this game");
  await person.reload();
  await person.sees(`Move ${moment}`);
  await expect(page.getByText(moves[moment - 1].better.reason.words)).toBeInViewport();
  await person.sees("Splits: 0 of 6 pairs");
  await expect(page.locator("#review circle")).toHaveCount(summary.loose + summary.mistakes);
  await person.press("Play on from here", "Enter");
  await person.more();
  await expect(page.locator(".moves button.ahead")).toHaveCount(7 - moment);
});
