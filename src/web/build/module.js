// Builds the WebAssembly module, and its bindings in `built/`.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const here = join(import.meta.dirname, "..");
export const built = join(here, "built");

/** What a program prints, or nothing if it is missing or fails. @param {string} program @param {string[]} words */
function output(program, ...words) {
  const { stdout, status } = spawnSync(program, words, { cwd: here, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} program @param {string[]} words @param {import("node:child_process").SpawnSyncOptions} [options] */
export function run(program, words, options) {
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

/** Returns the module's bytes, and its functions. @param {string} folder @param {boolean} isDev */
export async function buildModule(folder, isDev) {
  checkTools();
  const env = { ...process.env, RUSTFLAGS: "-C target-feature=+simd128" };
  run("cargo", ["build", "--locked", "--profile", isDev ? "dev" : "release", "--target", TARGET, "--target-dir", folder], { env });
  const style = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  const small = ["--remove-name-section", "--remove-producers-section"];
  run("wasm-bindgen", [join(folder, TARGET, isDev ? "debug" : "release", "puyo_web.wasm"), "--out-dir", built, ...style, ...small]);

  const module = readFileSync(join(built, "puyo_web_bg.wasm"));
  /** @type {typeof import("#bindings")} */
  const bindings = await import(pathToFileURL(join(built, "puyo_web.js")).href);
  bindings.initSync({ module });
  return { module, bindings };
}
