// The first screen: any text becomes a trace.

import LONG_CHAIN from "../../../fixtures/19-chain.txt";
import { find, findAll, make, onCommand } from "./dom.js";
import { SourceForm } from "./source-form.js";
import { keepWork, lastWork } from "./storage.js";
import { TraceView } from "./trace-view.js";

const FIRST_EXAMPLE = "......\n.GBYP.\n.RGBYP\n.RGBYP\nRRGBYP\n";
const DETAILS = ["links", "steps", "passes", "cells"];

/** @param {import("./main.js").App} app @returns {import("./types.js").Page & { openFile: (file: File) => void }} */
export function tracePage(app) {
  const root = find("#trace", HTMLElement);
  const detail = find("#detail", HTMLSelectElement);
  const view = new TraceView(find(".viewer", HTMLElement, root));
  const form = new SourceForm(find(".drawer > div", HTMLElement, root), find(".notes", HTMLElement, root), show);
  /** The source that was last read without an error. @type {import("./types.js").Source | undefined} */
  let shown;
  let [isNew, plays, hasStarted] = [false, false, false];

  /** @param {import("./types.js").Report} report @param {import("./types.js").Source} source */
  function show(report, source) {
    shown = report.isRead ? source : undefined;
    detail.value = String(source.options?.detail ?? "steps");
    const offers = { solve: report.isPuzzle, review: report.hasMoves && !report.isPuzzle, build: report.isRead };
    for (const [name, isOffered] of Object.entries(offers)) find(`[data-do=${name}]`, HTMLElement, root).hidden = !isOffered;
    if (shown) {
      view.show(shown, { plays });
    } else {
      view.clear(make("p", { className: "empty" }, "Paste a field or a simulator’s URL, and its chain shows here."));
      setDrawer(true);
    }
    if (source.text !== FIRST_EXAMPLE) keepWork("trace", source.text.slice(0, 60), { source }, { isNew });
    [isNew, plays] = [false, false];
    app.changed();
  }

  /** On a small screen, the text takes the place of the trace while it is being changed. @param {boolean} isOpen */
  function setDrawer(isOpen) {
    root.classList.toggle("editing", isOpen);
    for (const toggle of findAll(".bar [data-do=edit]", root)) toggle.ariaExpanded = String(isOpen);
  }

  /** @param {import("./types.js").Source} source */
  function open(source) {
    [isNew, hasStarted] = [true, true];
    setDrawer(false);
    form.set(source);
  }

  detail.onchange = () => form.change({ detail: detail.value });
  onCommand(root, {
    edit() {
      setDrawer(!root.classList.contains("editing"));
      form.focus();
    },
    done: () => setDrawer(!shown),
    earlier: () => app.askToOpen(),
    example() {
      plays = true;
      open({ text: `${LONG_CHAIN}visible rows: 12\n` });
    },
    build: () => app.go("build", shown),
    solve: () => app.go("puzzles", shown),
    review: () => app.go("review", shown),
  });

  return {
    open,
    openFile(file) {
      isNew = true;
      form.setFile(file);
    },
    enter() {
      root.hidden = false;
      if (!hasStarted) form.set(lastWork("trace")?.source ?? { text: FIRST_EXAMPLE });
      hasStarted = true;
    },
    leave() {
      root.hidden = true;
      view.pause();
    },
    source: () => shown,
    handleKey(event) {
      if (event.key === "d") form.change({ detail: DETAILS[(DETAILS.indexOf(detail.value) + 1) % DETAILS.length] });
      else if (event.key === "e" && shown) app.go("build", shown);
      else return view.handleKey(event);
      return true;
    },
    keys: () => [
      ["Stepping", [["→ ←", "forward, back"], ["Home End", "the start, the end"], ["PgDn PgUp", "next, previous pop"]]],
      ["Playing", [["Space", "play or pause"], ["+ -", "faster, slower"], ["d", "more detail"], ["e", "build on this field"]]],
    ],
  };
}
