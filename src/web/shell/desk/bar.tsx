// What stands over the field: the choice of what to work on.

import type { DrawnDesk, Screen } from "#types";
import { act } from "../app";
import { change } from "../state";
import { words } from "../words";
import { Button } from "./button";

const LEVELS = [1, 2, 3, 4, 5, 6];

export function Bar({ screen, desk, onLevel }: { screen: Screen; desk: DrawnDesk; onLevel: () => void }) {
  const isPainting = desk.mode === "paint";
  function chooseLevel(level: number): void {
    act({ level });
    onLevel();
  }
  return (
    <div class="bar">
      {screen === "build" && (
        <span class="switch" role="group" aria-label={words.whatTapDoes}>
          <Button action={isPainting ? "skip" : "togglePairs"} isPressed={isPainting}>{words.paint}</Button>
          <Button action={isPainting ? "togglePairs" : "skip"} isPressed={!isPainting}>{words.placePairs}</Button>
        </span>
      )}
      {screen === "practise" && (
        <>
          <Button class="heading" action={{ ask: "deal" }} title={words.chooseDeal}>{desk.heading ?? words.noDeal}</Button>
          <Button action="newDeal">{words.newDeal}</Button>
        </>
      )}
      {screen === "puzzles" && (
        <>
          <h2 class="heading">{desk.heading}</h2>
          <select id="level" aria-label={words.chooseLevel} value="" onChange={event => chooseLevel(Number(event.currentTarget.value))}>
            <option value="" hidden>{words.level}</option>
            {LEVELS.map(level => <option value={level}>{words.pairsOfLevel(level)}</option>)}
          </select>
        </>
      )}
      <button class="last" onClick={() => change({ dialog: { kind: "open" } })}>{words.open}</button>
    </div>
  );
}
