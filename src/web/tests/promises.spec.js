// What holds on every screen.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PAGE, Person, ROOT, command, fixture, test } from "./person.js";

const GTR = "GRBY..\nGGRBY.\nRRBBYY";

async function build(person, text) {
  await person.press("Build");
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

test("the field and its controls are in view together at every size @once", async ({ person, page }) => {
  await person.visit();
  for (const [width, height] of [[320, 568], [568, 320], [390, 664], [768, 1024], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    for (const screen of ["Build", "Practise", "Puzzles"]) {
      await person.press(screen);
      for (const control of await page.locator("#field, .pad button:visible, #desk .bar > :visible").all()) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
      for (const button of await page.locator(".steering button:visible").all()) {
        const box = await button.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
    }
  }
  const drop = page.getByRole("button", { name: "Drop" });
  const before = await drop.boundingBox();
  await person.press("Help");
  await page.getByLabel("Buttons for the left hand").check();
  await person.reload();
  expect((await drop.boundingBox()).x).toBeLessThan(before.x / 2);
});

test("two tabs, and a link, destroy no work @once", async ({ person, page, context }) => {
  await person.visit();
  await build(person, GTR);
  const other = new Person(await context.newPage(), true);
  await other.visit();
  await other.press("Build");
  await other.sees("4-chain");
  await other.page.keyboard.press("O");
  await page.keyboard.press("m");
  await person.reload();
  await person.sees("to fire it, add green on column 6");
  await other.reload();
  await expect(other.page).toHaveURL(/O\.\.\.\.\.%0AGRBY/);

  await page.goto(`${PAGE}#RRRR`);
  await person.sees("1 link, 40 points");
  await person.press("Build");
  await person.sees("to fire it, add green on column 6");
});

test("work that is cleared is still there under Open @once", async ({ person, context }) => {
  await person.visit();
  await build(person, GTR);
  const other = new Person(await context.newPage(), true);
  await other.visit();
  await other.press("Build");
  await other.page.keyboard.press("O");
  await other.page.getByText("More tools").tap();
  await other.press("Clear");
  await other.press("Open");
  await expect(other.page.locator(".shelf .thumbnail")).toHaveCount(1);
  await other.page.locator(".shelf li button").first().tap();
  await expect(other.page).toHaveURL(/O\.\.\.\.\.%0AGRBY/);
});

test("a puzzle that cannot be opened stays in the dialog @once", async ({ person, page }) => {
  await person.visit();
  await person.press("Puzzles");
  await person.open("RRR...\ngoal: chain 1");
  await person.sees("has no pairs");
  await expect(page.locator("#open textarea")).toHaveValue(/goal: chain 1/);
});

test("what version 1 stored is opened @once", async ({ person, page }) => {
  const text = 'GG.RR.\n// puyo rules: {"pop":3}\n';
  const entry = { version: 1, id: "a", page: "build", title: "", time: 1, work: { source: { text } } };
  await page.addInitScript(entry => localStorage.setItem("puyo.work.a", JSON.stringify(entry)), entry);
  await page.addInitScript(() => localStorage.setItem("puyo.work.damaged", "{"));
  await person.visit();
  await person.press("Build");
  await person.sees("2-chain, 270 points");
});

test("the rules that were chosen give the command's result, and go with a link @once", async ({ person, page, context }) => {
  const text = "RRRR..\nmoves: R5 GG1U GG2U";
  const flags = ["--target-points", "10", "--wait-for-move", "--all-clear-bonus"];
  const { score, nuisance } = JSON.parse(command(["run", "--format", "json", ...flags], text));
  await person.visit(text);
  await expect(page.locator(".pv-header h2")).not.toContainText(`${score} points`);
  await person.press("Paste a field");
  await page.locator("#trace").getByText("Rules, and how to read it").tap();
  await page.getByLabel("Points for one nuisance").first().fill("10");
  for (const rule of ["Wait for the first move", "All-clear bonus", "Clear hidden nuisance"]) await page.getByLabel(rule).first().check();
  await expect(page).toHaveURL(/target-points.*clear-hidden-nuisance.*wait-for-move.*all-clear-bonus/);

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
  await page.goto(`${PAGE}#%E3%81`);
  await person.sees("This link is broken");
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
  });
  await page.keyboard.press("O");
  await person.sees("Something went wrong");
  await page.keyboard.press("m");
  await person.sees("to fire it, add green on column 6");
});
