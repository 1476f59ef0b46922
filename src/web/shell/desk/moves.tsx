// The moves of the current line as pictures, with the other moves that were tried.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { DrawnEntry } from "#types";
import { act } from "../app";
import { Move } from "../parts/icon";
import { say } from "../words";

export function Moves({ moves, played }: { moves: DrawnEntry[]; played: number }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: current ? current.offsetTop - (list.current.clientHeight - current.offsetHeight) / 2 : 0 });
  }, [played]);
  return (
    <section class="card moves">
      <h2>{say("page.moves")}</h2>
      <ol ref={list}>
        {moves.map(({ id, number, icon, fired, forks }) => (
          <li key={number}>
            <button class={number > played ? "ahead" : ""} aria-current={number === played ? "step" : undefined} onClick={() => act({ visit: id })}>
              <small>{number}</small>
              <Move {...icon} />
              {fired > 0 && <b title={say("page.chain", { links: fired })}>★{fired}</b>}
            </button>
            {forks.map(([other, icon]) => (
              <button class="fork" onClick={() => act({ visit: other })}><small>{say("page.or")}</small><Move {...icon} /></button>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
