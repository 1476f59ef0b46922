// One screen on the workbench. It owns an editor, carries out its effects, and stores its work.

import { Desk } from "#bindings";
import { askForLine, play } from "./dialogs.js";
import { notify, randomSeed } from "./dom.js";
import { searches } from "./engine.js";
import { refusalOf } from "./errors.js";
import { keepWork, lastWork, progress } from "./storage.js";

/** @typedef {import("./types.js").Work} Work */

export class DeskPage {
  /** @type {Work} */
  work = {};
  #name;
  #view;
  #app;
  /** @type {Desk | undefined} */
  #desk;
  /** A way to drop each search that is running, by its ticket. @type {Map<number, () => void>} */
  #searches = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  /** The heading of the game on the screen, if it has moves. @type {string | undefined} */
  #playedGame;
  #isShown = false;
  /** Whether the work has taken the place of other work, which must then stay on the shelf. */
  #isNew = false;

  /** @param {"build" | "practise" | "puzzles"} name @param {import("./desk-view.js").DeskView} view @param {import("./main.js").App} app */
  constructor(name, view, app) {
    this.#name = name;
    this.#view = view;
    this.#app = app;
  }

  enter() {
    this.#isShown = true;
    this.#view.root.hidden = false;
    if (this.#desk) return void this.act(() => {});
    try {
      this.start(lastWork(this.#name) ?? this.#fresh(), false);
    } catch (error) {
      notify(`Your last work could not be opened: ${refusalOf(error)}.`);
      this.start(this.#fresh());
    }
  }

  leave() {
    this.#isShown = false;
    this.#view.root.hidden = true;
  }

  /** Replaces the editor. It throws if the work cannot be opened. @param {Work} work */
  start(work, isNew = true) {
    const desk = new Desk(this.#name, JSON.stringify(work), progress(), randomSeed());
    this.#desk?.free();
    this.forget();
    [this.#desk, this.work, this.#isNew] = [desk, work, isNew];
    this.act(() => {});
  }

  /** Lets go of the editor. The next `enter` opens the stored work again. */
  forget() {
    for (const drop of this.#searches.values()) drop();
    this.#searches.clear();
    clearTimeout(this.#alarm);
    [this.#desk, this.#playedGame] = [undefined, undefined];
  }

  /** @param {import("./types.js").Source} source @param {number} [move] */
  open(source, move) {
    if (this.#name === "puzzles") return this.start({ collection: source });
    this.#isNew = true;
    this.act(desk => desk.open(JSON.stringify(source), move));
  }

  clear() {
    this.#isNew = true;
    this.act(desk => desk.clear());
  }

  source() {
    return this.work.source;
  }

  /** @param {KeyboardEvent} event */
  handleKey({ key, ctrlKey, metaKey }) {
    // Tab has to move the focus, unless the field has that.
    if (key === "Tab" && document.activeElement !== this.#view.canvas) return false;
    if (key === "Escape") this.#view.canvas.blur();
    this.#view.showsCursor = true;
    const hasMeaning = this.act(desk => desk.press(key, ctrlKey || metaKey));
    if (hasMeaning && document.activeElement === document.body) this.#view.canvas.focus({ preventScroll: true });
    return hasMeaning ?? false;
  }

  keys() {
    return JSON.parse(this.#desk?.keys() ?? "[]");
  }

  /** Does something to the editor, and then all that follows from it. @template Result @param {(desk: Desk) => Result} action */
  act(action, { isNews = false } = {}) {
    if (!this.#desk) return undefined;
    const result = action(this.#desk);
    /** @type {import("./types.js").Update} */
    const update = JSON.parse(this.#desk.update());
    if (this.#isShown) {
      this.#view.draw(this.#name, update, isNews);
      askForLine(update.screen, line => this.act(desk => desk.answer(line)));
    }
    for (const effect of update.effects) this.#carryOut(effect);
    this.#store(update);
    return result;
  }

  /** @returns {Work} */
  #fresh() {
    return this.#name === "puzzles" ? { level: 1, seed: randomSeed() } : {};
  }

  /** @param {import("./types.js").Update} update */
  #store({ text, index, screen }) {
    // A new deal, or painting, leaves the moves behind. They then stay on the shelf.
    const game = index === null && screen.moves.length > 0 ? (screen.heading ?? "") : undefined;
    const hasLeftGame = this.#playedGame !== undefined && this.#playedGame !== game;
    this.#playedGame = game;
    this.work = { ...this.work, source: { text }, index: index ?? undefined };
    keepWork(this.#name, titleOf(screen.heading, text), this.work, { isNew: this.#isNew || hasLeftGame });
    this.#isNew = false;
    this.#app.changed();
  }

  /** @param {import("./types.js").Effect} effect */
  #carryOut(effect) {
    const { ask, question = "", forget, wake, keep } = effect;
    if (ask !== undefined) {
      const onNews = (/** @type {string} */ answer) => void this.act(desk => desk.hear(ask, answer), { isNews: true });
      const onError = (/** @type {string} */ message) => onNews(JSON.stringify({ Refusal: message }));
      this.#searches.set(ask, searches.run("search", question, { onNews, onError }));
    } else if (forget !== undefined) {
      this.#searches.get(forget)?.();
      this.#searches.delete(forget);
    } else if (wake !== undefined) {
      clearTimeout(this.#alarm);
      this.#alarm = setTimeout(() => this.act(desk => desk.wake(), { isNews: true }), Math.max(wake, this.#view.timeToRest + 20));
    } else if (keep !== undefined) {
      progress(keep);
    } else if (effect.play !== undefined) {
      play({ text: effect.play }, effect.title ?? "");
    }
  }
}

/** The lowest rows, or the number of moves, tell one piece of work from another. @param {string | null} heading @param {string} text */
function titleOf(heading, text) {
  const rows = text.split("\n").filter(line => /^[^:]*[^.:][^:]*$/.test(line));
  const moves = /^moves: (.*)/m.exec(text)?.[1].split(" ").length;
  return [heading, rows.slice(-2).join("/").slice(0, 20), moves && `${moves} played`].filter(Boolean).join(" · ");
}
