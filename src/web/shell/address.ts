// The address follows the work, and the browser's history follows the screens and dialogs.
//
// Each entry of the history that the page has seen carries a mark. So an entry without one is a link that was just opened.

import type { Screen } from "#types";
import { act, shared, shelved, view } from "./app";
import { type Lobby, change, onChange, state } from "./state";
import { thisTab } from "./storage";

type Mark = { screen: Screen; id: string; lobby?: Lobby; hasDialog?: boolean };

/** Browsers refuse to change the address many times a second. */
const PAUSE = 300;
/** In sessionStorage: `{ hash, mark }` as they were before the address last changed. */
const OLD_ADDRESS_KEY = "puyo.address";
let isDue = false;
let isArriving = false;
/** Whether the history is on its way back from the entry of a dialog that was closed. */
let isReturning = false;

const markOfEntry = (): Mark | null => history.state;
const markOfView = (): Mark => ({ screen: view.screen, id: view.id, lobby: state.lobby });
const placeOf = (mark: Mark): string => mark.lobby ?? mark.screen;

export function linkTo(fragment?: string): string {
  return location.href.split("#")[0] + (fragment ? `#${fragment}` : "");
}

/** Where the page starts. This is known before the app has started. */
export function firstLobby(): Lobby | undefined {
  const mark = markOfEntry();
  if (mark) return mark.lobby;
  return location.hash.length > 1 ? undefined : "home";
}

export function followAddress(): void {
  // After a reload the tab knows more than the mark, which may be a moment old.
  const mark = markOfEntry();
  if (mark) act({ go: mark.screen });
  else if (location.hash.length > 1) openLink();
  history.replaceState({ ...markOfView(), ...mark, lobby: firstLobby() }, "");
  addEventListener("popstate", arrive);
  onChange(keepUp);
}

/** A reload that begins just before the address changes comes back to the old address, and without its mark. */
export function restoreMark(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { hash, mark } = thisTab.readObject(OLD_ADDRESS_KEY);
  if (!markOfEntry() && navigation?.type === "reload" && hash === location.hash) history.replaceState(mark, "");
}

function arrive(): void {
  const mark = markOfEntry();
  if (!(isReturning && mark)) {
    isArriving = true;
    change({ dialog: undefined, lobby: firstLobby() });
    if (mark) goBackTo(mark);
    else if (!state.lobby) openLink();
    history.replaceState({ ...markOfView(), hasDialog: mark?.hasDialog }, "");
  }
  isArriving = isReturning = false;
  keepUp();
}

function goBackTo({ screen, id, lobby }: Mark): void {
  if (lobby) return;
  // Only a link makes two entries in a row on one screen.
  const isFromLink = screen === view.screen && shelved().some(work => work.id === id);
  act(isFromLink ? { resume: id } : { go: screen });
}

function openLink(): void {
  change({ lobby: undefined });
  act({ follow: location.href }, { isNews: true });
}

function keepUp(): void {
  const mark = markOfEntry();
  if (isArriving || isReturning || !mark) return;
  if (mark.hasDialog && !state.dialog) {
    isReturning = true;
    return history.back();
  }
  const now = markOfView();
  if (placeOf(mark) !== placeOf(now)) history.pushState(now, "");
  else if (mark.id !== now.id) history.replaceState({ ...mark, ...now }, "");
  if (state.dialog && !markOfEntry()?.hasDialog) history.pushState({ ...now, hasDialog: true }, "");
  if (!isDue) setTimeout(writeAddress, PAUSE);
  isDue = true;
}

/** The address is what people copy first, so it never holds the answer of a puzzle that is being worked on. */
function writeAddress(): void {
  isDue = false;
  const mark = markOfEntry();
  if (!mark || isReturning) return;
  const address = linkTo(state.lobby ? undefined : shared({ withAnswer: view.screen === "trace" })?.fragment);
  if (address === location.href) return;
  thisTab.changeObject(OLD_ADDRESS_KEY, { hash: location.hash, mark });
  history.replaceState(mark, "", address);
}
