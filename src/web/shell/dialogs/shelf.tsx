// The list of earlier work.

import { useState } from "preact/hooks";
import type { Board, Shelved } from "#types";
import { act, shelved } from "../app";
import { rowsInUse } from "../parts/board";
import { Icon } from "../parts/icon";
import { words } from "../words";
import { closeDialog } from "./modal";

export function Shelf() {
  const [works, setWorks] = useState(shelved);
  function discard(id: string): void {
    if (!confirm(words.reallyDelete)) return;
    act({ discard: id });
    setWorks(shelved());
  }
  if (works.length === 0) return null;
  return (
    <section class="shelf">
      <h3>{words.earlierWork}</h3>
      <ul>{works.map(work => <Item key={work.id} work={work} onDiscard={() => discard(work.id)} />)}</ul>
    </section>
  );
}

function Item({ work: { id, title, moves, board, time }, onDiscard }: { work: Shelved; onDiscard: () => void }) {
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  function resume(): void {
    closeDialog();
    act({ resume: id });
  }
  return (
    <li>
      <button onClick={resume}>
        {board && <Thumbnail board={board} />}
        <span>
          <b class="heading">{title ?? words.untitled}</b>
          {moves > 0 && <small>{words.movesPlayed(moves)}</small>}
          <small>{when}</small>
        </span>
      </button>
      <button aria-label={words.deleteWork(when)} onClick={onDiscard}><Icon name="close" /></button>
    </li>
  );
}

function Thumbnail({ board }: { board: Board }) {
  const rows = rowsInUse([board]);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${board.shape.columns} ${rows}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      {board.sprites.map(({ id, column, row }) => <use href={`#${id}`} x={column - 1} y={rows - row} width={1} height={1} />)}
    </svg>
  );
}
