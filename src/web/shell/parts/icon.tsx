// Small pictures: icons, moves and fields.

import type { Board, Icon as MovePicture, Sprite as Placed } from "#types";
import { state } from "../state";

/** One of the library's sprites. */
export function Sprite({ id }: { id: string }) {
  return <svg aria-hidden="true"><use href={`#${id}`} /></svg>;
}

/** One of the icons of `page.html`. */
export function Icon({ name }: { name: string }) {
  return <Sprite id={`i-${name}`} />;
}

/** A pair that is to come, a drop of nuisance, or a move over the columns of the field. */
export function Move({ columns, sprites, name, count, code }: MovePicture) {
  const stripes = Array.from({ length: columns >> 1 }, (_, index) => `M${2 * index + 1} 0h1v2h-1z`);
  return (
    <span class={columns > 1 ? "move" : "step"} role="img" aria-label={name}>
      <svg viewBox={`0 0 ${columns} 2`}>
        <path class="stripes" d={stripes.join("")} />
        <Sprites sprites={sprites} rows={2} />
      </svg>
      {count !== null && `×${count}`}
      {state.showsCodes && code}
    </span>
  );
}

/** A field, only as high as its puyos. */
export function Thumbnail({ board: { shape, sprites } }: { board: Board }) {
  const rows = sprites.reduce((most, sprite) => Math.max(most, sprite.row), 1);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${shape.columns} ${rows}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      <Sprites sprites={sprites} rows={rows} />
    </svg>
  );
}

function Sprites({ sprites, rows }: { sprites: Placed[]; rows: number }) {
  return <>{sprites.map(({ id, column, row, opacity }) => <use href={`#${id}`} x={column - 1} y={rows - row} width={1} height={1} opacity={opacity} />)}</>;
}
