// What is needed less often. It stands beside the field in a wide window, and in a dialog in a narrow one.

import type { Action, Board, DrawnDesk, Screen } from "#types";
import { enter } from "../app";
import { Modal } from "../dialogs/modal";
import { StillBoard, sizeOf } from "../parts/board";
import { Icon } from "../parts/icon";
import { type State, change, showDialog } from "../state";
import { type Label, say } from "../words";
import { Brushes } from "./button";
import { Moves } from "./moves";
import { Lines } from "./words";

interface Props {
  screen: Screen;
  desk: DrawnDesk;
  state: State;
}

export function ExtrasDialog(props: Props) {
  return <Modal id="extras" title={say("page.more")}><Extras {...props} /></Modal>;
}

export function Extras({ screen, desk, state }: Props) {
  return (
    <div class="extras">
      <div class="tools">
        {toolsOf(screen, desk).map(([label, action]) => <Tool label={label} action={action} />)}
        <button onClick={() => showDialog("open")}><Icon name="open" />{say("page.open")}</button>
      </div>
      {screen === "build" && <PuzzleTools desk={desk} isOpen={state.showsPuzzleTools} />}
      {desk.moves.length > 0 && <Moves moves={desk.moves} played={desk.movesPlayed} />}
      {desk.sections.filter(({ kind }) => kind === "background").map(section => <div class="card"><Lines {...section} /></div>)}
      {desk.order && <Order picture={desk.order} isStale={desk.isStale} />}
      {desk.mode === "paint" && (
        <details class="card">
          <summary>{say("page.special-cells")}</summary>
          <div class="tools"><Brushes cells={["H", "I", "W", "S", "+"]} chosen={desk.brush} /></div>
        </details>
      )}
    </div>
  );
}

function toolsOf(screen: Screen, desk: DrawnDesk): [Label, Action][] {
  const tools: [Label, Action][] = desk.mode === "paint" ? [] : [["page.again", "restart"]];
  if (desk.canRedo) tools.push(["page.redo", "redo"]);
  if (screen === "build") tools.push(["page.mirror", "mirror"], ["page.clear", "clear"]);
  if (screen === "puzzles") tools.push(["page.previous-puzzle", { turnPage: -1 }], ["page.next-puzzle", { turnPage: 1 }]);
  if (screen === "learn") tools.push(["page.previous-step", { turnPage: -1 }], ["page.next-step", { turnPage: 1 }]);
  if (screen === "practise") tools.push(["page.new-deal", "newDeal"]);
  if (screen === "practise" && desk.moves.length > 0) {
    tools.push(["page.play-chain", "play"], ["page.review-game", { takeTo: "review" }], ["page.build-on-it", { takeTo: "build" }]);
  }
  return tools;
}

/** Its result shows on the field, so it closes the dialog that it may be in. */
function Tool({ label, action }: { label: Label; action: Action }) {
  return <button onClick={() => enter([action])}>{say(label)}</button>;
}

function PuzzleTools({ desk, isOpen }: { desk: DrawnDesk; isOpen: boolean }) {
  return (
    <details class="card" open={isOpen} onToggle={event => change({ showsPuzzleTools: event.currentTarget.open })}>
      <summary>{say("page.write-puzzle")}</summary>
      <p class="tip">{say("page.write-puzzle-tip")}</p>
      <div class="tools">
        <Tool label="page.ask-pairs" action={{ ask: "pairs" }} />
        <Tool label="page.ask-goal" action={{ ask: "goal" }} />
        {desk.isPuzzle && (
          <>
            <Tool label="page.make-unique" action="makeUnique" />
            <Tool label={desk.showsCoach ? "page.hide-solution" : "page.show-solution"} action="toggleCoach" />
            <Tool label="page.solve-it" action={{ takeTo: "puzzles" }} />
          </>
        )}
      </div>
    </details>
  );
}

function Order({ picture, isStale }: { picture: Board; isStale: boolean }) {
  return (
    <section class={isStale ? "card order stale" : "card order"} style={sizeOf(picture.shape)}>
      <h2>{say("page.order")}</h2>
      <StillBoard picture={picture} label={say("page.order-picture")} />
    </section>
  );
}
