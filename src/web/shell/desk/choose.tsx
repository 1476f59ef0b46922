// Chooses another game, or other puzzles.

import type { Action, Screen } from "#types";
import { enter } from "../app";
import { Modal } from "../dialogs/modal";
import { Icon } from "../parts/icon";
import { showDialog } from "../state";
import { say } from "../words";

const LEVELS = [1, 2, 3, 4, 5, 6];

export function Choose({ screen }: { screen: Screen }) {
  return (
    <Modal id="choose" title={say(screen === "puzzles" ? "page.puzzles" : "page.practise")}>
      {screen === "puzzles" ? <Puzzles /> : <Games />}
      <button onClick={() => showDialog("open")}><Icon name="open" />{say("page.open-other")}</button>
    </Modal>
  );
}

function Games() {
  return (
    <>
      <Entry action="newDeal" class="primary">{say("page.new-deal")}</Entry>
      <Entry action={{ ask: "deal" }}>{say("page.choose-deal")}</Entry>
    </>
  );
}

function Puzzles() {
  return (
    <>
      <div class="numbers">{LEVELS.map(level => <Entry action={{ level }}>{String(level)}</Entry>)}</div>
      <button onClick={() => enter([{ go: "build" }], { showsPuzzleTools: true, dialog: { kind: "extras" } })}>{say("page.write-puzzle")}</button>
    </>
  );
}

function Entry({ action, children, ...rest }: { action: Action; children: string; class?: string; "aria-pressed"?: boolean }) {
  return <button {...rest} onClick={() => enter([action])}>{children}</button>;
}
