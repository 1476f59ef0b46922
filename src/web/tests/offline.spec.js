// The hosted page can be installed, works with its host gone, and takes an update.

import { expect } from "@playwright/test";
import { GTR, test } from "./person.js";

test.use({ serviceWorkers: "allow" });

const waitUntilInstalled = page => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test("it works with the network off @once", async ({ person, page, site, context }) => {
  await person.visit();
  await waitUntilInstalled(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect(site.files).toHaveProperty([src]);

  site.close();
  const later = await person.inNewTab();
  await later.visit("RRRR");
  await later.sees("1 link, 40 points");
  await later.go("Practise");
  await later.press("Coach");
  await expect(later.page.locator("#words button .move")).toBeVisible();
});

test("an update replaces the old version, and keeps the work @once", async ({ person, page, site }) => {
  await person.visit();
  await waitUntilInstalled(page);
  await person.go("Build");
  await person.open(GTR);
  const [oldCache] = await page.evaluate(() => caches.keys());

  site.files["index.html"] = String(site.files["index.html"]).replace("<body>", '<body id="newer">');
  site.files["service-worker.js"] = String(site.files["service-worker.js"]).replace(oldCache.slice(-12), "newer");
  await page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
  await person.sees("A new version is ready");
  await page.keyboard.press("m");
  await person.press("Reload");
  await expect(page.locator("#newer.ready")).toBeAttached();
  await person.sees("to fire it, add green on column 6");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([oldCache.replace(/\w+$/, "newer")]);
});
