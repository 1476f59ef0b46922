// Build, Practise and Puzzles: what their buttons and the pointer do. Most buttons press one of the terminal's keys.

import { DeskPage } from "./desk-page.js";
import { DeskView } from "./desk-view.js";
import { find, onCommand, randomSeed } from "./dom.js";

/** @param {import("./main.js").App} app */
export function deskPages(app) {
  const view = new DeskView();
  const pages = {
    build: new DeskPage("build", view, app),
    practise: new DeskPage("practise", view, app),
    puzzles: new DeskPage("puzzles", view, app),
  };
  const current = () => pages[/** @type {keyof typeof pages} */ (view.root.dataset.page)];
  const press = (/** @type {string} */ key) => current().act(desk => desk.press(key, false));

  view.root.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const { key, brush, choice } = button?.dataset ?? {};
    // A pointer leaves no focus on a button, or Space would press it again instead of dropping the pair.
    if (button && detail > 0) view.canvas.focus({ preventScroll: true });
    if (key && !(key === "Tab" && button?.ariaPressed === "true")) press(key);
    if (brush) current().act(desk => desk.brush(brush));
    if (choice) current().act(desk => desk.choose(Number(choice)));
  });
  onCommand(view.root, {
    open: () => app.askToOpen(),
    clear: () => current().clear(),
    review: () => app.go("review", current().source()),
    build: () => app.go("build", current().source()),
    solve: () => app.go("puzzles", current().source()),
    write() {
      app.go("build");
      find("#puzzle-tools", HTMLDetailsElement).open = true;
      find("#puzzle-tools", HTMLElement).scrollIntoView({ block: "end" });
    },
  });
  const level = find("#level", HTMLSelectElement);
  level.onchange = () => {
    pages.puzzles.start({ level: Number(level.value), seed: randomSeed() }, Boolean(pages.puzzles.work.collection));
    level.value = "";
    view.canvas.focus({ preventScroll: true });
  };
  listenToPointer(view, (column, row, isDrag) => current().act(desk => desk.point(column, row, isDrag)));
  return pages;
}

/** @param {DeskView} view @param {(column: number, row: number, isDrag: boolean) => void} point */
function listenToPointer(view, point) {
  /** The cell that the pointer was last on, while it is down. @type {{ column: number, row: number } | undefined} */
  let last;
  view.canvas.addEventListener("pointerdown", event => {
    // A second finger means a pinch.
    last = event.isPrimary && event.button === 0 ? view.cellAt(event) : undefined;
    view.showsCursor = false;
    if (last) point(last.column, last.row, false);
  });
  view.canvas.addEventListener("pointermove", event => {
    const [from, to] = [last, event.buttons === 1 ? view.cellAt(event) : undefined];
    if (!from || !to || !event.isPrimary) return;
    // A quick finger skips cells, so the whole way is filled in.
    const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
    for (let step = 1; step <= steps; step++) {
      const between = (/** @type {number} */ start, /** @type {number} */ end) => Math.round(start + ((end - start) * step) / steps);
      point(between(from.column, to.column), between(from.row, to.row), true);
    }
    last = to;
  });
  addEventListener("pointerup", () => (last = undefined));
}
