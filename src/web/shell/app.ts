// The app in the module: it takes actions, and gives a view and effects. This is where JSON gets its types.

import * as bindings from "#bindings";
import type { Action, Effect, Overview, Reading, Screen, Shared, Sharing, Shelved, Source, View } from "#types";
import { searches } from "./engine";
import { type State, change, notify, state } from "./state";
import { allTabs, askToKeepStorage, thisTab } from "./storage";

const TAB_KEY = "puyo.tab";

let app: bindings.App | undefined;
/** It is there once the app has started. */
export let view: View;
/** Whether the view changed only because a search has answered. */
export let isAnswer = false;
/** When the puyos on the field will have stopped moving, by `performance.now`. */
export const motion = { restsAt: 0 };
/** What was chosen on the first screen before the app had started. */
let early: (() => void) | undefined;
/** A way to drop each search that is running, by its ticket. */
const running = new Map<number, () => void>();
let alarm: ReturnType<typeof setTimeout> | undefined;

/** Starts from what is stored. */
export function startApp(): void {
  for (const drop of running.values()) drop();
  running.clear();
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  app = new bindings.App(JSON.stringify(allTabs.items()), thisTab.items()[TAB_KEY] ?? "", state.language, seed, Date.now());
  follow();
  tell(false);
}

/** A desk has a place for the app's message. On the other screens, and if it `isNews`, it becomes a notice. */
export function act(action: Action, { isNews = false } = {}): void {
  send(action);
  tell(isNews);
}

/** Leaves the lobby and any dialog, for the screen to which these actions lead. */
export function enter(actions: Action[], news: Partial<State> = {}): void {
  early = app ? undefined : () => enter(actions, news);
  if (app) actions.forEach(action => send(action));
  change({ lobby: undefined, dialog: undefined, purpose: undefined, ...news });
  if (app) tell(false);
}

export function enterAsChosen(): void {
  early?.();
}

/** Starts new work. If the app refuses it, this returns the reason. */
export function open(screen: Screen, source: Source): string | undefined {
  const before = view.id;
  send({ open: [screen, source] });
  return view.id === before && view.message ? view.message : undefined;
}

/** Another tab may have changed the storage. */
export function sync(): void {
  send({ sync: allTabs.items() });
}

export function shared(sharing: Partial<Sharing> = {}): Shared | null {
  const whole: Sharing = { withAnswer: false, withLines: false, isSingle: false, title: null, ...sharing };
  return JSON.parse(app?.shared(JSON.stringify(whole)) ?? "null");
}

export const overview = (): Overview | undefined => app && JSON.parse(app.overview());
export const shelved = (): Shelved[] => JSON.parse(app?.shelved() ?? "[]");
export const sourceOf = (text: string): Source => JSON.parse(bindings.source(text));
export const read = (source: Source): Reading => JSON.parse(bindings.read(JSON.stringify(source), state.language));
export const backup = (): string => bindings.backup(JSON.stringify(allTabs.items()));

function tell(isNews: boolean): void {
  const hasPlace = "desk" in view.body && !state.lobby;
  if (view.message && (isNews || !hasPlace)) notify(view.message);
}

function send(action: Action): void {
  app?.act(JSON.stringify(action), Date.now());
  isAnswer = typeof action === "object" && ("hear" in action || "sync" in action);
  follow();
}

function follow(): void {
  if (!app) return;
  const effects: Effect[] = JSON.parse(app.effects());
  view = JSON.parse(app.view());
  const desk = "desk" in view.body ? view.body.desk : undefined;
  change(desk?.movesPlayed && desk.mode !== "watch" ? { hasPlaced: true } : {});
  effects.forEach(carryOut);
}

function carryOut(effect: Effect): void {
  switch (effect.kind) {
    case "ask": {
      const { ticket, question } = effect;
      const drop = searches.run({ question }, ({ answer, error }) => {
        if (answer) send({ hear: [ticket, answer] });
        if (error) send({ hear: [ticket, { Refusal: error }] });
      });
      running.set(ticket, drop);
      break;
    }
    case "forget":
      running.get(effect.ticket)?.();
      running.delete(effect.ticket);
      break;
    case "wake":
      clearTimeout(alarm);
      alarm = setTimeout(() => send("wake"), Math.max(effect.milliseconds, motion.restsAt - performance.now() + 20));
      break;
    case "store":
      allTabs.set(effect.key, effect.value);
      askToKeepStorage();
      break;
    case "storeTab":
      thisTab.set(TAB_KEY, effect.value);
      break;
    case "play":
      change({ dialog: { kind: "player", title: effect.title, text: effect.text } });
      break;
    // A page has no file to write, and is not quit.
    case "write":
    case "quit":
      break;
    default:
      effect satisfies never;
  }
}
