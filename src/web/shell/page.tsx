// The whole page: the tabs, the screen that they choose, and what lies over it.

import type { Screen, View } from "#types";
import { act, shared, spriteOf } from "./app";
import { DeskScreen } from "./desk/screen";
import { Help } from "./dialogs/help";
import { Open } from "./dialogs/open";
import { Player } from "./dialogs/player";
import { Share } from "./dialogs/share";
import { givenBy, useKeys, useWindowEvent } from "./events";
import { Icon, Sprite } from "./parts/icon";
import { ReviewScreen } from "./review/screen";
import { type Dialog, type State, change, dismiss, notify } from "./state";
import { TraceScreen } from "./trace/screen";
import { words } from "./words";

const SCREENS: Screen[] = ["trace", "build", "practise", "puzzles", "review"];

export function Page({ view, state }: { view: View; state: State }) {
  const { screen, id, body, message } = view;
  useKeys(handleKey, { isFirst: true });
  useWindowEvent("dragover", event => event.preventDefault());
  useWindowEvent("paste", receive);
  useWindowEvent("drop", receive);

  /** Trace has a box for a text, so it takes one itself. */
  function receive(event: ClipboardEvent | DragEvent): void {
    const given = screen === "trace" ? undefined : givenBy(event);
    if (given) change({ dialog: { kind: "open", given } });
  }

  return (
    <>
      <Tabs current={screen} />
      <main class={state.isLeftHanded ? "left-handed" : ""}>
        {"trace" in body && <TraceScreen id={id} {...body.trace} state={state} />}
        {"desk" in body && <DeskScreen key={screen} screen={screen} desk={body.desk} message={message} state={state} />}
        {"review" in body && <ReviewScreen review={body.review} />}
      </main>
      <div id="notices" role="alert">
        {state.notices.map(text => (
          <div key={text}>
            <p>{text}</p>
            <button aria-label={words.closeMessage} onClick={() => dismiss(text)}><Icon name="close" /></button>
          </div>
        ))}
      </div>
      {state.dialog && <OpenDialog dialog={state.dialog} view={view} state={state} />}
    </>
  );
}

function Tabs({ current }: { current: Screen }) {
  function go(screen: Screen, { currentTarget, detail }: MouseEvent): void {
    act({ go: screen });
    // A pointer leaves no focus on a button, or Space would press it again.
    if (detail > 0 && currentTarget instanceof HTMLElement) currentTarget.blur();
  }
  return (
    <nav aria-label={words.screens}>
      <h1><Sprite id={spriteOf("G")} />puyo</h1>
      {SCREENS.map(screen => (
        <button key={screen} aria-current={screen === current ? "page" : undefined} onClick={event => go(screen, event)}>
          <Icon name={screen} />{words.screen[screen]}
        </button>
      ))}
      <button class="share" onClick={showShare}><Icon name="share" />{words.share}</button>
      <button onClick={showHelp}><Icon name="help" />{words.help}</button>
    </nav>
  );
}

function OpenDialog({ dialog, view, state }: { dialog: Dialog; view: View; state: State }) {
  switch (dialog.kind) {
    case "open":
      return <Open screen={view.screen} given={dialog.given} />;
    case "player":
      return <Player title={dialog.title} text={dialog.text} />;
    case "share":
      return <Share isArray={state.isArray} />;
    case "help":
      return <Help body={view.body} isLeftHanded={state.isLeftHanded} />;
  }
}

function showShare(): void {
  if (shared(true)) change({ dialog: { kind: "share" } });
  else notify(words.nothingToShare);
}

function showHelp(): void {
  change({ dialog: { kind: "help" } });
}

/** The terminal's keys for help, URLs and files lead to the page's own dialogs. */
function handleKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  if (key === "?") showHelp();
  else if (ctrlKey || metaKey ? key === "s" : ["l", "s", "S", "E"].includes(key)) showShare();
  else return false;
  return true;
}
