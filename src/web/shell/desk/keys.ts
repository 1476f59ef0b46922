// The browser's names for keys, as the app's. What a key does is up to the app.

import type { Key } from "#types";

const NAMED: Record<string, Key | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  PageUp: "pageUp",
  PageDown: "pageDown",
  Home: "home",
  End: "end",
  Insert: "insert",
  Delete: "delete",
  Backspace: "backspace",
  Tab: "tab",
  Enter: "enter",
  Escape: "escape",
};

export function keyOf({ key, ctrlKey, metaKey }: KeyboardEvent): Key | undefined {
  // With Ctrl, all keys but undo and redo are the browser's.
  if (ctrlKey || metaKey) return ["z", "y"].includes(key) ? { control: key } : undefined;
  // A page is not quit.
  if (key === "q") return undefined;
  return key.length === 1 ? { char: key } : NAMED[key];
}
