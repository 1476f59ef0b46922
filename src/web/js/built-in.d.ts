// What build.js puts into the script.

/** The WebAssembly module, as gzip in base 64. */
declare const PACKED_MODULE: string;
/** worker.js, with all that it imports. */
declare const WORKER_SCRIPT: string;

declare module "*.txt" {
  const text: string;
  export default text;
}
