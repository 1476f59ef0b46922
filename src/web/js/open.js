// The dialog that opens a text, a file or earlier work on the current screen.

import { find, make, refill, symbol } from "./dom.js";
import { refusalOf } from "./errors.js";
import { SourceForm } from "./source-form.js";
import { discard, shelf, tab } from "./storage.js";

const dialog = find("#open", HTMLDialogElement);
const button = find("[data-accept]", HTMLButtonElement, dialog);
/** @type {((source: import("./types.js").Source) => void) | undefined} */
let openIfClean;

const form = new SourceForm(find(".form", HTMLElement, dialog), find(".notes", HTMLElement, dialog), (report, source) => {
  button.disabled = !report.isRead;
  const [open, hasNews] = [openIfClean, !report.isRead || report.notes.some(note => !note.isOffer)];
  openIfClean = undefined;
  if (open && hasNews) dialog.showModal();
  else open?.(source);
});

/**
 * A text or file that is `given` opens at once, unless there is something to say about it.
 * @param {import("./types.js").PageName} page
 * @param {(work: import("./types.js").Work, isEarlier: boolean) => void} open
 * @param {string | File} [given]
 */
export function askToOpen(page, open, given) {
  // What cannot be opened stays in the dialog, to be mended.
  /** @type {typeof open} */
  const tryToOpen = (work, isEarlier) => {
    try {
      dialog.close();
      open(work, isEarlier);
    } catch (error) {
      form.refuse(refusalOf(error));
      dialog.showModal();
    }
  };
  button.onclick = () => tryToOpen({ source: form.source }, false);
  listEarlier(page, tryToOpen);
  openIfClean = given ? source => tryToOpen({ source }, false) : undefined;
  if (given instanceof File) form.setFile(given);
  else form.set({ text: given ?? "" });
  if (given) return;
  dialog.showModal();
  form.focus();
}

/** @param {import("./types.js").PageName} page @param {(work: import("./types.js").Work, isEarlier: boolean) => void} open */
function listEarlier(page, open) {
  const item = (/** @type {import("./storage.js").Entry} */ entry) => {
    const time = new Date(entry.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const choose = make("button", {}, make("b", {}, entry.title || "a field"), make("small", {}, time));
    choose.onclick = () => {
      dialog.close();
      open(entry.work, true);
    };
    const remove = make("button", { ariaLabel: `Delete the work of ${time}` }, symbol("i-close"));
    remove.onclick = () => {
      if (!confirm("Delete this work for good?")) return;
      discard(entry);
      listEarlier(page, open);
    };
    return make("li", {}, choose, remove);
  };
  refill(find(".shelf ul", HTMLElement, dialog), shelf(page).filter(entry => entry.id !== tab.entries[page]?.id).map(item));
}
