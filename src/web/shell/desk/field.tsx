// The field that is worked on, and the pointer on it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DrawnDesk } from "#types";
import { act, isAnswer, motion } from "../app";
import { useWindowEvent } from "../events";
import { useBoard } from "../parts/board";
import { change } from "../state";
import { words } from "../words";

type Place = DrawnDesk["cursor"];

const SPEED = 1.4;

export function Field({ canvas, desk, showsCursor }: { canvas: RefObject<HTMLCanvasElement | null>; desk: DrawnDesk; showsCursor: boolean }) {
  const { cursor, bursts } = desk;
  const board = useBoard(canvas, desk.board.shape, { dragPans: false });
  const picture = showsCursor ? { ...desk.board, outlines: [...desk.board.outlines, { ...cursor, color: "#ffffff" }], focus: cursor } : desk.board;
  /** The cell that the pointer was last on, while it is down. */
  const last = useRef<Place | undefined>(undefined);

  useLayoutEffect(() => {
    if (!isAnswer) {
      motion.restsAt = performance.now() + (board.current?.show(picture, { speed: SPEED, bursts }) ?? 0);
      return undefined;
    }
    // Advice waits until the puyos have landed, and does not make them fall again.
    const timer = setTimeout(() => board.current?.show(picture), motion.restsAt - performance.now());
    return () => clearTimeout(timer);
  }, [JSON.stringify(picture)]);

  function press(event: PointerEvent): void {
    // A second finger means a pinch.
    last.current = event.isPrimary && event.button === 0 ? board.current?.cellAt(event) : undefined;
    change({ showsCursor: false });
    if (last.current) act({ point: { pos: last.current, isDrag: false } });
  }

  function drag(event: PointerEvent): void {
    const [from, to] = [last.current, event.buttons === 1 ? board.current?.cellAt(event) : undefined];
    if (!from || !to || !event.isPrimary) return;
    last.current = to;
    for (const pos of way(from, to)) act({ point: { pos, isDrag: true } });
  }

  useWindowEvent("pointerup", () => (last.current = undefined));
  return <canvas id="field" ref={canvas} tabIndex={0} role="application" aria-label={words.field} onPointerDown={press} onPointerMove={drag} />;
}

/** A quick finger skips cells, so the whole way is filled in. */
function way(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps }, (_, step) => {
    const between = (start: number, end: number) => Math.round(start + ((end - start) * (step + 1)) / steps);
    return { column: between(from.column, to.column), row: between(from.row, to.row) };
  });
}
