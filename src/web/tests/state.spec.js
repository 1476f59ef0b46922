// The page shows the state that holds, and keeps its place.

import { expect } from "@playwright/test";
import { PAGE, test } from "./person.js";

const currentTab = page => page.locator("nav [aria-current]");

test("Back and Forward go between the screens, and between links @once", async ({ person, page }) => {
  await person.visit("RRRR");
  await person.press("Practise");
  await person.press("Puzzles");
  await page.goBack();
  await expect(currentTab(page)).toHaveText("Practise");
  await person.reload();
  await page.goBack();
  await person.sees("1 link, 40 points");
  await page.goForward();
  await expect(currentTab(page)).toHaveText("Practise");

  await person.visit("GGGGG");
  await person.sees("1 link, 100 points");
  await person.visit("BBBBBB");
  await person.sees("1 link, 180 points");
  await page.goBack();
  await person.sees("1 link, 100 points");
});

test("a link that follows a reload at once is kept @once", async ({ person, page }) => {
  await person.visit();
  await person.press("Practise");
  for (const [text, waitUntil, result] of [["RRRR", "commit", "40 points"], ["RRRRR", "load", "100 points"]]) {
    await page.reload({ waitUntil });
    await page.goto(`${PAGE}#${text}`);
    await person.sees(result);
    await expect(page).toHaveURL(new RegExp(`#${text}%`));
  }
});

test("changing the detail keeps the place in the trace @once", async ({ person, page }) => {
  await person.visit();
  await page.locator(".pv-link button").nth(2).tap();
  await page.locator("#detail").selectOption("cells");
  await person.sees("call stack");
  await expect(page.locator(".pv-link [aria-current] b")).toHaveText("3");
});

test("the rules of a text show in their controls and on the desk @once", async ({ person, page }) => {
  await person.visit("RRR...\nrules: pop 3, scoring fever");
  await person.press("Paste a field");
  await page.getByText("Rules, and how to read it").tap();
  await expect(page.getByLabel("Smallest group")).toHaveValue("3");
  await expect(page.getByLabel("Scoring")).toHaveValue("fever");
  await page.getByLabel("Scoring").selectOption("tsu");
  await expect(page.getByLabel("Scoring")).toHaveValue("tsu");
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
  await person.press("Earlier fields");
  await expect(page.locator(".shelf .thumbnail")).toHaveCount(1);
});

test("too many undos stay in the game @once", async ({ person, page }) => {
  await person.visit();
  await person.press("Practise");
  await person.steer("v<v");
  await person.press("New deal");
  await person.steer(">v");
  const deal = await page.locator(".heading").textContent();
  for (let undos = 0; undos < 4; undos++) await person.press("Undo");
  await person.reload();
  await expect(page.locator(".heading")).toHaveText(deal);
  await expect(page.locator("#moves li")).toHaveCount(1);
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
  await person.press("19-chain");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await person.press("Paste a field");
  await person.press("Earlier fields");
  await expect(page.locator(".shelf li")).toHaveCount(1);
});
