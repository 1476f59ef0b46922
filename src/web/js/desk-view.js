// Draws the workbench's view. Build, Practise and Puzzles all use this one part of the document.

import { sprite } from "#bindings";
import { Board } from "../../render/picture/html/board.js";
import { find, findAll, make, refill, stepIcon, symbol } from "./dom.js";

/** @typedef {import("./types.js").Screen} Screen */

export class DeskView {
  root = find("#desk", HTMLElement);
  canvas = find("#field", HTMLCanvasElement);
  /** The cursor is drawn only for someone who uses the keys. */
  showsCursor = false;
  #board;
  #order;
  /** The JSON that each part was last drawn from. @type {Map<string, string>} */
  #drawn = new Map();
  #restsAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #later;

  constructor() {
    const [sprites, shape] = [find("#sprites", HTMLElement), { columns: 6, rows: 13 }];
    this.#board = new Board(this.canvas, sprites, shape, { dragPans: false });
    this.#order = new Board(find("#order canvas", HTMLCanvasElement), sprites, shape);
    for (const button of findAll("[data-brush]:empty", this.root)) button.append(symbol(sprite(button.dataset.brush ?? ".")));
  }

  /** How long the puyos will still be moving, in milliseconds. */
  get timeToRest() {
    return Math.max(0, this.#restsAt - performance.now());
  }

  /** @param {PointerEvent} event */
  cellAt(event) {
    return this.#board.cellAt(event);
  }

  /** `canWait` lets the puyos finish falling first. @param {string} page @param {import("./types.js").Update} update @param {boolean} canWait */
  draw(page, { screen, isPuzzle, isSolved }, canWait) {
    Object.assign(this.root.dataset, { page, mode: screen.mode });
    this.root.classList.toggle("has-goal", isPuzzle);
    this.root.classList.toggle("is-solved", isSolved);
    for (const heading of findAll(".heading", this.root)) heading.textContent = screen.heading ?? "no deal";
    find("#message", HTMLElement).textContent = screen.message;
    /** @type {Record<string, boolean>} */
    const pressed = { paint: screen.mode === "paint", pairs: screen.mode === "pairs", advice: screen.showsAdvice, coach: screen.showsCoach };
    for (const button of findAll("[data-shows]", this.root)) button.ariaPressed = String(pressed[button.dataset.shows ?? ""]);
    for (const button of findAll("[data-brush]", this.root)) button.ariaPressed = String(button.dataset.brush === screen.brush);

    clearTimeout(this.#later);
    if (canWait && this.timeToRest > 0) this.#later = setTimeout(() => this.#drawField(screen), this.timeToRest);
    else this.#drawField(screen);
    if (this.#differs("next", screen.next)) refill(find("#next div", HTMLElement), screen.next.map(stepIcon));
    if (this.#differs("words", screen.sections)) refill(find("#words", HTMLElement), screen.sections.map(sectionCard));
    if (this.#differs("moves", screen.moves)) this.#drawMoves(screen.moves);
    this.#drawOrder(screen);
  }

  /** @param {string} part @param {unknown} data */
  #differs(part, data) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(data)];
    this.#drawn.set(part, now);
    return before !== now;
  }

  /** @param {Screen} screen */
  #drawField({ shape, picture, bursts, cursor, mode }) {
    if (this.#differs("shape", shape)) {
      this.root.style.setProperty("--columns", String(shape.columns));
      this.root.style.setProperty("--rows", String(shape.rows + (shape.headroom ?? 0)));
      this.#board.reshape(shape);
    }
    if (this.showsCursor && mode === "paint") {
      picture = { ...picture, outlines: [...(picture.outlines ?? []), { ...cursor, color: "#ffffff" }], focus: cursor };
    }
    if (this.#differs("picture", picture)) this.#restsAt = performance.now() + this.#board.show(picture, { speed: 1.4, bursts });
  }

  /** @param {Screen} screen */
  #drawOrder({ order, isStale }) {
    const card = find("#order", HTMLElement);
    card.hidden = !order;
    card.classList.toggle("stale", isStale);
    if (!order || !this.#differs("order", order)) return;
    card.style.setProperty("--columns", String(order.shape.columns));
    card.style.setProperty("--rows", String(order.shape.rows));
    this.#order.reshape(order.shape);
    this.#order.show(order);
  }

  /** @param {import("./types.js").Move[]} moves */
  #drawMoves(moves) {
    const list = find("#moves ol", HTMLElement);
    refill(list, moves.map(moveItem));
    const current = findAll("[aria-current]", list)[0];
    list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
  }
}

/** @param {Screen["sections"][number]} section */
function sectionCard({ title, lines }) {
  const line = (/** @type {typeof lines[number]} */ { text, tone, choice }) =>
    choice === null ? make("p", { className: tone }, text) : choiceButton(choice, { className: tone }, text);
  return make("section", { className: "card" }, make("h2", {}, title), ...lines.map(line));
}

/** @param {import("./types.js").Move} move */
function moveItem({ number, step, place, fired, isCurrent, isAhead, choice, forks }) {
  const button = choiceButton(choice, { className: isAhead ? "ahead" : "" }, make("small", {}, String(number)));
  button.append(step ? stepIcon(step) : "", step?.count ? "" : place);
  if (fired > 0) button.append(make("b", { title: `fired ${fired}` }, `★${fired}`));
  if (isCurrent) button.ariaCurrent = "step";
  const others = forks.map(fork =>
    choiceButton(fork.choice, { className: "fork", ariaLabel: `the line with ${fork.place} as move ${number}` }, `or ${fork.place}`),
  );
  return make("li", {}, button, ...others);
}

/** @param {number} choice @param {Partial<HTMLButtonElement>} properties @param {Node | string} content */
function choiceButton(choice, properties, content) {
  const button = make("button", properties, content);
  button.dataset.choice = String(choice);
  return button;
}
