// Runs jobs away from the screen, a slice of each in turn. A message with only an id drops that job.

import { Job, draw, initSync } from "#bindings";
import { refusalOf } from "./errors.js";

/** @type {Map<number, { kind: string, json: string, job?: Job }>} */
const tasks = new Map();
// A timer would wait some milliseconds between slices, and a message does not.
const turns = new MessageChannel();
let isRunning = false;

/**
 * Does the next slice of a task, and returns what to tell the page.
 * @param {{ kind: string, json: string, job?: Job }} task
 * @returns {{ news?: string, bytes?: Uint8Array, error?: string, isDone: boolean }}
 */
function advance(task) {
  try {
    if (["html", "png", "gif"].includes(task.kind)) return { bytes: draw(task.kind, task.json), isDone: true };
    const news = (task.job ??= new Job(task.kind, task.json)).step();
    return { news, isDone: news === undefined };
  } catch (error) {
    return { error: refusalOf(error), isDone: true };
  }
}

/** @param {number} id */
function drop(id) {
  tasks.get(id)?.job?.free();
  tasks.delete(id);
}

turns.port1.onmessage = () => {
  for (const [id, task] of tasks) {
    const told = advance(task);
    if (told.isDone) drop(id);
    if (told.news || told.isDone) postMessage({ id, ...told });
  }
  isRunning = tasks.size > 0;
  if (isRunning) turns.port2.postMessage(null);
};

onmessage = ({ data: { module, id, kind, json } }) => {
  if (kind) {
    // Only the first call has any effect.
    initSync({ module });
    tasks.set(id, { kind, json });
  } else {
    drop(id);
  }
  if (!isRunning) turns.port2.postMessage(null);
  isRunning = true;
};
