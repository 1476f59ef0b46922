// The small dialogs: a line to type, a chain to watch, and the help.

import { find, findAll, make } from "./dom.js";
import { changeSettings, settings } from "./storage.js";
import { TraceView } from "./trace-view.js";

const prompt = find("#prompt", HTMLDialogElement);
const player = find("#player", HTMLDialogElement);
const help = find("#help", HTMLDialogElement);
const playerView = new TraceView(find(".viewer", HTMLElement, player));

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    for (const button of findAll("[data-close]", dialog)) button.onclick = () => dialog.close();
  }
  player.onclose = () => playerView.clear();
  player.onkeydown = event => (event.key === "q" ? player.close() : void playerView.handleKey(event));

  const isLeftHanded = find("#left-handed", HTMLInputElement);
  isLeftHanded.checked = settings.hand === "left";
  document.body.classList.toggle("left-handed", isLeftHanded.checked);
  isLeftHanded.onchange = () => {
    changeSettings({ hand: isLeftHanded.checked ? "left" : "right" });
    document.body.classList.toggle("left-handed", isLeftHanded.checked);
  };
}

/**
 * Shows the workbench's prompt for as long as it has one open.
 * @param {import("./types.js").Screen} screen @param {(line?: string) => void} answer
 */
export function askForLine({ dialog, message }, answer) {
  if (!dialog) return prompt.close();
  const input = find("input", HTMLInputElement, prompt);
  find("label span", HTMLElement, prompt).textContent = dialog.label;
  find("[role=alert]", HTMLElement, prompt).textContent = message;
  find("form", HTMLFormElement, prompt).onsubmit = event => {
    event.preventDefault();
    answer(input.value);
  };
  find("[data-cancel]", HTMLElement, prompt).onclick = prompt.oncancel = () => answer();
  if (prompt.open) return;
  input.value = dialog.line;
  prompt.showModal();
  input.select();
}

/** @param {import("./types.js").Source} source @param {string} title */
export function play(source, title) {
  find("h2", HTMLElement, player).textContent = title;
  player.showModal();
  player.focus();
  playerView.show(source, { plays: true });
}

/** @param {[string, [string, string][]][]} groups */
export function showHelp(groups) {
  const everywhere = [["Ctrl-V", "open what you copied"], ["l s", "share or save"], ["Esc Tab", "leave the field"]];
  const group = (/** @type {[string, string[][]]} */ [title, keys]) => {
    const rows = keys.flatMap(([key, action]) => [make("dt", {}, key), make("dd", {}, action)]);
    return make("section", {}, make("h3", {}, title), make("dl", {}, ...rows));
  };
  find(".keys", HTMLElement, help).replaceChildren(...groups.map(group), group(["Everywhere", everywhere]));
  help.showModal();
}
