// What the shell knows besides the app's view. The page is a function of the two, and is drawn after each change.

import type { Depth } from "#types";
import type { Language } from "./words";

/** What can be shown in place of one of the app's screens. */
export type Lobby = "home" | "course" | "record";

export type Dialog =
  | { kind: "open"; given?: string | File }
  | { kind: "player"; title: string; text: string }
  | { kind: "share" | "help" | "settings" | "choose" | "extras" };

export interface Notice {
  text: string;
  choice?: { label: string; apply: () => void };
}

export interface Settings {
  language: Language;
  theme: "light" | "dark";
  hasSound: boolean;
  isLeftHanded: boolean;
  /** Whether a move's code stands beside its picture. */
  showsCodes: boolean;
  detail: Depth;
  isArray: boolean;
}

export interface State extends Settings {
  lobby?: Lobby;
  dialog?: Dialog;
  notices: Notice[];
  /** Whether the window has room for the tabs, and for everything beside the field. */
  isWide: boolean;
  /** The cursor is drawn only for someone who uses the keys. */
  showsCursor: boolean;
  showsPuzzleTools: boolean;
  /** Whether a pair was placed during this visit. */
  hasPlaced: boolean;
  /** Why the person came to Trace. */
  purpose?: "watch" | "paste";
}

const NOTICE_TIME = 6000;

export const state: State = {
  language: "en",
  theme: "dark",
  hasSound: true,
  isLeftHanded: false,
  showsCodes: false,
  detail: "steps",
  isArray: false,
  notices: [],
  isWide: false,
  showsCursor: false,
  showsPuzzleTools: false,
  hasPlaced: false,
};
const listeners: (() => void)[] = [];

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export function change(news: Partial<State> = {}): void {
  Object.assign(state, news);
  for (const listener of listeners) listener();
}

export function showDialog(kind: Exclude<Dialog["kind"], "player">): void {
  change({ dialog: { kind } });
}

export function closeDialog(): void {
  change({ dialog: undefined });
}

/** Tells the person something, until they close it or, unless it `stays`, for a few seconds. */
export function notify(text: string, { stays, choice }: { stays?: boolean; choice?: Notice["choice"] } = {}): void {
  if (state.notices.some(notice => notice.text === text)) return;
  change({ notices: [...state.notices, { text, choice }] });
  if (!stays) setTimeout(() => dismiss(text), NOTICE_TIME);
}

export function dismiss(text: string): void {
  change({ notices: state.notices.filter(notice => notice.text !== text) });
}
