// Giving work to others: the page's own address, other simulators' URLs, and files.

import { share } from "#bindings";
import { find, findAll, make } from "./dom.js";
import { drawings } from "./engine.js";

/** @typedef {import("./types.js").Source} Source */

const dialog = find("#share", HTMLDialogElement);
const withMoves = find("#with-moves", HTMLInputElement);
const status = find("[role=status]", HTMLElement, dialog);

/** @param {Source} source @param {boolean} hasMoves @returns {import("./types.js").Forms} */
export function formsOf(source, hasMoves) {
  return JSON.parse(share(JSON.stringify(source), hasMoves));
}

/** What follows `#` in an address. @param {string} text */
export function addressOf(text) {
  return `#${encodeURIComponent(text)}`;
}

/** A puzzle is shared without its answer, unless that is asked for. @param {Source} source */
export function showShare(source) {
  const { hasMoves, isPuzzle } = formsOf(source, true);
  withMoves.checked = !isPuzzle;
  find("label:has(#with-moves)", HTMLElement).hidden = !hasMoves;
  find("#with-moves + span", HTMLElement).textContent = isPuzzle ? "With the answer" : "With the moves";
  withMoves.onchange = () => fill(source);
  fill(source);
  dialog.showModal();
}

/** @param {Source} source */
function fill(source) {
  const forms = formsOf(source, withMoves.checked);
  /** @type {Record<string, import("./types.js").Site>} */
  const sites = { page: { url: location.href.split("#")[0] + addressOf(forms.text) }, puyop: forms.puyop, ishikawa: forms.ishikawa };
  status.textContent = "";
  for (const row of findAll("[data-site]", dialog)) {
    const { url, refusal } = sites[row.dataset.site ?? ""];
    const [input, button] = [find("input", HTMLInputElement, row), find("button", HTMLButtonElement, row)];
    Object.assign(input, { value: url ?? "", hidden: !url });
    find("small", HTMLElement, row).textContent = refusal ?? "";
    button.disabled = !url;
    button.onclick = () => copy(input);
  }
  for (const button of findAll("[data-download]", dialog)) {
    button.onclick = () => download(button.dataset.download ?? "", { text: forms.text, options: { fire: true, array: source.options?.array } });
  }
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "This browser lets only you copy it. It is selected.";
  }
}

/** @param {string} format @param {Source} source */
function download(format, source) {
  const save = (/** @type {BlobPart} */ content) => {
    const link = make("a", { href: URL.createObjectURL(new Blob([content])), download: `puyo.${format}` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    status.textContent = `Downloaded puyo.${format}.`;
  };
  if (format === "txt") return save(source.text);
  status.textContent = "Drawing…";
  drawings.run(format, JSON.stringify(source), { onBytes: save, onError: message => (status.textContent = message) });
}
