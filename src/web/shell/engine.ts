// Starts the WebAssembly module, here and in workers.

import init from "#bindings";
import type { Drawing } from "#types";
import { state } from "./state";
import { say } from "./words";
import type { Job, News, Order } from "./worker";

let module: WebAssembly.Module;

export async function startEngine(): Promise<void> {
  // The element holds the module's address, which in the one file is the module itself.
  const { ok, body } = await fetch(document.getElementById("module")?.textContent ?? "");
  if (!ok || !body) throw new TypeError("the module is missing");
  const unpacked = body.pipeThrough(new DecompressionStream("gzip"));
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
    (this.#worker ??= this.#start()).postMessage({ module, id, job } satisfies Order);
    return () => {
      if (this.#listeners.delete(id)) this.#worker?.postMessage({ module, id } satisfies Order);
    };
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
      for (const listener of listeners) listener({ error: say("page.too-much"), isDone: true });
    };
    return worker;
  }
}

export const searches = new Background();
/** A drawing is not made in slices, so it has a worker of its own and holds up no search. */
const drawings = new Background();

/** Returns a function that drops the drawing. */
export function draw(drawing: Drawing, listener: (news: News) => void): () => void {
  return drawings.run({ drawing, language: state.language }, listener);
}
