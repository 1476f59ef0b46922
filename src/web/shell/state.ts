// What the shell knows besides the app's view. The page is a function of the two, and is drawn after each change.

import type { Depth } from "#types";

export type Dialog =
  | { kind: "open"; given?: string | File }
  | { kind: "player"; title: string; text: string }
  | { kind: "share" | "help" };

export interface State {
  dialog?: Dialog;
  notices: string[];
  /** The cursor is drawn only for someone who uses the keys. */
  showsCursor: boolean;
  showsPuzzleTools: boolean;
  isLeftHanded: boolean;
  detail: Depth;
  isArray: boolean;
}

const NOTICE_TIME = 6000;

export const state: State = { notices: [], showsCursor: false, showsPuzzleTools: false, isLeftHanded: false, detail: "steps", isArray: false };
const listeners: (() => void)[] = [];

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export function change(news: Partial<State> = {}): void {
  Object.assign(state, news);
  for (const listener of listeners) listener();
}

/** Tells the person something, until they close it or, unless it `stays`, for a few seconds. */
export function notify(text: string, { stays = false } = {}): void {
  if (state.notices.includes(text)) return;
  change({ notices: [...state.notices, text] });
  if (!stays) setTimeout(() => dismiss(text), NOTICE_TIME);
}

export function dismiss(text: string): void {
  change({ notices: state.notices.filter(notice => notice !== text) });
}
