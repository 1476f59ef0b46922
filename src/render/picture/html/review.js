// Joins the review to the viewer below it.

import { mountViewer } from "./viewer.js";

const replay = /** @type {HTMLElement} */ (document.querySelector(".puyo-viewer"));
const viewer = mountViewer(replay);
// Space and the page keys scroll the review, unless the viewer has the focus.
replay.addEventListener("keydown", viewer.handleKey);

const entries = replay.querySelectorAll(".pv-move button");
for (const button of document.querySelectorAll("[data-move]")) {
  button.addEventListener("click", () => {
    const entry = entries[Number(button.getAttribute("data-move")) - 1];
    viewer.go(Number(entry.getAttribute("data-frame")));
    replay.focus({ preventScroll: true });
    replay.scrollIntoView();
  });
}
