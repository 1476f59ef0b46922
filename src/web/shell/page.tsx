// The whole page: the header, the screen under it, and what lies over both.

import type { View } from "#types";
import { enter, overview } from "./app";
import { Choose } from "./desk/choose";
import { ExtrasDialog } from "./desk/extras";
import { DeskScreen } from "./desk/screen";
import { Help } from "./dialogs/help";
import { Open } from "./dialogs/open";
import { Player } from "./dialogs/player";
import { SettingsDialog } from "./dialogs/settings";
import { Share, showShare } from "./dialogs/share";
import { givenBy, useKeys, useWindowEvent } from "./events";
import { Header } from "./header";
import { Course } from "./home/course";
import { Home } from "./home/home";
import { Record } from "./home/record";
import { Icon } from "./parts/icon";
import { Sentence } from "./parts/sentence";
import { ReviewScreen } from "./review/screen";
import { type Notice, type State, change, dismiss, showDialog } from "./state";
import { TraceScreen } from "./trace/screen";
import { say } from "./words";

interface Props {
  /** There is none until the app has started. */
  view?: View;
  state: State;
}

export function Page({ view, state }: Props) {
  const screen = state.lobby ? undefined : view?.screen;
  useKeys(handleKey, { isFirst: true });
  useWindowEvent("dragover", event => event.preventDefault());
  useWindowEvent("paste", receive);
  useWindowEvent("drop", receive);

  /** Trace has a box for a text, so it takes one itself. */
  function receive(event: ClipboardEvent | DragEvent): void {
    const given = screen === "trace" ? undefined : givenBy(event);
    if (given && screen) change({ dialog: { kind: "open", given } });
    else if (given) void new Blob([given]).text().then(text => enter([{ follow: text }]));
  }

  return (
    <>
      <Header place={state.lobby ?? screen} canShare={screen !== undefined} />
      <main class={state.isLeftHanded ? "left-handed" : ""}><Contents view={view} state={state} /></main>
      <div id="notices" role="alert">{state.notices.map(notice => <NoticeBar key={notice.text} {...notice} />)}</div>
      <OpenDialog view={view} state={state} />
    </>
  );
}

function Contents({ view, state }: Props) {
  const progress = state.lobby && overview();
  if (state.lobby === "home") return <Home overview={progress} />;
  if (progress) return state.lobby === "course" ? <Course overview={progress} /> : <Record overview={progress} />;
  if (!view) return <p class="empty">{say("page.starting")}</p>;
  const { screen, id, body, message } = view;
  if ("trace" in body) return <TraceScreen id={id} {...body.trace} state={state} />;
  if ("desk" in body) return <DeskScreen key={screen} screen={screen} desk={body.desk} message={message} state={state} />;
  return <ReviewScreen review={body.review} />;
}

function NoticeBar({ text, choice }: Notice) {
  return (
    <div>
      <p><Sentence text={text} /></p>
      {choice && <button class="primary" onClick={choice.apply}>{choice.label}</button>}
      <button aria-label={say("page.close-message")} onClick={() => dismiss(text)}><Icon name="close" /></button>
    </div>
  );
}

function OpenDialog({ view, state }: Props) {
  const { dialog } = state;
  if (dialog?.kind === "settings") return <SettingsDialog state={state} hasStarted={view !== undefined} />;
  if (dialog?.kind === "help") return <Help body={state.lobby ? undefined : view?.body} />;
  if (!dialog || !view) return null;
  const desk = "desk" in view.body ? view.body.desk : undefined;
  switch (dialog.kind) {
    case "open":
      return <Open screen={view.screen} given={dialog.given} />;
    case "player":
      return <Player title={dialog.title} text={dialog.text} />;
    case "share":
      return <Share screen={view.screen} state={state} />;
    case "choose":
      return desk && <Choose screen={view.screen} desk={desk} />;
    case "extras":
      return desk && <ExtrasDialog screen={view.screen} desk={desk} state={state} />;
  }
}

/** The terminal's keys for help, URLs and files lead to the page's own dialogs. */
function handleKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  if (key === "?") showDialog("help");
  else if (ctrlKey || metaKey ? key === "s" : ["l", "s", "S", "E"].includes(key)) showShare();
  else return false;
  return true;
}
