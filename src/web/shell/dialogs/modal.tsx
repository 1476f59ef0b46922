// A dialog that is open for as long as it is drawn.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../parts/icon";
import { closeDialog } from "../state";
import { say } from "../words";

interface Props {
  id: string;
  title: string;
  hasHeader?: boolean;
  /** A selector for what gets the focus. By default the dialog itself does. */
  focus?: string;
  onClose?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

export function Modal({ id, title, hasHeader = true, focus, onClose = closeDialog, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const box = focus ? element?.querySelector<HTMLInputElement>(focus) : undefined;
    (box ?? element)?.focus();
    box?.select();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);

  /** The sheet fills the dialog, so a press on the dialog itself is one on its backdrop. */
  function closeIfOwn({ target }: Event): void {
    if (target === dialog.current) onClose();
  }

  return (
    <dialog ref={dialog} id={id} tabIndex={-1} aria-label={title} onCancel={closeIfOwn} onPointerDown={closeIfOwn} onKeyDown={onKeyDown}>
      <div class="sheet">
        {hasHeader && <div class="title"><h2>{title}</h2><button aria-label={say("page.close")} onClick={onClose}><Icon name="close" /></button></div>}
        {children}
      </div>
    </dialog>
  );
}
