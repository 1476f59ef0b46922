// Starts the page, and draws it again after each change.

import { render } from "preact";
import { __wbg_reset_state, sprites } from "#bindings";
import { followAddress } from "./address";
import { startApp, sync, view } from "./app";
import { startEngine } from "./engine";
import { isTrap } from "./errors";
import { Page } from "./page";
import { change, notify, onChange, state } from "./state";
import { loadSettings } from "./storage";
import { words } from "./words";

const root = document.getElementById("page") as HTMLElement;

function start(): void {
  (document.getElementById("sprites") as HTMLElement).innerHTML = sprites();
  loadSettings();
  startApp();
  followAddress();
  onChange(() => render(<Page view={view} state={state} />, root));
  change();

  // A tab that was asleep, or in the browser's cache, has missed the events of the storage.
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, sync);
  document.addEventListener("visibilitychange", sync);
  addEventListener("error", recover);
  document.body.classList.add("ready");
}

/** Work is stored after every change, so a module that has trapped can start afresh with it. */
function recover(event: ErrorEvent): void {
  if (!isTrap(event.error)) return;
  event.preventDefault();
  __wbg_reset_state();
  startApp();
  notify(words.trapped);
}

render(<p class="empty">{words.starting}</p>, root);
startEngine().then(start, () => render(<p class="empty">{words.cannotRun}</p>, root));
