// Joins the review to the viewer below it.

import { mountViewer } from "./viewer.js";

const replay = /** @type {HTMLElement} */ (document.querySelector(".puyo-viewer"));
const viewer = mountViewer(replay);
// Space and the page keys scroll the review, unless the viewer has the focus.
replay.addEventListener("keydown", viewer.handleKey);

const entries = replay.querySelectorAll(".pv-move button");

/** Shows the move that was clicked, if one was. @param {Event} event */
function watch({ target }) {
  const number = target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move");
  if (!number) return;
  viewer.go(Number(entries[Number(number) - 1].getAttribute("data-frame")));
  replay.focus({ preventScroll: true });
  replay.scrollIntoView();
}

addEventListener("click", watch);
addEventListener("keydown", event => {
  // The columns of the graph are not real buttons, so the browser does not click them for a key.
  if (event.key === "Enter" && event.target instanceof SVGElement) watch(event);
});
