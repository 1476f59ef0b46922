// Keys, pastes and drops that are meant for the page as a whole.

import { useLayoutEffect } from "preact/hooks";

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { isFirst = false } = {},
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener, { capture: isFirst });
    return () => removeEventListener(name, listener, { capture: isFirst });
  });
}

/** `handle` gets the keys that nothing else needs, and returns whether it has used one. */
export function useKeys(handle: (event: KeyboardEvent) => boolean, options?: { isFirst: boolean }): void {
  function listener(event: KeyboardEvent): void {
    const { target, key } = event;
    const pressesButton = target instanceof Element && target.matches("button, summary, a") && [" ", "Enter"].includes(key);
    if (event.defaultPrevented || event.altKey || pressesButton || isBusy(event)) return;
    if (handle(event)) event.preventDefault();
  }
  useWindowEvent("keydown", listener, options);
}

/** Takes the text or the file of a paste or a drop, unless it goes somewhere else. */
export function givenBy(event: ClipboardEvent | DragEvent): string | File | undefined {
  const data = event instanceof ClipboardEvent ? event.clipboardData : event.dataTransfer;
  const given = data?.files[0] ?? data?.getData("text");
  if (!given || (typeof given === "string" && isBusy(event))) return undefined;
  event.preventDefault();
  return given;
}

/** Whether an event belongs to a dialog, or to something that is typed into. */
function isBusy({ target }: Event): boolean {
  const isTaken = target instanceof Element && target.matches("textarea, select:not(.pv-speed), input:not([type=range]), dialog, dialog *");
  return isTaken || document.querySelector("dialog[open]") !== null;
}
