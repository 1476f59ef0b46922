// The address follows the work, and the browser's history follows the screens.
//
// Each entry of the history that the page has seen carries a mark. So an entry without one is a link that was just opened.

import type { Screen } from "#types";
import { act, shared, shelved, sourceOf, view } from "./app";
import { change, notify, onChange } from "./state";
import { words } from "./words";

type Mark = { screen: Screen; id: string };

/** Browsers refuse to change the address many times a second. */
const PAUSE = 300;
let isDue = false;
let isArriving = false;

const markOfEntry = (): Mark | null => history.state;
const markOfView = (): Mark => ({ screen: view.screen, id: view.id });

export function linkTo(text: string): string {
  return `${location.href.split("#")[0]}#${encodeURIComponent(text)}`;
}

export function followAddress(): void {
  // After a reload the tab knows more than the mark, which may be a moment old.
  const screen = markOfEntry()?.screen;
  if (screen) act({ go: screen });
  else arrive();
  addEventListener("popstate", arrive);
  onChange(keepUp);
  keepUp();
}

function arrive(): void {
  isArriving = true;
  change({ dialog: undefined });
  const mark = markOfEntry();
  if (mark) goBackTo(mark);
  else openLink();
  history.replaceState(markOfView(), "");
  isArriving = false;
  keepUp();
}

function goBackTo({ screen, id }: Mark): void {
  // Only a link makes two entries in a row on one screen.
  const isFromLink = screen === view.screen && shelved().some(work => work.id === id);
  act(isFromLink ? { resume: id } : { go: screen });
}

/** A link opens in Trace, which leaves the work on the other screens as it is. */
function openLink(): void {
  let text;
  try {
    text = decodeURIComponent(location.hash.slice(1));
  } catch {
    notify(words.brokenLink, { stays: true });
  }
  if (text) act({ open: ["trace", sourceOf(text)] });
}

function keepUp(): void {
  const mark = markOfEntry();
  if (isArriving || !mark) return;
  if (mark.screen !== view.screen) history.pushState(markOfView(), "");
  if (!isDue) setTimeout(writeAddress, PAUSE);
  isDue = true;
}

function writeAddress(): void {
  isDue = false;
  if (markOfEntry()?.screen !== view.screen) return;
  // The address is what people copy first, so it never holds the answer of a puzzle that is being worked on.
  const whole = shared(true);
  const address = linkTo((whole?.isPuzzle && view.screen !== "trace" ? shared(false) : whole)?.text ?? "");
  if (address !== location.href || markOfEntry()?.id !== view.id) history.replaceState(markOfView(), "", address);
}
