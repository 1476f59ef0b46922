// The strip beside the field: the pairs to come, the score, and the buttons that do not steer.

import type { DrawnDesk } from "#types";
import { Icon, Move } from "../parts/icon";
import { type State, showDialog } from "../state";
import { say } from "../words";
import { Button } from "./button";

export function Rail({ desk, state }: { desk: DrawnDesk; state: State }) {
  const { next, tally, mode } = desk;
  const more = !state.isWide && <button aria-haspopup="dialog" onClick={() => showDialog("extras")}><Icon name="more" />{say("page.more")}</button>;
  // A card needs the room, and has its own ways to go on.
  if (desk.card && mode !== "paint") return <div class="rail"><div class="commands">{more}</div></div>;
  return (
    <div class="rail">
      {next.length > 0 && (
        <section id="next" tabIndex={next.length > 4 ? 0 : undefined}>
          <h2>{say("page.next")}</h2>
          <div>{next.map(step => <Move {...step} />)}</div>
        </section>
      )}
      {(mode === "practice" || mode === "pairs") && !desk.isPuzzle && <p id="score"><small>{say("page.score")}</small>{tally.score.toLocaleString(state.language)}</p>}
      <div class="commands">
        <Helpers desk={desk} />
        {mode !== "watch" && <Button action="undo" icon="undo" shortcut="u" disabled={!desk.canUndo}>{say("page.undo")}</Button>}
        {more}
      </div>
    </div>
  );
}

function Helpers({ desk }: { desk: DrawnDesk }) {
  if (desk.mode === "watch") return null;
  if (desk.mode === "puzzle") return <Button action="hint" icon="bulb" shortcut="h" disabled={desk.isPlaying}>{say("page.hint")}</Button>;
  if (desk.mode !== "paint") return <Button action="toggleCoach" icon="bulb" shortcut="c" isPressed={desk.showsCoach}>{say("page.coach")}</Button>;
  const isEmpty = desk.board.sprites.length === 0;
  const isExtended = desk.sections.some(({ lines }) => lines.some(({ tone }) => tone === "chosen"));
  return (
    <>
      <Button action="play" icon="play" class="primary" disabled={isEmpty}>{say("page.play")}</Button>
      {isExtended ? (
        <Button action="accept" icon="accept" shortcut="a" title={say("page.accept-tip")}>{say("page.accept")}</Button>
      ) : (
        <Button action={{ showExtension: 0 }} icon="extend" shortcut="e" title={say("page.extend-tip")} disabled={isEmpty}>{say("page.extend")}</Button>
      )}
    </>
  );
}
