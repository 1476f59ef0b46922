// Writes what the script gets from the library and the catalogues into `built/`: its types, its words and its pictures.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built } from "./module.js";

const LANGUAGES = ["en", "ja", "ko"];
const CELLS = [..."RGBYPOHIWS+"];
/** The pictures of the first screen, which shows before the module has started. */
const FIELDS = {
  watch: ".GBYP./.RGBYP/.RGBYP/RRGBYP",
  learn: "GR../GGRB/RRBB",
  practise: "..YB/..../RRG.",
  puzzles: "B.../RB.O/RRBO",
  daily: ".YY./PYOP/PGGP",
};

/** @param {string} language @returns {Record<string, string>} */
function catalogue(language) {
  const text = readFileSync(join(import.meta.dirname, "..", "..", "words", language, "page.txt"), "utf8");
  return Object.fromEntries([...text.matchAll(/^([^#\s]+) = (.*)/gm)].map(([, key, sentence]) => [key, sentence]));
}

/** With this type, a missing key or value fails the type check. */
function valuesOfKeys() {
  const entries = Object.entries(catalogue("en")).map(([key, sentence]) => {
    const names = new Set([...sentence.matchAll(/{(\w+)/g)].map(([, name]) => `${name}: string | number`));
    return `"${key}": [${names.size > 0 ? `{ ${[...names].join(", ")} }` : ""}];`;
  });
  return `export interface Values {\n${entries.join("\n")}\n}\n`;
}

/** All the sprites take long to parse, so the page starts with only those of its first screen. @param {typeof import("#bindings")} bindings */
export function firstSprites({ sprites, picture }) {
  const pictures = [...Object.values(FIELDS), "G....."].map(rows => picture(rows)).join();
  return sprites().replace(/<symbol id=("[^"]+").*?<\/symbol>/gs, (symbol, id) => (pictures.includes(id) ? symbol : ""));
}

/** @param {typeof import("#bindings")} bindings */
export function writeConstants({ types, picture }) {
  const board = (/** @type {string} */ rows) => JSON.parse(picture(rows));
  const constants = {
    catalogues: Object.fromEntries(LANGUAGES.map(language => [language, catalogue(language)])),
    cellSprites: Object.fromEntries(CELLS.map(cell => [cell, board(`${cell}.....`).sprites[0].id])),
    pictures: Object.fromEntries(Object.entries(FIELDS).map(([name, rows]) => [name, board(rows)])),
  };
  const declarations = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(join(built, "constants.ts"), valuesOfKeys() + declarations.join(""));
  writeFileSync(join(built, "types.ts"), types());
}
