// Starts the WebAssembly module, here and in workers, and starts it afresh if it traps.

import init, { __wbg_reset_state } from "#bindings";
import { find } from "./dom.js";

/** @type {WebAssembly.Module} */
let compiled;

export async function startEngine() {
  // The first screen needs this worker, so it starts while the module is being compiled.
  drawings.wake();
  // The module is gzip in base 64. It stands outside this script, so that the browser need not parse or hash it.
  const text = atob(find("#module", HTMLScriptElement).text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  await init({ module_or_path: compiled });
}

/** Every object that came from the module is useless afterwards. */
export function restartEngine() {
  __wbg_reset_state();
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/**
 * @typedef {object} Listener
 * @property {(news: string) => void} [onNews]
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} [onBytes]
 * @property {(message: string) => void} onError
 */

/** A worker that takes turns among its jobs. `worker.js` is its other end. */
class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Listener>} */
  #listeners = new Map();
  #ids = 0;

  /** Returns a function that drops the job. @param {string} kind @param {string} json @param {Listener} listener */
  run(kind, json, listener) {
    const id = ++this.#ids;
    this.#listeners.set(id, listener);
    this.wake().postMessage({ module: compiled, id, kind, json });
    return () => {
      if (this.#listeners.delete(id)) this.#worker?.postMessage({ id });
    };
  }

  wake() {
    return (this.#worker ??= this.#start());
  }

  #start() {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data: { id, news, bytes, error, isDone } }) => {
      const listener = this.#listeners.get(id);
      if (isDone) this.#listeners.delete(id);
      if (news) listener?.onNews?.(news);
      if (bytes) listener?.onBytes?.(bytes);
      if (error) listener?.onError(error);
    };
    // After a trap, the next job gets a new worker.
    worker.onerror = event => {
      event.preventDefault();
      worker.terminate();
      const listeners = [...this.#listeners.values()];
      [this.#worker, this.#listeners] = [undefined, new Map()];
      for (const listener of listeners) listener.onError("this was too much for the browser, and was stopped");
    };
    return worker;
  }
}

export const searches = new Background();
/** A drawing is not made in slices, so it has a worker of its own and holds up no search. */
export const drawings = new Background();
