/** Whether an error means that the module has broken down, and not that it refused something. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}
