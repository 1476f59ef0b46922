// Starts the page, and ties its screens to the tabs, the keyboard and the address.

import { sprites } from "#bindings";
import { deskPages } from "./desks.js";
import { setUpDialogs, showHelp } from "./dialogs.js";
import { find, findAll, notify, onCommand } from "./dom.js";
import { restartEngine, startEngine } from "./engine.js";
import { isTrap, refusalOf } from "./errors.js";
import { askToOpen } from "./open.js";
import { reviewPage } from "./review.js";
import { addressOf, formsOf, showShare } from "./share.js";
import { changeTab, tab } from "./storage.js";
import { tracePage } from "./trace.js";

/** @typedef {import("./types.js").PageName} PageName */

/** Browsers refuse to change the address many times a second. */
const ADDRESS_PAUSE = 300;

export class App {
  /** @type {PageName} */
  #name = "trace";
  #desks = deskPages(this);
  #trace = tracePage(this);
  /** @type {Record<PageName, import("./types.js").Page>} */
  #pages = { trace: this.#trace, ...this.#desks, review: reviewPage(this) };
  #isAddressDue = false;

  start() {
    for (const button of findAll("[data-page-link]")) {
      button.onclick = ({ detail }) => {
        this.go(/** @type {PageName} */ (button.dataset.pageLink));
        if (detail > 0) button.blur();
      };
    }
    onCommand(find("nav", HTMLElement), { share: () => this.#share(), help: () => showHelp(this.#page.keys()) });
    addEventListener("keydown", event => this.#handleKey(event));
    addEventListener("paste", event => this.#receive(event, event.clipboardData));
    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => this.#receive(event, event.dataTransfer));
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("error", event => this.#recover(event));

    // After a reload the address is the tab's own, if perhaps a moment old, and the tab knows more than it holds.
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isOwn = location.hash === tab.address || (navigation?.type === "reload" && tab.page !== undefined);
    if (isOwn || location.hash.length <= 1) this.go(tab.page && tab.page in this.#pages ? tab.page : "trace");
    else this.#followLink();
  }

  /** @param {PageName} name @param {import("./types.js").Source} [source] @param {number} [move] */
  go(name, source, move) {
    this.#page.leave();
    this.#name = name;
    for (const button of findAll("[data-page-link]")) button.ariaCurrent = button.dataset.pageLink === name ? "page" : null;
    this.#page.enter();
    try {
      if (source) this.#page.open(source, move);
    } catch (error) {
      notify(`That could not be opened: ${refusalOf(error)}.`);
    }
    changeTab({ page: name });
    this.changed();
  }

  /** @param {string | File} [given] */
  askToOpen(given) {
    askToOpen(
      this.#name,
      (work, isEarlier) => {
        if (isEarlier && this.#name === "puzzles") this.#desks.puzzles.start(work);
        else if (work.source) this.#page.open(work.source);
      },
      given,
    );
  }

  /** The work on the screen may have changed, and the address follows it. */
  changed() {
    if (this.#isAddressDue) return;
    this.#isAddressDue = true;
    setTimeout(() => {
      this.#isAddressDue = false;
      const source = this.#page.source();
      if (!source) return;
      // The address is what people copy first, so it never holds the answer of a puzzle that is being worked on.
      const forms = formsOf(source, true);
      const address = addressOf(forms.isPuzzle && this.#name !== "trace" ? formsOf(source, false).text : forms.text);
      if (address !== location.hash) history.replaceState(null, "", address);
      changeTab({ address: location.hash });
    }, ADDRESS_PAUSE);
  }

  get #page() {
    return this.#pages[this.#name];
  }

  /** A link opens in Trace, which leaves the work on the other screens as it is. */
  #followLink() {
    let text;
    try {
      text = decodeURIComponent(location.hash.slice(1));
    } catch {
      notify("This link is broken: the part after # may have been cut short.", { stays: true });
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.go("trace", text ? { text } : undefined);
  }

  #share() {
    const source = this.#page.source();
    if (source) showShare(source);
    else notify("There is nothing to share on this screen yet.");
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const { target, key } = event;
    if (isBusy(event) || event.altKey || (key === "Tab" && event.shiftKey)) return;
    if (target instanceof Element && target.matches("button, summary, a") && [" ", "Enter"].includes(key)) return;
    const hasControl = event.ctrlKey || event.metaKey;
    if (key === "?") showHelp(this.#page.keys());
    else if (hasControl ? key === "s" : ["l", "s", "S", "E"].includes(key)) this.#share();
    else if (!this.#page.handleKey(event)) return;
    event.preventDefault();
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  #receive(event, data) {
    const given = data?.files[0] ?? data?.getData("text");
    if (!given || (isBusy(event) && typeof given === "string")) return;
    event.preventDefault();
    if (this.#name !== "trace") this.askToOpen(given);
    else if (typeof given === "string") this.#trace.open({ text: given });
    else this.#trace.openFile(given);
  }

  /** Work is stored after every change, so a module that has trapped can start afresh with it. @param {ErrorEvent} event */
  #recover(event) {
    if (!isTrap(event.error)) return;
    event.preventDefault();
    restartEngine();
    for (const desk of Object.values(this.#desks)) desk.forget();
    notify("Something went wrong, and the last step was dropped. Your work is as it was before it.");
    this.#page.enter();
  }
}

/** Whether an event belongs to a dialog, or to something that is typed into. @param {Event} event */
function isBusy({ target }) {
  const isTyping = target instanceof Element && target.matches(":is(textarea, select:not(.pv-speed), input:not([type=range])):not(dialog *)");
  return isTyping || document.querySelector("dialog[open]") !== null;
}

startEngine().then(
  () => {
    find("#sprites", HTMLElement).innerHTML = sprites();
    setUpDialogs();
    new App().start();
    document.body.classList.add("ready");
  },
  () => {
    find("#loading", HTMLElement).textContent = "This browser cannot run the page. It needs WebAssembly with vector instructions, which browsers have had since 2023.";
  },
);
