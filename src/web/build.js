#!/usr/bin/env node
// Builds target/web/puyo.html: one file with the style, the script, the workers' script and the WebAssembly module.
// With --dev the module is large and slow, but a change is built in seconds.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const here = import.meta.dirname;
const built = join(here, "built");
const folder = join(here, "..", "..", "target", "web");
const isDev = parseArgs({ options: { dev: { type: "boolean" } } }).values.dev;

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {string[]} words */
function output(program, ...words) {
  const { stdout, status } = spawnSync(program, words, { cwd: here, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} program @param {string[]} words @param {import("node:child_process").SpawnSyncOptions} [options] */
function run(program, words, options) {
  if (spawnSync(program, words, { cwd: here, stdio: "inherit", ...options }).status !== 0) process.exit(1);
}

/** Says all that is missing at once. */
function checkTools() {
  // The program must be of the same version as the crate.
  const version = /name = "wasm-bindgen"\r?\nversion = "(.*)"/.exec(readFileSync(join(here, "Cargo.lock"), "utf8"))?.[1];
  const missing = [];
  if (!output("cargo", "--version")) {
    missing.push("Install Rust with rustup.");
  } else if (!existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET))) {
    missing.push(`rustup target add ${TARGET}`);
  }
  if (output("wasm-bindgen", "--version") !== `wasm-bindgen ${version}`) {
    missing.push(`cargo install wasm-bindgen-cli --version ${version} --bin wasm-bindgen`);
  }
  if (missing.length === 0) return;
  console.error(`The page needs something that is not installed. Do this, and then build it again:\n\n  ${missing.join("\n  ")}\n`);
  if (missing[0].startsWith("rustup")) {
    console.error(`If rustup cannot add that target, run: .ci/cross-toolchain ${TARGET} node src/web/build.js`);
  }
  process.exit(1);
}

/** Returns the module. The script's bindings and types go to `built/`. */
async function buildModule() {
  const env = { ...process.env, RUSTFLAGS: "-C target-feature=+simd128" };
  run("cargo", ["build", "--locked", "--profile", isDev ? "dev" : "release", "--target", TARGET, "--target-dir", folder], { env });
  const style = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  const small = ["--remove-name-section", "--remove-producers-section"];
  run("wasm-bindgen", [join(folder, TARGET, isDev ? "debug" : "release", "puyo_web.wasm"), "--out-dir", built, ...style, ...small]);

  const module = readFileSync(join(built, "puyo_web_bg.wasm"));
  const bindings = await import(pathToFileURL(join(built, "puyo_web.js")).href);
  bindings.initSync({ module });
  writeFileSync(join(built, "types.ts"), bindings.types());
  return module;
}

/** @param {string} entry @param {Record<string, string>} [define] */
async function bundle(entry, define) {
  const { build } = await import("esbuild");
  const options = { bundle: true, minify: true, write: false, target: ["chrome111", "firefox115", "safari16.4"] };
  const { outputFiles } = await build({ ...options, entryPoints: [join(here, entry)], define });
  return outputFiles?.[0].text ?? "";
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

checkTools();
if (!existsSync(join(here, "node_modules"))) run("npm ci --no-audit --no-fund", [], { shell: true });
const module = await buildModule();
const style = await bundle("css/page.css");
const script = await bundle("shell/main.tsx", { WORKER_SCRIPT: JSON.stringify(await bundle("shell/worker.ts")) });
const policy =
  `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
  "worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

/** @type {Record<string, string>} */
const parts = { policy, style, script, module: gzipSync(module, { level: 9 }).toString("base64") };
const page = readFileSync(join(here, "page.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name]);
writeFileSync(join(folder, "puyo.html.part"), page);
renameSync(join(folder, "puyo.html.part"), join(folder, "puyo.html"));
console.log(`Wrote ${join(folder, "puyo.html")}: ${Math.round(gzipSync(page).length / 1000)} kB when gzipped.`);
