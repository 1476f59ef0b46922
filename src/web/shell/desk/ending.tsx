// The moments at which a chain, a puzzle or a game has ended.

import { useEffect } from "preact/hooks";
import { cellSprites } from "#constants";
import type { Card, DrawnDesk } from "#types";
import { Icon, Sprite, Thumbnail } from "../parts/icon";
import { sounds } from "../sound";
import { say } from "../words";
import { Button } from "./button";

const CONFETTI = Array.from({ length: 15 }, (_, index) => cellSprites[(["R", "G", "B", "Y", "P"] as const)[index % 5]]);

/** What lies over the field. It takes no taps. */
export function Cheers({ desk: { tally, card, isPlaying, movesPlayed } }: { desk: DrawnDesk }) {
  const nuisance = tally.tray.map(worth => <Sprite id={`tray-${worth}`} />);
  return (
    <div class="cheers">
      {nuisance.length > 0 && <p class="tray" role="img" aria-label={say("page.tray")}>{nuisance}</p>}
      {card?.isSuccess && (
        <div class="confetti">
          {CONFETTI.map((id, index) => <span style={{ "--index": String(index) }}><Sprite id={id} /></span>)}
          <b><Icon name="accept" /></b>
        </div>
      )}
      {!isPlaying && tally.links > 1 && <p key={movesPlayed} class="chain" role="status">{say("page.chain", { links: tally.links })}</p>}
    </div>
  );
}

export function Ending({ card: { title, isSuccess, lines, choices } }: { card: Card }) {
  useEffect(isSuccess ? sounds.win : sounds.miss, [isSuccess]);
  const [[main, ...others], [first, ...rest]] = [choices, lines];
  return (
    <section id="card" class={isSuccess ? "is-success" : ""} aria-label={title}>
      <div class="story" role="status" tabIndex={0}>
        <h2>{title}</h2>
        {first && <p>{first}</p>}
        <div class="moments">{others.map(({ label, action, board }) => board && <Button action={action}><Thumbnail board={board} />{label}</Button>)}</div>
        {rest.map(line => <p class="tip">{line}</p>)}
      </div>
      <div class="row">
        {others.map(({ label, action, board }) => !board && <Button action={action}>{label}</Button>)}
        {main && <Button action={main.action} class="primary">{main.label}</Button>}
      </div>
    </section>
  );
}
