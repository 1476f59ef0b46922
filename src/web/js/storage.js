// What the page keeps. Every value is JSON with a `version`, except the progress, which is the command's own text.
//
//   localStorage    puyo.work.ID    one piece of work: { page, title, time, work }
//                   puyo.settings   { hand }
//                   puyo.progress
//   sessionStorage  puyo.tab        this tab's page and address, and its own copy of the work on each page
//
// A tab replaces only work that it has stored itself, and only if that is still as the tab left it. Any other
// work may be open in another tab, so at its first change this tab goes on under a new id.

import { mergeProgress } from "#bindings";
import { notify, randomSeed } from "./dom.js";
import { refusalOf } from "./errors.js";

/**
 * @typedef {import("./types.js").PageName} PageName
 * @typedef {import("./types.js").Work} Work
 * @typedef {{ version: number, id: string, page: PageName, title: string, time: number, work: Work, isOwn?: boolean }} Entry
 */

const VERSION = 1;
const WORK = "puyo.work.";

/** @template Result @param {() => Result} use */
function tried(use) {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const reason = error.name === "QuotaExceededError" ? "This browser’s storage is full" : "This browser refuses storage";
    if (!hasWarned) notify(`${reason}, so a reload may lose your work. Share it to keep it.`, { stays: true });
    hasWarned = true;
    return undefined;
  }
}
let hasWarned = false;

/** @param {() => Storage} storage @param {string} key */
function parsed(storage, key) {
  try {
    return JSON.parse(tried(() => storage().getItem(key)) ?? "null");
  } catch {
    return undefined;
  }
}

/** What is damaged, or from a later version, is left where it is. @param {() => Storage} storage @param {string} key */
function read(storage, key) {
  const value = parsed(storage, key);
  return value?.version === VERSION ? value : undefined;
}

/** @param {() => Storage} storage @param {string} key @param {object} value */
function write(storage, key, value) {
  if (parsed(storage, key)?.version > VERSION) return;
  tried(() => storage().setItem(key, JSON.stringify({ ...value, version: VERSION })));
}

// Even naming a storage throws where it is refused.
const shared = () => localStorage;
const own = () => sessionStorage;

/** @type {{ page?: PageName, address?: string, entries: Partial<Record<PageName, Entry>> }} */
export const tab = { entries: {}, ...read(own, "puyo.tab") };

/** @param {Partial<typeof tab>} change */
export function changeTab(change) {
  write(own, "puyo.tab", Object.assign(tab, change));
}

/** The work that was kept from a page, the latest first. @param {PageName} page @returns {Entry[]} */
export function shelf(page) {
  const keys = (tried(() => Object.keys(shared())) ?? []).filter(key => key.startsWith(WORK));
  const entries = keys.map(key => read(shared, key)).filter(entry => entry?.page === page && entry.work);
  return entries.sort((one, other) => other.time - one.time);
}

/** What a page shows at first. A new tab takes up the latest work. @param {PageName} page */
export function lastWork(page) {
  return (tab.entries[page] ??= shelf(page)[0])?.work;
}

/** With `isNew`, the work that the page had before stays on the shelf. @param {PageName} page @param {string} title @param {Work} work */
export function keepWork(page, title, work, { isNew = false } = {}) {
  const last = tab.entries[page];
  const isSame = (/** @type {Entry | undefined} */ entry) => JSON.stringify(entry?.work) === JSON.stringify(work);
  if (isSame(last)) return;
  const isOurs = last?.isOwn && !isNew && JSON.stringify(read(shared, WORK + last.id)?.work) === JSON.stringify(last.work);
  const twin = isOurs ? undefined : shelf(page).find(isSame);
  const id = isOurs ? last.id : (twin?.id ?? randomSeed().toString(36));
  const entry = { version: VERSION, id, page, title, time: Date.now(), work };
  write(shared, WORK + id, entry);
  changeTab({ entries: { ...tab.entries, [page]: { ...entry, isOwn: !twin } } });
}

/** @param {Entry} entry */
export function discard({ id }) {
  tried(() => shared().removeItem(WORK + id));
}

let progressInMemory = "";

/** Adds to the stored progress, and returns all of it. */
export function progress(added = "") {
  progressInMemory = JSON.parse(mergeProgress(progressInMemory, added)).text;
  const stored = tried(() => shared().getItem("puyo.progress")) ?? "";
  try {
    const { text, isDamaged } = JSON.parse(mergeProgress(stored, progressInMemory));
    if (isDamaged) {
      tried(() => shared().setItem(`puyo.progress.damaged.${Date.now()}`, stored));
      notify("Some of your stored progress was damaged. The rest is kept.");
    }
    if (added || isDamaged) tried(() => shared().setItem("puyo.progress", text));
    progressInMemory = text;
  } catch (error) {
    notify(`Your progress is not being stored: ${refusalOf(error)}.`);
  }
  return progressInMemory;
}

/** @type {{ hand?: string }} */
export const settings = read(shared, "puyo.settings") ?? {};

/** @param {typeof settings} change */
export function changeSettings(change) {
  write(shared, "puyo.settings", Object.assign(settings, read(shared, "puyo.settings"), change));
}
