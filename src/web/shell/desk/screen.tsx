// The screens that have a field to work on: words about it, the field, and buttons.

import { useRef } from "preact/hooks";
import type { DrawnDesk, Screen } from "#types";
import { act } from "../app";
import { Prompt } from "../dialogs/prompt";
import { useKeys } from "../events";
import { SCREEN_NAMES } from "../header";
import { sizeOf } from "../parts/board";
import { type State, change } from "../state";
import { say } from "../words";
import { Bar } from "./bar";
import { Cheers, Ending } from "./ending";
import { Extras } from "./extras";
import { Field } from "./field";
import { keyOf } from "./keys";
import { PaintPad, PairPad, WatchPad } from "./pads";
import { Rail } from "./rail";
import { Words } from "./words";

export function DeskScreen({ screen, desk, message, state }: { screen: Screen; desk: DrawnDesk; message: string; state: State }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const typing = desk.dialog && typeof desk.dialog === "object" && "typing" in desk.dialog ? desk.dialog.typing : undefined;
  const focusField = () => canvas.current?.focus({ preventScroll: true });

  useKeys(event => {
    const key = keyOf(event);
    // Tab has to move the focus, unless the field has that and it can change between painting and pairs.
    const isTabFree = screen === "build" && !event.shiftKey && document.activeElement === canvas.current;
    if (!key || (key === "tab" && !isTabFree)) return false;
    if (key === "escape") canvas.current?.blur();
    else if (document.activeElement === document.body) focusField();
    if (!state.showsCursor) change({ showsCursor: true });
    act(key === "enter" && desk.card ? desk.card.choices[0].action : { press: key });
    return true;
  });

  /** A pointer leaves no focus on a button, or Space would press it again instead of dropping the pair. */
  function leaveButton({ target, detail }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest("button")) focusField();
  }

  return (
    <>
      <section id="desk" aria-label={say(SCREEN_NAMES[screen])} style={sizeOf(desk.board.shape)} onClickCapture={leaveButton}>
        <Bar screen={screen} desk={desk} />
        <Words desk={desk} message={message} state={state} />
        <div class="well">
          <Field canvas={canvas} desk={desk} showsCursor={state.showsCursor && desk.mode === "paint"} />
          <Cheers desk={desk} />
        </div>
        <Rail desk={desk} state={state} />
        {state.isWide && <Extras screen={screen} desk={desk} state={state} />}
        <Foot desk={desk} />
      </section>
      {typing && <Prompt prompt={typing[0]} line={typing[1]} label={desk.prompt ?? ""} message={message} />}
    </>
  );
}

function Foot({ desk }: { desk: DrawnDesk }) {
  if (desk.mode === "paint") return <PaintPad desk={desk} />;
  if (desk.card) return <Ending card={desk.card} />;
  return desk.mode === "watch" ? <WatchPad desk={desk} /> : <PairPad />;
}
