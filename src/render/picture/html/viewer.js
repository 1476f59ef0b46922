// Steps through a trace: the buttons, keys and lists that choose which snapshot the board paints.
//
// The library writes a `.puyo-viewer` element. Put it into a parent that has a height, in a document that has
// `viewer.css` and the sprites' definitions:
//
//     const viewer = mountViewer(document.querySelector(".puyo-viewer"));
//     addEventListener("keydown", viewer.handleKey);

import { Board } from "./board.js";
import { clamp, isLarge } from "./camera.js";
import { Snapshots } from "./snapshots.js";

/**
 * @typedef {object} Viewer
 * @property {number} length How many snapshots there are.
 * @property {number} current The index of the one that is shown.
 * @property {(at: number) => void} go Pauses, and shows a snapshot.
 * @property {number} entry The index of the move or link that is shown, or -1. It is the same at every detail.
 * @property {(entry: number) => void} goToEntry
 * @property {() => void} play
 * @property {() => void} pause
 * @property {(event: KeyboardEvent) => boolean} handleKey Returns whether the key was the viewer's.
 * @property {() => void} destroy Stops its timers and listeners. The caller removes the element.
 */

const PAUSE_ICON = "M9 6V18M15 6V18";
/** A group of thousands of puyos has as many open calls. */
const MOST_LISTED_CALLS = 100;

/** @param {HTMLElement} root It must be in the document. @returns {Viewer} */
export function mountViewer(root) {
  const canvas = find(root, "canvas", HTMLCanvasElement);
  const words = find(root, ".pv-words", HTMLElement);
  const slider = find(root, ".pv-slider", HTMLInputElement);
  const speed = find(root, ".pv-speed", HTMLSelectElement);
  const icon = find(root, "[data-action=play] path", SVGPathElement);
  const playIcon = icon.getAttribute("d") ?? "";
  const entries = [...find(root, ".pv-contents", HTMLElement).querySelectorAll("button")];
  const snapshots = new Snapshots(find(root, "template", HTMLTemplateElement));
  const last = snapshots.length - 1;
  const pops = [...Array(snapshots.length).keys()].filter(at => snapshots.kind(at) === "pop");
  let current = 0;
  /** It is set while the trace plays. @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const shape = shapeOf(canvas);
  root.style.setProperty("--pv-columns", String(shape.columns));
  root.style.setProperty("--pv-rows", String(shape.rows));
  root.classList.add("pv-live");
  root.classList.toggle("pv-large", isLarge(shape));
  const board = new Board(canvas, find(document, ".puyo-sprites", SVGElement), shape, { onZoom: showZoom });

  function showZoom() {
    find(root, "[data-action=zoomIn]", HTMLElement).ariaDisabled = String(!board.canZoom);
    find(root, "[data-action=zoomOut]", HTMLElement).ariaDisabled = String(!board.isZoomed);
    root.classList.toggle("pv-zoomed", board.isZoomed);
  }

  /** Returns how long the snapshot's motion takes. @param {number} at */
  function show(at) {
    // Only a step forward moves the puyos. A step back still lets the cursor glide.
    const isNext = at === current + 1;
    const isSmooth = isNext || (at === current - 1 && ["call", "return"].includes(snapshots.kind(at) ?? ""));
    const bursts = isNext && snapshots.kind(at) === "fall";
    const duration = board.show(snapshots.picture(at), { speed: isSmooth ? Number(speed.value) : 0, bursts });
    current = at;

    words.replaceChildren(...snapshots.words(at));
    // The words keep the most room that they have needed, so that what is below them stays still.
    words.style.minHeight = `${words.offsetHeight}px`;
    const title = find(words, "h3", HTMLElement).textContent;
    canvas.ariaLabel = filled(canvas.dataset.label, { title });
    slider.value = String(at);
    slider.ariaValueText = filled(slider.dataset.label, { number: at + 1, title });
    slider.style.setProperty("--pv-progress", `${(100 * at) / Math.max(1, last)}%`);
    const stack = root.querySelector(".pv-stack ol");
    if (stack instanceof HTMLElement) stack.replaceChildren(...stackItems(snapshots.stack(at), stack.dataset));
    showEntry();
    showScrollSigns(root);
    return duration;
  }

  function currentEntry() {
    return entries.findLastIndex(entry => Number(entry.dataset.frame) <= current);
  }

  function showEntry() {
    const entry = entries[currentEntry()];
    const before = root.querySelector("[aria-current]") ?? undefined;
    if (entry === before) return;
    before?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "true");
    reveal(entry ?? entries[0]);
  }

  /** @param {ReturnType<typeof setTimeout> | undefined} newTimer */
  function setTimer(newTimer) {
    clearTimeout(timer);
    timer = newTimer;
    icon.setAttribute("d", timer === undefined ? playIcon : PAUSE_ICON);
    // A screen reader could not keep up with playback.
    words.ariaLive = timer === undefined ? "polite" : "off";
  }

  function pause() {
    setTimer(undefined);
  }

  /** Shows a snapshot, and goes on from there when it has been seen. @param {number} at */
  function playFrom(at) {
    const wait = show(at) + snapshots.delay(at) / Number(speed.value);
    setTimer(at < last ? setTimeout(() => playFrom(at + 1), wait) : undefined);
  }

  function play() {
    playFrom(current === last ? 0 : current + 1);
  }

  /** @param {number} at */
  function go(at) {
    pause();
    show(clamp(at, 0, last));
  }

  /** @param {number} steps */
  function changeSpeed(steps) {
    speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, speed.length - 1);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => go(0),
    back: () => go(current - 1),
    play: () => (timer === undefined ? play() : pause()),
    next: () => go(current + 1),
    last: () => go(last),
    zoomIn: () => board.zoomBy(2),
    zoomOut: () => board.zoomBy(0.5),
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    " ": actions.play,
    ArrowRight: actions.next,
    End: actions.last,
    PageUp: () => go(pops.findLast(at => at < current) ?? 0),
    PageDown: () => go(pops.find(at => at > current) ?? last),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    z: actions.zoomIn,
    Z: actions.zoomOut,
  };

  /** @param {KeyboardEvent} event */
  function handleKey(event) {
    const action = keys[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || belongsToFocus(event)) return false;
    event.preventDefault();
    action();
    return true;
  }

  /** @param {MouseEvent} event */
  function handleClick(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    // A pointer leaves no focus on the button, or Space would press it again instead of playing.
    if (event.detail > 0) root.focus({ preventScroll: true });
    const { action, frame } = button.dataset;
    if (action) actions[action]();
    else go(Number(frame));
  }

  const listeners = new AbortController();
  const { signal } = listeners;
  root.addEventListener("click", handleClick, { signal });
  root.addEventListener("scroll", () => showScrollSigns(root), { signal, capture: true });
  slider.addEventListener("input", () => go(Number(slider.value)), { signal });
  const observer = new ResizeObserver(() => {
    words.style.minHeight = "";
    showScrollSigns(root);
  });
  observer.observe(root);
  showZoom();
  show(0);

  return {
    length: snapshots.length,
    get current() {
      return current;
    },
    get entry() {
      return currentEntry();
    },
    go,
    goToEntry: entry => go(Number(entries[Math.min(entry, entries.length - 1)]?.dataset.frame ?? 0)),
    play,
    pause,
    handleKey,
    destroy() {
      pause();
      listeners.abort();
      observer.disconnect();
      board.destroy();
    },
  };
}

