// A game, move by move.

import EXAMPLE from "../../../fixtures/game.txt";
import { Board } from "../../render/picture/html/board.js";
import { clamp } from "../../render/picture/html/camera.js";
import { find, findAll, make, onCommand, refill } from "./dom.js";
import { searches } from "./engine.js";
import { drawGraph } from "./graph.js";
import { keepWork, lastWork } from "./storage.js";

/** @param {import("./main.js").App} app @returns {import("./types.js").Page} */
export function reviewPage(app) {
  const root = find("#review", HTMLElement);
  const graph = find(".graph > svg", SVGSVGElement, root);
  const slider = find("[type=range]", HTMLInputElement, root);
  const figures = findAll("figure", root).map(figure => {
    const board = new Board(find("canvas", HTMLCanvasElement, figure), find("#sprites", HTMLElement), { columns: 6, rows: 13 });
    return { figure, board };
  });
  /** @type {import("./types.js").Source | undefined} */
  let game;
  /** @type {import("./types.js").ReviewedMove[]} */
  let moves = [];
  /** @type {import("./types.js").Shape} */
  let fieldShape = { columns: 6, rows: 13 };
  let current = 0;
  let moveAt = (/** @type {number} */ left) => left;
  let cancel = () => {};

  /** @param {import("./types.js").Source} source */
  function open(source, isNew = true) {
    cancel();
    [game, moves] = [source, []];
    keepWork("review", "a game", { source }, { isNew });
    app.changed();
    root.dataset.state = "searching";
    hear({ progress: 0, comparisons: [] });
    cancel = searches.run("review", JSON.stringify(source), { onNews: news => hear(JSON.parse(news)), onError: refuse });
  }

  /** @param {string} message */
  function refuse(message) {
    root.dataset.state = "empty";
    find("[role=alert]", HTMLElement, root).textContent = `That could not be reviewed: ${message}.`;
  }

  /** @param {import("./types.js").Review} review */
  function hear({ progress, comparisons, moves, shape }) {
    for (const bar of root.querySelectorAll("progress")) bar.value = progress ?? 0;
    if (comparisons) refill(find(".comparisons", HTMLElement, root), comparisons.map(text => make("p", {}, text)));
    if (moves && shape) showMoves(moves, shape);
  }

  /** @param {import("./types.js").ReviewedMove[]} measured @param {import("./types.js").Shape} shape */
  function showMoves(measured, shape) {
    root.dataset.state = "done";
    moves = measured;
    slider.max = String(moves.length - 1);
    fieldShape = shape;
    const longest = moves.reduce((best, move, at) => (move.played.fired >= moves[best].played.fired ? at : best), 0);
    find(".heading", HTMLElement, root).textContent = `${moves.length} moves, best chain ${moves[longest].played.fired}`;
    const remarks = moves.flatMap(({ remark, isFlagged }, at) => {
      const button = make("button", { className: isFlagged ? "bad" : "", onclick: () => go(at) }, make("b", {}, `${at + 1} `), remark ?? "");
      return remark ? [button] : [];
    });
    const flagged = moves.findIndex(move => move.isFlagged);
    refill(find(".remarks", HTMLElement, root), flagged < 0 ? [make("p", { className: "good" }, "No move wrecked the chain."), ...remarks] : remarks);
    go(flagged < 0 ? longest : flagged);
  }

  /** @param {number} at From 0. */
  function go(at) {
    if (moves.length === 0) return;
    current = clamp(at, 0, moves.length - 1);
    const { played, better, remark } = moves[current];
    slider.value = String(current);
    slider.ariaValueText = `move ${current + 1}`;
    find(".remark", HTMLElement, root).textContent = remark ?? "";
    // Empty rows are left out, so that the puyos are large enough on a phone.
    const highest = Math.max(6, ...[played, better].flatMap(landing => landing?.picture.sprites.map(sprite => sprite.row) ?? []));
    const rows = Math.min(fieldShape.rows, highest + 1);
    for (const [side, landing] of [played, better].entries()) {
      const { figure, board } = figures[side];
      figure.hidden = !landing;
      if (!landing) continue;
      find("b", HTMLElement, figure).textContent = side === 0 ? `Move ${current + 1}: ${landing.place}` : `Better: ${landing.place}`;
      find("small", HTMLElement, figure).textContent = landing.fired > 0 ? `fired ${landing.fired}` : `${landing.built} built, ${landing.waiting} waiting`;
      board.reshape({ ...fieldShape, rows });
      board.show(landing.picture);
    }
    moveAt = drawGraph(graph, moves, current);
  }

  new ResizeObserver(() => go(current)).observe(graph);
  slider.oninput = () => go(Number(slider.value));
  graph.onpointerdown = graph.onpointermove = event => {
    if (event.buttons === 1) go(moveAt(event.clientX - graph.getBoundingClientRect().left));
  };
  onCommand(root, {
    open: () => app.askToOpen(),
    example: () => open({ text: EXAMPLE }),
    back: () => go(current - 1),
    forward: () => go(current + 1),
    play: () => app.go("practise", game, current),
  });

  return {
    open: source => open(source),
    enter() {
      root.hidden = false;
      const source = lastWork("review")?.source;
      if (!game && source) open(source, false);
    },
    leave: () => void (root.hidden = true),
    source: () => game,
    handleKey({ key }) {
      const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: Infinity }[key];
      if (wanted !== undefined) go(wanted);
      else if (key === "Enter" && moves.length > 0) app.go("practise", game, current);
      else return false;
      return true;
    },
    keys: () => [["Moves", [["← →", "the move before, the next"], ["Home End", "the first, the last"], ["Enter", "play on from here"]]]],
  };
}
