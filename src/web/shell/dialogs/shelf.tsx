// The list of earlier work.

import { useState } from "preact/hooks";
import type { Shelved } from "#types";
import { act, enter, shelved } from "../app";
import { Icon, Thumbnail } from "../parts/icon";
import { state } from "../state";
import { say } from "../words";

export function Shelf() {
  const [works, setWorks] = useState(shelved);
  function discard(id: string): void {
    if (!confirm(say("page.really-delete"))) return;
    act({ discard: id });
    setWorks(shelved());
  }
  if (works.length === 0) return null;
  return (
    <section class="shelf">
      <h3>{say("page.earlier-work")}</h3>
      <ul>{works.map(work => <Item key={work.id} work={work} onDiscard={() => discard(work.id)} />)}</ul>
    </section>
  );
}

function Item({ work: { id, title, moves, board, time }, onDiscard }: { work: Shelved; onDiscard: () => void }) {
  const when = new Date(time).toLocaleString(state.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <button class="tile" onClick={() => enter([{ resume: id }])}>
        {board && <Thumbnail board={board} />}
        <span>
          <b class="heading">{title ?? say("page.untitled")}</b>
          {moves > 0 && <small>{say("page.moves-played", { moves })}</small>}
          <small>{when}</small>
        </span>
      </button>
      <button aria-label={say("page.delete-work", { time: when })} onClick={onDiscard}><Icon name="close" /></button>
    </li>
  );
}
