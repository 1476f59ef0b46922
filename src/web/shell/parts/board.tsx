// The canvas board, as a part of the page.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board as Picture, Shape } from "#types";
import { Board } from "../../../render/picture/html/board.js";

/** The board that paints a canvas. It is there by the time that the caller's own effects run. */
export function useBoard(canvas: RefObject<HTMLCanvasElement | null>, shape: Shape, { dragPans = true } = {}): RefObject<Board | null> {
  const board = useRef<Board | null>(null);
  useLayoutEffect(() => {
    if (canvas.current) board.current = new Board(canvas.current, document, shape, { dragPans });
    return () => board.current?.destroy();
  }, []);
  useLayoutEffect(() => board.current?.reshape(shape), [JSON.stringify(shape)]);
  return board;
}

export function StillBoard({ picture, label }: { picture: Picture; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useBoard(canvas, picture.shape);
  useLayoutEffect(() => void board.current?.show(picture), [JSON.stringify(picture)]);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}

/** The style sheet lays a board out by these. */
export function sizeOf({ columns, rows, headroom }: Shape): Record<string, string> {
  return { "--columns": String(columns), "--rows": String(rows + headroom) };
}

/** The picture without the top of its well, which must be empty. What hangs over the well comes down with it. */
export function cropped(picture: Picture, rows: number): Picture {
  const { shape, sprites } = picture;
  const lowered = sprites.map(sprite => (sprite.row > shape.rows ? { ...sprite, row: sprite.row - shape.rows + rows } : sprite));
  return { ...picture, shape: { ...shape, rows }, sprites: lowered };
}

/** The highest row of the well that has a puyo. */
export function highestRow({ shape, sprites }: Picture): number {
  return sprites.reduce((most, { row }) => (row > shape.rows ? most : Math.max(most, row)), 0);
}
