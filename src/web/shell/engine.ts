// Starts the WebAssembly module, here and in workers.

import init from "#bindings";
import { words } from "./words";
import type { Job, News, Order } from "./worker";

let module: WebAssembly.Module;

export async function startEngine(): Promise<void> {
  // The first screen needs this worker, so it starts while the module is being compiled.
  drawings.wake();
  // The module is gzip in base 64. It stands outside this script, so that the browser need not parse or hash it.
  const text = atob(document.getElementById("module")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  await init({ module_or_path: module });
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** A worker that takes turns among its jobs. `worker.ts` is its other end. */
class Background {
  #worker?: Worker;
  #listeners = new Map<number, (news: News) => void>();
  #ids = 0;

  /** Returns a function that drops the job. */
  run(job: Job, listener: (news: News) => void): () => void {
    const id = ++this.#ids;
    this.#listeners.set(id, listener);
    this.wake().postMessage({ module, id, job } satisfies Order);
    return () => {
      if (this.#listeners.delete(id)) this.#worker?.postMessage({ module, id } satisfies Order);
    };
  }

  wake(): Worker {
    return (this.#worker ??= this.#start());
  }

  #start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<News & { id: number }>) => {
      const listener = this.#listeners.get(data.id);
      if (data.isDone) this.#listeners.delete(data.id);
      listener?.(data);
    };
    // After a trap, the next job gets a new worker.
    worker.onerror = event => {
      event.preventDefault();
      worker.terminate();
      const listeners = [...this.#listeners.values()];
      [this.#worker, this.#listeners] = [undefined, new Map()];
      for (const listener of listeners) listener({ error: words.tooMuch, isDone: true });
    };
    return worker;
  }
}

export const searches = new Background();
/** A drawing is not made in slices, so it has a worker of its own and holds up no search. */
export const drawings = new Background();
