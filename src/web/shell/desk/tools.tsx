// The buttons that are needed less often.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { DrawnDesk, Screen } from "#types";
import { act } from "../app";
import { change } from "../state";
import { words } from "../words";
import { Brushes, Button } from "./button";

export function Tools({ screen, desk, showsPuzzleTools }: { screen: Screen; desk: DrawnDesk; showsPuzzleTools: boolean }) {
  if (screen === "practise") {
    return (
      <div class="tools">
        <div>
          <Button action="play">{words.playChain}</Button>
          <Button action={{ takeTo: "review" }}>{words.reviewGame}</Button>
          <Button action={{ takeTo: "build" }}>{words.buildOnIt}</Button>
        </div>
      </div>
    );
  }
  if (screen === "puzzles") {
    return (
      <div class="tools">
        <div>
          <Button action={{ turnPage: -1 }}>{words.previousPuzzle}</Button>
          <button onClick={writePuzzle}>{words.writeYourOwn}</button>
        </div>
      </div>
    );
  }
  return (
    <>
      <PuzzleTools desk={desk} isOpen={showsPuzzleTools} />
      <details class="card tools">
        <summary>{words.moreTools}</summary>
        <div><Brushes cells={["H", "I", "W", "S", "+"]} chosen={desk.brush} /></div>
        <div>
          <Button action="mirror">{words.mirror}</Button>
          <Button action="clear">{words.clear}</Button>
          <Button action="toggleAdvice" isPressed={desk.showsAdvice}>{words.advice}</Button>
        </div>
      </details>
    </>
  );
}

function writePuzzle(): void {
  act({ go: "build" });
  change({ showsPuzzleTools: true });
}

function PuzzleTools({ desk, isOpen }: { desk: DrawnDesk; isOpen: boolean }) {
  const card = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <details ref={card} class="card tools" open={isOpen} onToggle={event => change({ showsPuzzleTools: event.currentTarget.open })}>
      <summary>{words.writePuzzle}</summary>
      <p>{words.writePuzzleTip}</p>
      <div>
        <Button action={{ ask: "pairs" }}>{words.askPairs}</Button>
        <Button action={{ ask: "goal" }}>{words.askGoal}</Button>
        {desk.isPuzzle && (
          <>
            <Button action="makeUnique">{words.makeUnique}</Button>
            <Button action="toggleCoach" isPressed={desk.showsCoach}>{words.showSolution}</Button>
            <Button action={{ takeTo: "puzzles" }}>{words.solveIt}</Button>
          </>
        )}
      </div>
    </details>
  );
}
