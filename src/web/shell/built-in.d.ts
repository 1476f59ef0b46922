// What build.js puts into the scripts.

/** worker.ts, with all that it imports. */
declare const WORKER_SCRIPT: string;
/** The files of the folder to host, and a hash of them all. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

declare module "*.txt" {
  const text: string;
  export default text;
}
