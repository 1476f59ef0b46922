// What stands beside the field: the app's words, the order of the links, and the moves.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, DrawnEntry, Section } from "#types";
import { act } from "../app";
import { StillBoard, sizeOf } from "../parts/board";
import { Step } from "../parts/icon";
import { words } from "../words";
import { Button } from "./button";

export function Sections({ sections }: { sections: Section[] }) {
  return (
    <div id="words" aria-live="polite">
      {sections.map(({ title, lines }) => (
        <section class="card">
          <h2>{title}</h2>
          {lines.map(({ text, tone, action }) => (action ? <Button action={action} class={tone}>{text}</Button> : <p class={tone}>{text}</p>))}
        </section>
      ))}
    </div>
  );
}

export function Order({ picture, isStale }: { picture: Board; isStale: boolean }) {
  return (
    <section id="order" class={isStale ? "card stale" : "card"} style={sizeOf(picture.shape)}>
      <h2>{words.order}</h2>
      <StillBoard picture={picture} label={words.orderPicture} />
    </section>
  );
}

export function Moves({ moves, played }: { moves: DrawnEntry[]; played: number }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: current ? current.offsetTop - (list.current.clientHeight - current.offsetHeight) / 2 : 0 });
  }, [played]);
  return (
    <section id="moves" class="card">
      <h2>{words.moves}</h2>
      <ol ref={list}>
        {moves.map(({ id, number, icon, place, fired, forks }) => (
          <li key={number}>
            <button class={number > played ? "ahead" : ""} aria-current={number === played ? "step" : undefined} onClick={() => act({ visit: id })}>
              <small>{number}</small>
              {icon && <Step {...icon} />}
              {!icon?.count && place}
              {fired > 0 && <b title={words.fired(fired)}>★{fired}</b>}
            </button>
            {forks.map(([other, place]) => (
              <Button class="fork" action={{ visit: other }} label={words.forkInFull(place, number)}>{words.fork(place)}</Button>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
