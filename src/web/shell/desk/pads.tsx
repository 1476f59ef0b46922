// The buttons under the thumbs.

import type { DrawnDesk } from "#types";
import { say } from "../words";
import { Brushes, Button } from "./button";

export function PaintPad({ desk }: { desk: DrawnDesk }) {
  return (
    <div class="pad brushes" role="group" aria-label={say("page.brush")}>
      <Brushes cells={["R", "G", "B", "Y", "P", "O"]} chosen={desk.brush} />
      <Button action={{ brush: "." }} icon="erase" label={say("page.eraser")} isPressed={desk.brush === "."} />
    </div>
  );
}

export function WatchPad({ desk }: { desk: DrawnDesk }) {
  return <div class="pad"><Button action="play" icon="play" class="primary" disabled={desk.isPlaying}>{say("page.watch")}</Button></div>;
}

/** Each kind of button has a shape and a colour of its own. */
export function PairPad() {
  return (
    <div class="pad steering">
      <span>
        <Button action={{ move: [-1, 0] }} icon="left" label={say("page.move-left")} />
        <Button action={{ move: [1, 0] }} icon="right" label={say("page.move-right")} />
      </span>
      <Button action="place" icon="drop" class="primary">{say("page.drop")}</Button>
      <span class="turns">
        <Button action={{ turn: { isClockwise: false } }} icon="turn-left" shortcut="z" label={say("page.turn-left")} />
        <Button action={{ turn: { isClockwise: true } }} icon="turn-right" shortcut="x" label={say("page.turn-right")} />
      </span>
    </div>
  );
}
