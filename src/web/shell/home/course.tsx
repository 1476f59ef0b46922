// The list of lessons.

import type { Overview } from "#types";
import { enter } from "../app";
import { Icon, Thumbnail } from "../parts/icon";
import { say } from "../words";

export function Course({ overview: { lessons, nextLesson } }: { overview: Overview }) {
  return (
    <section id="course" class="lobby" aria-label={say("page.lessons")}>
      <h2>{say("page.lessons")}</h2>
      <ol class="tiles">
        {lessons.map(({ id, title, about, board, steps, stepsDone }) => (
          <li key={id}>
            <button class="tile" aria-current={id === nextLesson ? "step" : undefined} onClick={() => enter([{ lesson: id }])}>
              <Thumbnail board={board} />
              <span><b>{title}</b> <small>{about}</small><Dots done={stepsDone} count={steps} /></span>
              {stepsDone === steps && <Icon name="accept" />}
            </button>
          </li>
        ))}
      </ol>
      <button class="quiet" onClick={() => enter([{ go: "learn" }], { dialog: { kind: "open" } })}><Icon name="open" />{say("page.open-lesson")}</button>
    </section>
  );
}

function Dots({ done, count }: { done: number; count: number }) {
  return (
    <span class="dots" role="img" aria-label={say("page.steps-done", { done, count })}>
      {Array.from({ length: count }, (_, index) => <i class={index < done ? "done" : ""} />)}
    </span>
  );
}
