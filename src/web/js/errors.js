/** Whether an error means that the module has broken down, and not that it refused something. @param {unknown} error */
export function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

/** The message of a refusal. A trap is thrown on, to be recovered from. @param {unknown} error */
export function refusalOf(error) {
  if (isTrap(error)) throw error;
  return error instanceof Error ? error.message : String(error);
}
