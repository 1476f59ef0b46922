// The chain over the moves of a game.

import { makeSvg } from "./dom.js";

const MARGIN = { left: 22, right: 6, top: 10, bottom: 18 };

/**
 * Draws into `svg` at its present size, and returns which move lies at a distance from its left edge.
 * @param {SVGSVGElement} svg @param {import("./types.js").ReviewedMove[]} moves @param {number} current From 0.
 */
export function drawGraph(svg, moves, current) {
  const [width, height] = [svg.clientWidth - MARGIN.left - MARGIN.right, svg.clientHeight - MARGIN.top - MARGIN.bottom];
  const most = moves.reduce((most, { played }) => Math.max(most, played.built, played.fired), 4);
  const step = Math.max(0, width) / moves.length;
  const x = (/** @type {number} */ index) => MARGIN.left + (index + 0.5) * step;
  const y = (/** @type {number} */ links) => MARGIN.top + Math.max(0, height) * (1 - links / most);
  const area = (/** @type {"built" | "waiting"} */ measure) => {
    const corners = moves.flatMap(({ played }, at) => [-0.5, 0.5].map(side => `${x(at + side)},${y(played[measure])}`));
    return makeSvg("polygon", { class: measure, points: `${x(-0.5)},${y(0)} ${corners.join(" ")} ${x(moves.length - 0.5)},${y(0)}` });
  };

  const parts = [area("built"), area("waiting")];
  for (let links = 0; links <= most; links += most > 8 ? 5 : 2) {
    parts.push(makeSvg("line", { x1: x(-0.5), x2: x(moves.length - 0.5), y1: y(links), y2: y(links) }));
    parts.push(makeSvg("text", { x: MARGIN.left - 5, y: y(links) + 4, "text-anchor": "end" }, String(links)));
  }
  const every = [1, 5, 10, 50, 100, 500].find(every => every * step > 28) ?? 2000;
  for (const [at, { played, isFlagged }] of moves.entries()) {
    if ((at + 1) % every === 0) parts.push(makeSvg("text", { x: x(at), y: y(0) + 14, "text-anchor": "middle" }, String(at + 1)));
    const bar = { x: x(at - 0.35), width: 0.7 * step, y: y(played.fired), height: y(0) - y(played.fired), rx: 2 };
    if (played.fired > 0) parts.push(makeSvg("rect", { class: "fired", ...bar }));
    if (isFlagged) parts.push(makeSvg("circle", { class: "flagged", cx: x(at), cy: y(played.built), r: 5 }));
  }
  parts.push(makeSvg("line", { class: "current", x1: x(current), x2: x(current), y1: 2, y2: y(0) }));
  svg.replaceChildren(...parts);
  return (/** @type {number} */ left) => Math.floor((left - MARGIN.left) / step);
}
