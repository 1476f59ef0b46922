// What a finger or a mouse on the field means.

import type { DrawnDesk } from "#types";
import { act } from "../app";

export type Place = DrawnDesk["cursor"];

/** It hears of each motion of a pointer that is down, and of its end. */
export interface Gesture {
  move(event: PointerEvent, place?: Place): void;
  end(event: PointerEvent): void;
}

/** A finger that wanders less than this, in pixels, has tapped. */
const SLOP = 10;
/** A flick goes down at least this far. */
const FLICK = 36;

export function painting(start: Place): Gesture {
  let last = start;
  act({ point: { pos: start, isDrag: false } });
  return {
    move(_, place) {
      for (const pos of place ? way(last, place) : []) act({ point: { pos, isDrag: true } });
      last = place ?? last;
    },
    end() {},
  };
}

/** A drag moves the pair, and a flick downwards drops it. A tap calls it to a column or, if it is there, turns it. */
export function steering(down: PointerEvent, start: Place, handColumn: number | null, cell: number): Gesture {
  // Where the pair last moved. A drag may end in a flick, which counts from there.
  let [x, y] = [down.clientX, down.clientY];
  let hasWandered = false;
  return {
    move({ clientX, clientY }) {
      hasWandered ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP;
      // A flick is never quite straight, and must not move the pair on its way down.
      if (clientY - y > Math.abs(clientX - x)) return;
      while (Math.abs(clientX - x) > 0.6 * cell) {
        const direction = Math.sign(clientX - x);
        [x, y] = [x + direction * cell, clientY];
        act({ move: [direction, 0] });
      }
    },
    end({ clientX, clientY }) {
      if (clientY - y > Math.max(FLICK, Math.abs(clientX - x))) act("place");
      else if (hasWandered) return;
      else if (handColumn === null) act("skip");
      else act(start.column === handColumn ? { turn: { isClockwise: true } } : { goTo: start });
    },
  };
}

/** A quick finger skips cells, so the whole way is filled in. */
function way(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps }, (_, step) => {
    const between = (start: number, end: number) => Math.round(start + ((end - start) * (step + 1)) / steps);
    return { column: between(from.column, to.column), row: between(from.row, to.row) };
  });
}
