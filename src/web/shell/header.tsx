// The top of the page. A narrow window has no tabs, and its first screen leads everywhere instead.

import { cellSprites } from "#constants";
import type { Screen } from "#types";
import { enter } from "./app";
import { showShare } from "./dialogs/share";
import { Icon, Sprite } from "./parts/icon";
import { type Lobby, change, showDialog } from "./state";
import { type Label, say } from "./words";

export const SCREEN_NAMES: Record<Screen, Label> = {
  trace: "page.trace",
  learn: "page.lessons",
  practise: "page.practise",
  puzzles: "page.puzzles",
  build: "page.build",
  review: "page.review",
};

export function Header({ place, canShare }: { place?: Lobby | Screen; canShare: boolean }) {
  const screens = Object.keys(SCREEN_NAMES) as Screen[];
  const current = place === "course" ? "learn" : place;
  const go = (screen: Screen) => (screen === "learn" ? change({ lobby: "course" }) : enter([{ go: screen }]));
  return (
    <header id="top" class={place === "home" ? "at-home" : ""} onClick={leaveButton}>
      <h1>
        <button aria-label={say("page.home")} onClick={() => change({ lobby: "home" })}>
          <Icon name="home" />
          <span class="logo"><Sprite id={cellSprites.G} />puyo</span>
        </button>
      </h1>
      <nav aria-label={say("page.screens")}>
        {screens.map(screen => (
          <button key={screen} aria-current={screen === current ? "page" : undefined} onClick={() => go(screen)}>
            <Icon name={screen} />{say(SCREEN_NAMES[screen])}
          </button>
        ))}
      </nav>
      {canShare && <button aria-label={say("page.share")} title={say("page.share")} onClick={showShare}><Icon name="share" /></button>}
      <button aria-label={say("page.settings")} title={say("page.settings")} onClick={() => showDialog("settings")}><Icon name="settings" /></button>
    </header>
  );
}

/** A pointer leaves no focus on a button, or Space would press it again. */
function leaveButton({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
}
