// A beginner's way through a lesson, the ladder and a game with a target. tests/app has the rules of each.

import { expect } from "@playwright/test";
import { command, test } from "./person.js";

/** The solver's first placement of a puzzle with one pair, as steps for `steer`. */
function stepsToSolve(puzzle) {
  const [, column, side] = /(\d)([UDLR])/.exec(command(["solve"], puzzle));
  return { U: "", R: "x", D: "xx", L: "z" }[side] + (column < 3 ? "<" : ">").repeat(Math.abs(column - 3)) + "v";
}

test("a lesson goes from watching to placing, is kept, and travels as a link", async ({ person, page }) => {
  await person.visit();
  await person.go("Lessons");
  await person.press(/^Stairs/);
  await person.press("Watch a chain", " ");
  await person.sees("That was a 5-chain");
  await person.press("Next step", "Enter");
  await person.steer("v");
  await person.press("Try again", "Enter");
  await person.steer(">>>v");
  await person.sees("You fired a 4-chain");
  await person.press("Next step", "Enter");

  await person.reload();
  await person.press("Share", "l");
  const friend = await person.inNewTab();
  await friend.page.goto(await page.locator("[data-site=page] input").inputValue());
  await friend.sees("Stairs, step 3 of 5");
  await friend.go("Lessons");
  await expect(friend.page.getByRole("img", { name: "2 of 5 steps are done" })).toBeVisible();
});

test("a rated puzzle and a game with a target go into the record @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Puzzles");
  await person.expectAddress().toContain("goal:");
  await person.steer(stepsToSolve(page.url()));
  await person.sees("Rating: 120 (+20)");

  await person.go("Practise");
  await person.press(/^deal \d+/i);
  await person.press("3-chain in 20 pairs");
  await person.sees("Fire a 3-chain within 20 pairs");
  await person.deal("23435");
  await person.steer("vvvvvv");
  await expect(page.locator("#card")).toContainText("Splits: 0 of 6 pairs");
  await person.press(/^Retry move/);
  await person.sees("Find a better place");

  await person.go("Record");
  await person.reload();
  await expect(page.locator("#record dd").first()).toHaveText("120");
  await expect(page.locator(".bars li")).toHaveCount(1);
});

test("the day's puzzle is the one that the same seed gives everywhere @once", async ({ person, page }) => {
  // Day 20,000 is a Friday.
  await page.clock.setFixedTime(20_000.5 * 24 * 60 * 60 * 1000);
  await person.visit();
  await person.go("The day’s puzzle");
  const made = command(["generate", "--difficulty", "5", "--seed", String(2 ** 40 + 20_000)]);
  await person.expectAddress().toBe(command(["convert", "--to", "full"], made));
});
