// Starts the page, and draws it again after each change. The first screen shows while the module is still on its way.

import { render } from "preact";
import { __wbg_reset_state, sprites } from "#bindings";
import { firstLobby, followAddress, restoreMark } from "./address";
import { enterAsChosen, startApp, sync, view } from "./app";
import { startEngine } from "./engine";
import { isTrap } from "./errors";
import { installOffline } from "./offline";
import { Page } from "./page";
import { followSettings } from "./settings";
import { change, notify, onChange, state } from "./state";
import { say } from "./words";

const root = document.getElementById("page") as HTMLElement;

function draw(): void {
  document.title = say("page.title");
  // A board reads its colours only when it is made.
  render(<Page key={state.theme} view={view} state={state} />, root);
}

function start(): void {
  (document.getElementById("sprites") as HTMLElement).innerHTML = sprites();
  startApp();
  followAddress();
  enterAsChosen();
  followLanguage();
  change();

  // A tab that was asleep, or in the browser's cache, has missed the events of the storage.
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, sync);
  document.addEventListener("visibilitychange", sync);
  addEventListener("error", recover);
  document.body.classList.add("ready");
  installOffline();
}

/** The app words everything in one language, so for another it starts afresh from what is stored. */
function followLanguage(): void {
  let spoken = state.language;
  onChange(() => {
    if (spoken === state.language) return;
    spoken = state.language;
    startApp();
  });
}

/** Work is stored after every change, so a module that has trapped can start afresh with it. */
function recover(event: ErrorEvent): void {
  if (!isTrap(event.error)) return;
  event.preventDefault();
  __wbg_reset_state();
  startApp();
  notify(say("page.trapped"));
}

function giveUp(error: unknown): void {
  const cannotRun = error instanceof WebAssembly.CompileError || error instanceof ReferenceError;
  notify(say(cannotRun ? "page.cannot-run" : "page.not-loaded"), { stays: true });
}

followSettings();
restoreMark();
onChange(draw);
change({ lobby: firstLobby() });
addEventListener("DOMContentLoaded", () => startEngine().then(start, giveUp));
