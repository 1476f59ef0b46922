#!/usr/bin/env node
// Measures the built page, and checks its answers against a release build of the command:
//
//     node src/web/bench.js target/release/puyo

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Search, initSync } from "#bindings";
import config from "./playwright.config.js";
import { host } from "./tests/server.js";

const root = join(import.meta.dirname, "..", "..");

/** @param {number[]} values */
const median = values => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The command's output, and the least time of three runs. @param {string[]} words @param {string} input */
function command(words, input) {
  let [output, least] = ["", Infinity];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    output = execFileSync(process.argv[2], words, { input, encoding: "utf8", stdio: "pipe" });
    least = Math.min(least, performance.now() - start);
  }
  return { output, time: least };
}

/** The module's last answer to a question about a text in the full notation. @param {string} topic @param {string} text */
function search(topic, text) {
  const line = (/** @type {string} */ key) => new RegExp(`^${key}: (.*)`, "m").exec(text)?.[1];
  const [rows, steps] = [text.split("\n").slice(0, 13), line("pairs")?.split(" ")];
  const question = { topic, language: "en", coach: { style: false, form: null }, aim: "Goal", field: rows, rules: "visible rows 12", moves: [], steps, goal: line("goal") };
  let [answer, least] = ["", Infinity];
  for (let round = 0; round < 3; round++) {
    const [start, job] = [performance.now(), new Search(JSON.stringify(question))];
    for (let news; (news = job.step()) !== undefined; ) answer = news === "null" ? answer : news;
    least = Math.min(least, performance.now() - start);
    job.free();
  }
  return { answer: JSON.parse(answer)[topic], time: least };
}

function compareSearches() {
  initSync({ module: readFileSync(join(import.meta.dirname, "built", "puyo_web_bg.wasm")) });
  const game = readFileSync(join(root, "fixtures", "game.txt"), "utf8");
  const [coach, solver] = [{ page: 0, native: 0 }, { page: 0, native: 0 }];
  for (const move of ["4", "8", "12", "16", "20"]) {
    const text = command(["convert", "--to", "full", "--at", move], game).output.replace(/(pairs: \S+ \S+ \S+).*/, "$1");
    const [own, whole] = [search("Coach", text), command(["explain", "--format", "json"], text)];
    assert.equal(own.answer.placements[0], JSON.parse(whole.output).placements[0].played.slice(2));
    coach.page += own.time;
    // The command also explains the field, so that time is taken off.
    coach.native += whole.time - command(["explain", "--format", "json"], text.replace(/pairs: .*/, "")).time;
  }
  for (const url of command(["generate", "--level", "6", "--seed", "1", "--count", "3"], "").output.trim().split("\n")) {
    const text = command(["convert", "--to", "full"], url).output;
    const [own, whole] = [search("Count", text), command(["solve", "--threads", "1"], text)];
    assert(own.answer.solutions === 1 && own.answer.is_complete && whole.output.includes("1 solution."));
    solver.page += own.time;
    solver.native += whole.time;
  }
  for (const [name, { page, native }] of Object.entries({ coach, solver })) {
    console.log(`${name}: ${page.toFixed(0)} ms against ${native.toFixed(0)} ms, ${(page / native).toFixed(1)} times`);
  }
}

/** The times until the first screen is painted, and until the app has started. @param {import("@playwright/test").Page} page @param {string} url */
async function open(page, url) {
  await page.addInitScript(() => {
    const note = () => document.body?.classList.contains("ready") && performance.mark("started");
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["class"] });
  });
  await page.goto(url);
  // Playwright's own scripts would take time from a page that is still starting.
  await new Promise(resolve => setTimeout(resolve, 4000));
  assert(await page.locator("body.ready #home").isVisible());
  const timeOf = (/** @type {string} */ name) => page.evaluate(name => performance.getEntriesByName(name)[0].startTime, name);
  return { painted: await timeOf("first-contentful-paint"), started: await timeOf("started") };
}

async function measureScreens() {
  const [browser, site] = [await chromium.launch(config.use?.launchOptions), await host()];
  const phone = { viewport: { width: 390, height: 664 } };
  for (const rate of [1, 4]) {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const page = await browser.newPage(phone);
      // Someone who opens the page has a browser that has finished starting.
      await page.waitForTimeout(2000);
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      times.push(await open(page, site.url));
      await page.close();
    }
    const [painted, started] = [median(times.map(time => time.painted)), median(times.map(time => time.started))];
    console.log(`CPU slowed ${rate} times: the first screen in ${painted.toFixed(0)} ms, the app in ${started.toFixed(0)} ms`);
  }

  // Each drop starts the coach and its verdict afresh, so a search is always running.
  const page = await browser.newPage(phone);
  await open(page, site.url);
  for (const name of ["Practise", "Coach"]) await page.getByRole("button", { name }).click();
  const times = await page.evaluate(async () => {
    const times = [];
    for (const key of Array(10).fill(["x", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown"]).flat()) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  });
  await page.getByRole("button", { name: "More" }).click();
  assert((await page.locator(".moves li").count()) >= 10);
  console.log(`from a key to its frame: ${median(times).toFixed(0)} ms in the median, ${Math.max(...times).toFixed(0)} ms at most`);
  await browser.close();
  site.close();
}

compareSearches();
await measureScreens();
