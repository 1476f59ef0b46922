// What build.js puts into the script.

/** worker.ts, with all that it imports. */
declare const WORKER_SCRIPT: string;

declare module "*.txt" {
  const text: string;
  export default text;
}
