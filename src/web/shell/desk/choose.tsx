// Chooses another game, or other puzzles.

import type { Action, DrawnDesk, Screen, Target } from "#types";
import { enter } from "../app";
import { Modal } from "../dialogs/modal";
import { Icon } from "../parts/icon";
import { showDialog } from "../state";
import { say } from "../words";

const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const TARGETS: Target[] = [{ links: 3, pairs: 20 }, { links: 5, pairs: 30 }, { links: 7, pairs: 30 }, { links: 10, pairs: 30 }, { links: 13, pairs: 40 }];

export function Choose({ screen, desk }: { screen: Screen; desk: DrawnDesk }) {
  return (
    <Modal id="choose" title={say(screen === "puzzles" ? "page.puzzles" : "page.practise")}>
      {screen === "puzzles" ? <Puzzles /> : <Games chosen={desk.target} />}
      <button onClick={() => showDialog("open")}><Icon name="open" />{say("page.open-other")}</button>
    </Modal>
  );
}

function Games({ chosen }: { chosen: Target | null }) {
  const name = (target: Target | null) => (target ? say("page.target-name", target) : say("page.no-target"));
  return (
    <>
      <h3>{say("page.target")}</h3>
      <div class="options">
        {[...TARGETS, null].map(target => <Entry action={{ target }} aria-pressed={name(target) === name(chosen)}>{name(target)}</Entry>)}
      </div>
      <h3>{say("page.deal")}</h3>
      <Entry action="newDeal" class="primary">{say("page.new-deal")}</Entry>
      <Entry action={{ ask: "deal" }}>{say("page.choose-deal")}</Entry>
    </>
  );
}

function Puzzles() {
  return (
    <>
      <div class="row">
        <Entry action="ladder" class="primary">{say("page.ladder")}</Entry>
        <Entry action="daily">{say("page.daily")}</Entry>
      </div>
      <h3>{say("page.difficulty")}</h3>
      <div class="numbers">{DIFFICULTIES.map(difficulty => <Entry action={{ difficulty }}>{String(difficulty)}</Entry>)}</div>
      <h3>{say("page.your-own")}</h3>
      <button onClick={() => enter([{ go: "build" }], { showsPuzzleTools: true, dialog: { kind: "extras" } })}><Icon name="build" />{say("page.write-puzzle")}</button>
    </>
  );
}

function Entry({ action, children, ...rest }: { action: Action; children: string; class?: string; "aria-pressed"?: boolean }) {
  return <button {...rest} onClick={() => enter([action])}>{children}</button>;
}
