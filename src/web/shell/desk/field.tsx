// The field that is worked on, and the pointer on it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, DrawnDesk } from "#types";
import { LARGEST_CELL, MARGINS, isLarge } from "../../../render/picture/html/camera.js";
import { isAnswer, motion } from "../app";
import { useWindowEvent } from "../events";
import { cropped, highestRow, useBoard } from "../parts/board";
import { sounds } from "../sound";
import { change } from "../state";
import { say } from "../words";
import { type Gesture, painting, steering } from "./gestures";

type Canvas = RefObject<HTMLCanvasElement | null>;

const SPEED = 1.4;

export function Field({ canvas, desk, showsCursor }: { canvas: Canvas; desk: DrawnDesk; showsCursor: boolean }) {
  const { cursor, bursts } = desk;
  // A card takes the room in which a pair would hang.
  const full = desk.card && desk.handColumn === null ? { ...desk.board, shape: { ...desk.board.shape, headroom: 0 } } : desk.board;
  const shown = cropped(full, useRows(canvas, full, desk.isPlaying, showsCursor ? cursor.row : 0));
  const board = useBoard(canvas, shown.shape, { dragPans: false });
  const picture = showsCursor ? { ...shown, outlines: [...shown.outlines, { ...cursor, ink: "text" as const }], focus: cursor } : shown;
  const gesture = useRef<Gesture | undefined>(undefined);
  const whole = JSON.stringify([desk.board, showsCursor && cursor]);
  const last = useRef(whole);

  useLayoutEffect(() => {
    const hasMoved = !isAnswer && last.current !== whole;
    last.current = whole;
    if (hasMoved) {
      motion.restsAt = performance.now() + (board.current?.show(picture, { speed: SPEED, bursts }) ?? 0);
      makeSound(desk);
      return undefined;
    }
    // Advice waits until the puyos have landed, and does not make them fall again.
    const timer = setTimeout(() => board.current?.show(picture), motion.restsAt - performance.now());
    return () => clearTimeout(timer);
  }, [whole, shown.shape.rows]);

  function press(event: PointerEvent): void {
    // A second finger means a pinch.
    const place = event.isPrimary && event.button === 0 ? board.current?.cellAt(event) : undefined;
    change({ showsCursor: false });
    if (!place || !board.current) gesture.current = undefined;
    else if (desk.mode === "paint") gesture.current = painting(place);
    else gesture.current = steering(event, place, desk.handColumn, board.current.cell);
  }

  useWindowEvent("pointermove", event => event.isPrimary && gesture.current?.move(event, board.current?.cellAt(event)));
  useWindowEvent("pointercancel", () => (gesture.current = undefined));
  useWindowEvent("pointerup", event => {
    gesture.current?.end(event);
    gesture.current = undefined;
  });
  return <canvas id="field" ref={canvas} tabIndex={0} role="application" aria-label={say("page.field")} onPointerDown={press} />;
}

/** A phone is too short for a whole field of large puyos. So the field takes its width, and leaves out empty rows at its top. */
function useRows(canvas: Canvas, board: Board, isPlaying: boolean, cursorRow: number): number {
  const [room, setRoom] = useState({ width: 1, height: Infinity });
  useLayoutEffect(() => {
    const measure = () => canvas.current && setRoom(canvas.current.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    if (canvas.current) observer.observe(canvas.current);
    measure();
    return () => observer.disconnect();
  }, []);

  // The rows stay as they are while a chain plays, since its puyos fall from them.
  const needed = useRef(0);
  needed.current = Math.max(isPlaying ? needed.current : 0, highestRow(board) + 1, cursorRow);
  return isLarge(board.shape) ? board.shape.rows : Math.min(board.shape.rows, Math.max(needed.current, rowsThatFit(board, room)));
}

function rowsThatFit({ shape }: Board, { width, height }: { width: number; height: number }): number {
  const cell = Math.min(LARGEST_CELL, (width - MARGINS.left - MARGINS.right) / shape.columns);
  return Math.max(5, Math.round((height - MARGINS.top - MARGINS.bottom) / cell) - shape.headroom);
}

function makeSound({ bursts, tally, board, handColumn }: DrawnDesk): void {
  if (bursts) sounds.pop(tally.links);
  else if (board.sprites.some(sprite => sprite.drop > 0)) sounds.land();
  else if (handColumn !== null) sounds.steer();
}
