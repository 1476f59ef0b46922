// What stands over the field: the choice of what to work on.

import type { DrawnDesk, Screen } from "#types";
import { Icon } from "../parts/icon";
import { change, showDialog } from "../state";
import { say } from "../words";
import { Button } from "./button";

export function Bar({ screen, desk }: { screen: Screen; desk: DrawnDesk }) {
  const isPainting = desk.mode === "paint";
  return (
    <div class="bar">
      {screen === "build" ? (
        <span class="switch" role="group" aria-label={say("page.what-tap-does")}>
          <Button action={isPainting ? "skip" : "togglePairs"} isPressed={isPainting}>{say("page.paint")}</Button>
          <Button action={isPainting ? "togglePairs" : "skip"} isPressed={!isPainting}>{say("page.place-pairs")}</Button>
        </span>
      ) : (
        <button class="chooser" onClick={() => (screen === "learn" ? change({ lobby: "course" }) : showDialog("choose"))}>
          <span class="heading">{desk.heading ?? say("page.no-deal")}</span>
          <Icon name="choose" />
        </button>
      )}
    </div>
  );
}
