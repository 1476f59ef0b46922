// Runs jobs away from the screen, a slice of each in turn.

import { Search, draw, initSync } from "#bindings";
import type { Answer, Drawing, Question } from "#types";
import { isTrap } from "./errors";

export type Job = { question: Question } | { drawing: Drawing; language: string };
/** An order without a job drops the job of that id. */
export type Order = { id: number; job?: Job; module: WebAssembly.Module };
export type News = { answer?: Answer; bytes?: Uint8Array<ArrayBuffer>; error?: string; isDone: boolean };
type Task = { job: Job; search?: Search };

/** Each answer redraws the page, so mere progress is told only this often, in milliseconds. */
const PROGRESS_PAUSE = 100;

const tasks = new Map<number, Task>();
// A timer would wait some milliseconds between slices, and a message does not.
const turns = new MessageChannel();
let isRunning = false;
let lastProgress = 0;

function advance(task: Task): News {
  try {
    if ("drawing" in task.job) return { bytes: draw(JSON.stringify(task.job.drawing), task.job.language) as News["bytes"], isDone: true };
    task.search ??= new Search(JSON.stringify(task.job.question));
    const json = task.search.step();
    const answer: Answer | null = JSON.parse(json ?? "null");
    return { answer: answer && isWorthTelling(answer) ? answer : undefined, isDone: json === undefined };
  } catch (error) {
    if (isTrap(error) || !(error instanceof Error)) throw error;
    return { error: error.message, isDone: true };
  }
}

function isWorthTelling(answer: Answer): boolean {
  if (!("Progress" in answer)) return true;
  if (performance.now() < lastProgress + PROGRESS_PAUSE) return false;
  lastProgress = performance.now();
  return true;
}

function drop(id: number): void {
  tasks.get(id)?.search?.free();
  tasks.delete(id);
}

turns.port1.onmessage = () => {
  for (const [id, task] of tasks) {
    const news = advance(task);
    if (news.isDone) drop(id);
    if (news.answer || news.isDone) postMessage({ id, ...news });
  }
  isRunning = tasks.size > 0;
  if (isRunning) turns.port2.postMessage(null);
};

onmessage = ({ data: { module, id, job } }: MessageEvent<Order>) => {
  // Only the first call has any effect.
  initSync({ module });
  if (job) tasks.set(id, { job });
  else drop(id);
  if (!isRunning) turns.port2.postMessage(null);
  isRunning = true;
};
