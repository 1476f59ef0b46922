// The library's graph of a game, with a mark on the move that is shown.

import type { Reviewing } from "#types";
import { act } from "../app";
import { named } from "../parts/options";
import { type Label, say } from "../words";

const KEY: [string, Label][] = [
  ["built", "page.built"],
  ["waiting", "page.waiting"],
  ["fired", "page.fired"],
  ["loose", "page.loose"],
  ["mistake", "page.mistake"],
];

export function Graph({ review: { graph, judged: { moves }, current } }: { review: Reviewing }) {
  const across = `${(100 * (current + 0.5)) / moves.length}%`;

  function point({ buttons, clientX, clientY }: PointerEvent): void {
    // A finger's events keep the target on which it came down.
    const number = document.elementFromPoint(clientX, clientY)?.closest("[data-move]")?.getAttribute("data-move");
    if (buttons === 1 && number) act({ showMove: Number(number) - 1 });
  }

  return (
    <div class="graph card">
      <div class="plot" role="img" aria-label={say("page.graph")} onPointerDown={point} onPointerMove={point}>
        <div dangerouslySetInnerHTML={{ __html: graph }} />
        <svg class="marker"><line x1={across} x2={across} y2="100%" /></svg>
      </div>
      <input
        type="range"
        min={0}
        max={moves.length - 1}
        value={current}
        aria-label={say("page.moves")}
        aria-valuetext={say("page.move-number", { number: current + 1 })}
        onInput={event => act({ showMove: Number(event.currentTarget.value) })}
      />
      <p class="puyo-graph-key">{named(KEY).map(([ink, name]) => <span><i class={ink} />{name}</span>)}</p>
    </div>
  );
}
