#!/usr/bin/env node
// Builds target/web/puyo.html, which is the whole page in one file, and target/web/site/, the folder to host.
// With --dev the module is large and slow, but a change is built in seconds.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { firstSprites, writeConstants } from "./build/constants.js";
import { buildModule, run } from "./build/module.js";

const here = import.meta.dirname;
const folder = join(here, "..", "..", "target", "web");
const isDev = parseArgs({ options: { dev: { type: "boolean" } } }).values.dev ?? false;

/** @param {string} entry @param {Record<string, unknown>} [constants] Those of built-in.d.ts. */
async function bundle(entry, constants = {}) {
  const { build } = await import("esbuild");
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, write: false, target: ["chrome111", "firefox115", "safari16.4"] };
  const { outputFiles } = await build({ ...options, charset: "utf8", entryPoints: [join(here, entry)], define });
  return outputFiles?.[0].text ?? "";
}

/** @param {string | Buffer} content @param {"base64" | "hex"} encoding */
const hash = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @param {string} module Where the module is. @param {string} head @param {string} allowed What else it may load. */
function page(module, head, allowed) {
  const policy =
    `default-src 'none'; script-src 'sha256-${hash(script, "base64")}' 'wasm-unsafe-eval'; style-src 'sha256-${hash(style, "base64")}'; ` +
    `base-uri 'none'; form-action 'none'; ${allowed}`;
  /** @type {Record<string, string>} */
  const parts = { policy, head, style, script, module, sprites: firstSprites(bindings) };
  return readFileSync(join(here, "page.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name]);
}

function writeOneFile() {
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(join(here, "site", "icon.svg"), "base64")}">`;
  const file = page(`data:application/gzip;base64,${packed.toString("base64")}`, icon, "connect-src data:; worker-src blob:; img-src data:");
  const path = join(folder, "puyo.html");
  writeFileSync(`${path}.part`, file);
  renameSync(`${path}.part`, path);
  console.log(`Wrote ${path}: ${Math.round(gzipSync(file).length / 1000)} kB when gzipped.`);
}

async function writeSite() {
  // A module has a name of its own, so that a page never runs with the module of another version.
  const module = `puyo-${hash(packed, "hex").slice(0, 12)}.bin`;
  const head = `<link rel="manifest" href="manifest.webmanifest"><link rel="icon" href="icon.svg"><link rel="apple-touch-icon" href="icon-192.png">`;
  const index = page(module, head, "connect-src 'self'; worker-src 'self' blob:; img-src 'self' data:; manifest-src 'self'");
  const copied = readdirSync(join(here, "site")).map(name => [name, readFileSync(join(here, "site", name))]);
  /** @type {Record<string, string | Buffer>} */
  const files = { "index.html": index, [module]: packed, ...Object.fromEntries(copied) };
  const version = hash(Object.values(files).map(file => hash(file, "hex")).join(), "hex").slice(0, 12);
  files["service-worker.js"] = await bundle("shell/service-worker.ts", { SITE_FILES: Object.keys(files), SITE_VERSION: version });

  const [site, draft] = [join(folder, "site"), join(folder, "site.part")];
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(draft, name), content);
  rmSync(site, { recursive: true, force: true });
  renameSync(draft, site);
  const [first, rest] = [gzipSync(index), packed].map(({ length }) => Math.round(length / 1000));
  console.log(`Wrote ${site}: ${first} kB for the first screen, and ${rest} kB for the module.`);
}

const { module, bindings } = await buildModule(folder, isDev);
if (!existsSync(join(here, "node_modules"))) run("npm ci --no-audit --no-fund", [], { shell: true });
writeConstants(bindings);
const packed = gzipSync(module, { level: 9 });
const style = await bundle("css/page.css");
const script = await bundle("shell/main.tsx", { WORKER_SCRIPT: await bundle("shell/worker.ts") });
writeOneFile();
await writeSite();
