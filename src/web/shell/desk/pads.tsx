// The buttons under the thumbs.

import type { DrawnDesk } from "#types";
import { words } from "../words";
import { Brushes, Button } from "./button";

export function PaintPad({ desk }: { desk: DrawnDesk }) {
  return (
    <div class="pad for-paint">
      <div class="brushes" role="group" aria-label={words.brush}>
        <Brushes cells={["R", "G", "B", "Y", "P", "O"]} chosen={desk.brush} />
        <Button action={{ brush: "." }} icon="erase" label={words.cell["."]} isPressed={desk.brush === "."} />
      </div>
      <div class="commands">
        <Button action="undo" icon="undo" shortcut="u">{words.undo}</Button>
        <Button action="redo" icon="redo" shortcut="U">{words.redo}</Button>
        <Button action="toggleGhosts" icon="extend" shortcut="e" title={words.extendTip}>{words.extend}</Button>
        <Button action="accept" icon="accept" shortcut="a" title={words.acceptTip}>{words.accept}</Button>
        <Button action="play" icon="play" shortcut="Enter" class="primary">{words.play}</Button>
      </div>
    </div>
  );
}

export function PairPad({ desk }: { desk: DrawnDesk }) {
  return (
    <div class="pad for-pair">
      <div class="commands">
        {desk.mode === "puzzle" ? (
          <>
            <Button action="hint" icon="bulb" shortcut="h">{words.hint}</Button>
            <Button action={{ turnPage: 1 }} icon="next" shortcut="n" class="onward">{words.nextPuzzle}</Button>
          </>
        ) : (
          <>
            <Button action="toggleCoach" icon="bulb" shortcut="c" isPressed={desk.showsCoach}>{words.coach}</Button>
          </>
        )}
        <Button action="restart" icon="again" shortcut="d">{words.again}</Button>
        <Button action="redo" icon="redo" shortcut="U">{words.redo}</Button>
      </div>
      <div class="steering">
        <Button action={{ turn: { isClockwise: false } }} icon="turn-left" shortcut="z" label={words.turnLeft} />
        <Button action="undo" icon="undo" shortcut="u" class="worded">{words.undo}</Button>
        <Button action={{ turn: { isClockwise: true } }} icon="turn-right" shortcut="x" label={words.turnRight} />
        <Button action={{ move: [-1, 0] }} icon="left" label={words.moveLeft} />
        <Button action="place" icon="drop" label={words.drop} class="primary" />
        <Button action={{ move: [1, 0] }} icon="right" label={words.moveRight} />
      </div>
    </div>
  );
}
