// The app's words: what to do, and the advice.

import type { DrawnDesk, Line, Section } from "#types";
import { act } from "../app";
import { Sentence } from "../parts/sentence";
import { type State, closeDialog } from "../state";
import { say } from "../words";

/** What matters now. It stands where the eye is, and all the rest is among the extras. */
export function Words({ desk, message, state: { showsCodes, hasPlaced } }: { desk: DrawnDesk; message: string; state: State }) {
  const { task, unusualRules, mode, card, isPlaying } = desk;
  const advice = desk.sections.filter(({ kind }) => kind === "advice" && (!card || desk.isPuzzle));
  // The tip on gestures gives way to a task once the person has placed a pair.
  const isNew = !hasPlaced && desk.handColumn !== null && mode !== "watch";
  const isIdle = (!task || isNew) && !message && !card && !isPlaying && advice.length === 0;
  const status = showsCodes && desk.handColumn !== null ? desk.sections.find(({ kind }) => kind === "status")?.lines.at(-1) : undefined;
  return (
    <div id="words" class={desk.showsCoach && !desk.isPuzzle && !card ? "with-coach" : ""} tabIndex={0} role="region" aria-label={say("page.advice")} aria-live="polite">
      {task && <p class="task">{task.text}</p>}
      {task?.progress && (
        <div class="progress" aria-live="off">
          <progress value={task.progress[0]} max={task.progress[1]} aria-label={say("page.progress")} />
          {desk.target && task.progress.join(" / ")}
        </div>
      )}
      {message && <p id="message"><Sentence text={message} /></p>}
      {advice.map(section => <Lines key={section.title} {...section} />)}
      {isIdle && <p class="tip">{say(mode === "paint" ? "page.paint-tip" : "page.pair-tip")}</p>}
      {status && <p class="tip">{status.text}</p>}
      {unusualRules && <p id="rules">{say("page.unusual-rules", { rules: unusualRules })}</p>}
    </div>
  );
}

export function Lines({ title, lines }: Section) {
  return (
    <section class="lines">
      <h2>{title}</h2>
      {lines.map(line => <OneLine {...line} />)}
    </section>
  );
}

function OneLine({ text, tone, action, icons }: Line) {
  const sentence = <Sentence text={text} icons={icons} />;
  if (!action) return <p class={tone}>{sentence}</p>;
  function choose(): void {
    // What the line does shows on the field, which a dialog would hide.
    closeDialog();
    if (action) act(action);
  }
  return <button class={tone} onClick={choose}><span>{sentence}</span></button>;
}
