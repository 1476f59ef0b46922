// What holds on every screen.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { GTR, command, fixture, test } from "./person.js";
import { ROOT } from "./server.js";

async function build(person, text) {
  await person.go("Build");
  await person.open(text);
}

test("the fixtures give the command's results @once", async ({ person, page }) => {
  for (const name of readdirSync(join(ROOT, "fixtures")).filter(name => name.endsWith(".txt"))) {
    const { chains, score, links } = JSON.parse(command(["run", "--format", "json"], fixture(name)));
    await page.goto("about:blank");
    await person.visit(fixture(name));
    await expect(page.locator(".pv-link")).toHaveCount(links.length);
    await expect(page.locator(".pv-header h2")).toContainText(chains > 0 ? ` ${score} points` : "Nothing pops");
  }
});

test("two tabs, and a link, destroy no work @once", async ({ person, page }) => {
  await person.visit();
  await build(person, GTR);
  const other = await person.inNewTab();
  await other.visit();
  await other.go("Build");
  await other.sees("4-chain");
  await other.page.keyboard.press("O");
  await page.keyboard.press("m");
  await person.reload();
  await person.sees("to fire it, add green on column 6");
  await other.reload();
  await other.expectAddress().toContain("O.....\nGRBY");

  await page.goto(`${person.url}#RRRR`);
  await person.sees("1 link, 40 points");
  await person.go("Build");
  await person.sees("to fire it, add green on column 6");
});

test("work that is cleared is still there under Open @once", async ({ person }) => {
  await person.visit();
  await build(person, GTR);
  const other = await person.inNewTab();
  await other.visit();
  await other.go("Build");
  await other.page.keyboard.press("O");
  await other.more();
  await other.press("New field");
  await other.more();
  await other.press("Open");
  await expect(other.page.locator(".shelf .thumbnail")).toHaveCount(1);
  await other.page.locator(".shelf li button").first().tap();
  await other.expectAddress().toContain("O.....\nGRBY");
});

test("a puzzle that cannot be opened stays in the dialog @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Puzzles");
  await person.open("RRR...\ngoal: chain 1");
  await person.sees("has no pairs");
  await expect(page.locator("#open textarea")).toHaveValue(/goal: chain 1/);
});

test("all that the last release stored or linked is opened @once", async ({ person, page }) => {
  const stored = JSON.parse(readFileSync(join(ROOT, "tests", "data", "stored", "page.json"), "utf8"));
  await page.addInitScript(stored => {
    if (localStorage.length > 0) return;
    Object.assign(localStorage, stored.localStorage, { "puyo.work.damaged": "{" });
    Object.assign(sessionStorage, stored.sessionStorage);
  }, stored);
  await person.visit();
  const screens = { "Paste a field": "RRRG..\nGGRR..", Build: "RG....\nRGB...", Practise: "BB2U BB4U YB3U", Puzzles: "G.YY..\nBBBO..", Review: "YP1D PP1R" };
  for (const [screen, text] of Object.entries(screens)) {
    await person.go(screen);
    await person.expectAddress().toContain(text);
  }
  for (const link of Object.values(stored.links)) {
    await page.goto(person.url + link);
    await expect(page).toHaveURL(/#trace=/);
    await person.expectAddress().toBe(command(["convert", "--to", "full"], decodeURIComponent(link.slice(1))));
  }
});

test("the rules that were chosen give the command's result, and go with a link @once", async ({ person, page, context }) => {
  const text = "RRRR..\nmoves: R5 GG1U GG2U";
  const flags = ["--target-points", "10", "--wait-for-move", "--all-clear-bonus"];
  const { score, nuisance } = JSON.parse(command(["run", "--format", "json", ...flags], text));
  await person.visit(text);
  await expect(page.locator(".pv-header h2")).not.toContainText(`${score} points`);
  await person.press("Paste a field");
  await page.locator("#trace").getByText("For programmers").tap();
  await page.getByLabel("Points for one nuisance").first().fill("10");
  for (const rule of ["Wait for the first move", "All-clear bonus", "Clear hidden nuisance"]) await page.getByLabel(rule).first().check();
  await person.expectAddress().toMatch(/target-points.*clear-hidden-nuisance.*wait-for-move.*all-clear-bonus/);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.locator(".pv-header h2")).toContainText(`${score} points, ${nuisance} nuisance`);
});

test("without storage it says so and goes on @once", async ({ person, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await person.visit();
  await person.sees("storage is full");
  await person.press("Close this message");
  await build(person, GTR);
  await person.sees("4-chain");
});

test("bad input gets a message, and text stays text @once", async ({ person, page }) => {
  await page.goto(`${person.url}#practise=eNrT0wMB`);
  await person.sees("its end may have been cut off");
  await person.visit(`${"R".repeat(50)}\n`.repeat(41));
  await person.sees("at most 2000 cells");
  await person.visit(`${"R".repeat(50)}\n`.repeat(40));
  await person.sees("1 link");
  await person.visit("RRGG..\nRR<img src=x onerror=alert(1)>\nRRGGBB");
  await expect(page.locator("#trace .note")).not.toHaveCount(0);
  await expect(page.locator("img")).toHaveCount(0);
});

test("after a trap, the work is still there @once", async ({ person, page }) => {
  await person.visit();
  await build(person, GTR);
  await person.sees("4-chain");
  // The module's next answer is decoded in the middle of a call, and that is made to fail as a trap does.
  await page.evaluate(() => {
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = () => {
      TextDecoder.prototype.decode = decode;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "O" }));
  });
  await person.sees("Something went wrong");
  await page.keyboard.press("m");
  await person.sees("to fire it, add green on column 6");
});
