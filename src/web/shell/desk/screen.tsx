// Build, Practise and Puzzles: a field, words about it, and buttons.

import { useRef } from "preact/hooks";
import type { DrawnDesk, Screen } from "#types";
import { act } from "../app";
import { Prompt } from "../dialogs/prompt";
import { useKeys } from "../events";
import { sizeOf } from "../parts/board";
import { Step } from "../parts/icon";
import { type State, change } from "../state";
import { words } from "../words";
import { Bar } from "./bar";
import { Moves, Order, Sections } from "./cards";
import { Field } from "./field";
import { keyOf } from "./keys";
import { PaintPad, PairPad } from "./pads";
import { Tools } from "./tools";

export function DeskScreen({ screen, desk, message, state }: { screen: Screen; desk: DrawnDesk; message: string; state: State }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isPainting = desk.mode === "paint";
  const typing = desk.dialog && typeof desk.dialog === "object" && "typing" in desk.dialog ? desk.dialog.typing : undefined;
  const focusField = () => canvas.current?.focus({ preventScroll: true });

  useKeys(event => {
    const key = keyOf(event);
    // Tab has to move the focus, unless the field has that.
    if (!key || (key === "tab" && (event.shiftKey || document.activeElement !== canvas.current))) return false;
    if (key === "escape") canvas.current?.blur();
    else if (document.activeElement === document.body) focusField();
    if (!state.showsCursor) change({ showsCursor: true });
    act({ press: key });
    return true;
  });

  /** A pointer leaves no focus on a button, or Space would press it again instead of dropping the pair. */
  function leaveButton({ target, detail }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest("button")) focusField();
  }

  return (
    <>
      <section id="desk" aria-label={words.desk} class={desk.isSolved ? "is-solved" : ""} style={sizeOf(desk.board.shape)} onClickCapture={leaveButton}>
        <Bar screen={screen} desk={desk} onLevel={focusField} />
        <div class="well"><Field canvas={canvas} desk={desk} showsCursor={state.showsCursor && isPainting} /></div>
        <div class="side">
          {desk.next.length > 0 && (
            <section id="next"><h2>{words.nextPairs}</h2><div>{desk.next.map(step => <Step {...step} />)}</div></section>
          )}
          {desk.unusualRules && <p id="rules">{words.unusualRules(desk.unusualRules)}</p>}
          <p id="message" role="status">{message || null}</p>
          <div class="cards">
            <div class="column">
              <Sections sections={desk.sections} />
              <p class="tip">{isPainting ? words.paintTip : words.pairTip}</p>
            </div>
            <div class="column">
              {desk.order && <Order picture={desk.order} isStale={desk.isStale} />}
              {desk.moves.length > 0 && <Moves moves={desk.moves} played={desk.movesPlayed} />}
              <Tools screen={screen} desk={desk} showsPuzzleTools={state.showsPuzzleTools} />
            </div>
          </div>
        </div>
        {isPainting ? <PaintPad desk={desk} /> : <PairPad desk={desk} />}
      </section>
      {typing && <Prompt prompt={typing[0]} line={typing[1]} label={desk.prompt ?? ""} message={message} />}
    </>
  );
}