/**
 * @template {Element} Type
 * @param {ParentNode} parent @param {string} selector @param {new () => Type} type
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the viewer has no ${selector}`);
  return element;
}

/** @param {HTMLCanvasElement} canvas @returns {import("./scenery.js").Shape} */
function shapeOf({ dataset }) {
  const death = dataset.deathCell?.split(",").map(Number);
  return {
    columns: Number(dataset.columns),
    rows: Number(dataset.rows),
    visibleRows: Number(dataset.visibleRows),
    deathCell: death && { column: death[0], row: death[1] },
    isArray: "array" in dataset,
  };
}

/** Whether the key types into a text box, or presses a button that was reached with Tab. @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element) || target.matches(".pv-slider, .pv-speed")) return false;
  return target.matches("input, textarea, select") || (key === " " && target.matches("button, summary"));
}

/**
 * A sentence that the library wrote into the page, with its `{values}` put in.
 * @param {string | undefined} sentence
 * @param {Record<string, string | number | null>} values
 */
function filled(sentence, values) {
  return (sentence ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The innermost call comes first.
 * @param {ReturnType<Snapshots["stack"]>} stack
 * @param {DOMStringMap} sentences
 */
function stackItems({ open, returned }, { more, none }) {
  const item = (/** @type {string} */ text, /** @type {string} */ className) =>
    Object.assign(document.createElement("li"), { textContent: text, className });
  const listed = open.slice(-MOST_LISTED_CALLS).reverse();
  const items = listed.map((call, at) => item(call.name, at === 0 ? "pv-running" : "pv-waiting"));
  if (returned) items.unshift(item(returned.name, "pv-returned"));
  if (open.length > listed.length) items.push(item(filled(more, { count: open.length - listed.length }), ""));
  return items.length > 0 ? items : [item(none ?? "", "")];
}

/**
 * Scrolls the lists round an entry, and nothing else. `scrollIntoView` would also move a page that is pinched in.
 * @param {HTMLElement} entry
 */
function reveal(entry) {
  for (let pane = entry.closest(".pv-scrolls"); pane; pane = pane.parentElement?.closest(".pv-scrolls") ?? null) {
    const [inner, outer] = [entry.getBoundingClientRect(), pane.getBoundingClientRect()];
    const margin = clamp((outer.height - inner.height) / 2, 0, inner.height);
    pane.scrollTop += clamp(0, inner.bottom + margin - outer.bottom, inner.top - margin - outer.top);
  }
}

/** Marks each pane that has more below what it shows. @param {HTMLElement} root */
function showScrollSigns(root) {
  for (const pane of root.querySelectorAll(".pv-scrolls")) {
    pane.classList.toggle("pv-has-more", pane.scrollHeight - pane.scrollTop - pane.clientHeight > 3);
  }
}
