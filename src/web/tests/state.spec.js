// The page shows the state that holds, and keeps its place.

import { expect } from "@playwright/test";
import { GTR, fixture, test } from "./person.js";

test("Back closes a dialog, and goes between the screens and between links @once", async ({ person, page }) => {
  await person.visit("RRRR");
  await person.go("Practise");
  await person.press("Share");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await person.press("More");
  await person.press("Close");
  await person.reload();
  await person.sees("Coach");
  await page.goBack();
  await person.sees("Watch a chain");
  await page.goBack();
  await person.sees("1 link, 40 points");
  await page.goForward();
  await page.goForward();
  await person.sees("Coach");

  await person.visit("GGGGG");
  await person.sees("1 link, 100 points");
  await person.visit("BBBBBB");
  await person.sees("1 link, 180 points");
  await page.goBack();
  await person.sees("1 link, 100 points");
});

test("a link that follows a reload at once is kept @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Practise");
  for (const [text, waitUntil, result] of [["RRRR", "commit", "40 points"], ["RRRRR", "load", "100 points"]]) {
    await page.reload({ waitUntil });
    await page.goto(`${person.url}#${text}`);
    await person.sees(result);
    await person.expectAddress().toContain(text);
  }
});

test("a reload that overtakes the address shows the latest work @once", async ({ person, page }) => {
  await person.visit(GTR);
  await person.press("Build on it");
  await expect(page).toHaveURL(/#build=/);
  const old = page.url();
  await page.keyboard.press("m");
  await expect(page).not.toHaveURL(old);
  // This is where Chromium comes back to when the address changes while a reload is on its way.
  await page.evaluate(old => history.replaceState(null, "", old), old);
  await person.reload();
  await person.sees("to fire it, add green on column 6");
});

test("changing the detail keeps the place in the trace @once", async ({ person, page }) => {
  await person.visit(fixture("gtr.txt"));
  await page.locator(".pv-link button").nth(2).tap();
  await person.press("Paste a field");
  await page.getByText("For programmers").tap();
  await page.getByLabel("Detail").selectOption("cells");
  await person.press("Show the chain");
  await person.sees("call stack");
  await expect(page.locator(".pv-link [aria-current] b")).toHaveText("3");
});

test("the rules of a text show in their controls and on the desk @once", async ({ person, page }) => {
  await person.visit("RRR...\nrules: pop 3, scoring fever");
  await person.press("Paste a field");
  await page.getByText("For programmers").tap();
  await expect(page.getByLabel("Smallest group")).toHaveValue("3");
  await expect(page.getByLabel("Scoring")).toHaveValue("fever");
  await page.getByLabel("Scoring").selectOption("tsu");
  await expect(page.getByLabel("Scoring")).toHaveValue("tsu");
  await person.press("Show the chain");
  await person.press("Build on it");
  await expect(page.locator("#rules")).toContainText("pop 3");
  await expect(page.locator("#rules")).not.toContainText("fever");
});

test("a paste over the text is new work, without the old choices @once", async ({ person, page }) => {
  await person.visit("RRRR..\n.G....");
  await person.press("Turn it over");
  await person.press("Paste a field");
  await page.evaluate(() => navigator.clipboard.writeText("RRRR..\n.B...."));
  await page.locator("#trace textarea").selectText();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("button", { name: "Turn it over" })).toBeVisible();
  await person.press("Paste a field");
  await person.press("Earlier fields");
  await expect(page.locator(".shelf .thumbnail")).toHaveCount(1);
});

test("too many undos stay in the game @once", async ({ person, page }) => {
  await person.visit();
  await person.go("Practise");
  await person.steer("v<v");
  await person.more();
  await person.press("New deal");
  await person.steer(">v");
  const deal = await page.locator(".heading").textContent();
  for (let undos = 0; undos < 4; undos++) await page.keyboard.press("u");
  await person.reload();
  await expect(page.locator(".heading")).toHaveText(deal);
  await person.more();
  await expect(page.locator(".moves li")).toHaveCount(1);
  await person.press("Open");
  await expect(page.locator(".shelf li")).toContainText(["2 moves"]);
});

test("with no storage at all, work lasts as long as the page @once", async ({ person, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { value: null });
  });
  await person.visit("RRRR");
  await person.sees("refuses storage");
  await person.press("Close this message");
  await person.press("See a 19-chain");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await person.press("Paste a field");
  await person.press("Earlier fields");
  await expect(page.locator(".shelf li")).toHaveCount(1);
});

test("what is chosen before the module has come is opened once it has @once", async ({ person, page }) => {
  let request;
  await page.route("**/*.bin", route => (request = route));
  await page.goto(person.url);
  await person.press(/^Practise/);
  await person.sees("Starting…");
  await expect.poll(() => request).toBeDefined();
  await request.continue();
  await person.sees("Coach");
  await page.goBack();
  await person.sees("Watch a chain");
});
