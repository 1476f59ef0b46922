// A dialog that is open for as long as it is drawn.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../parts/icon";
import { change } from "../state";
import { words } from "../words";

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

export function closeDialog(): void {
  change({ dialog: undefined });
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
  return (
    <dialog ref={dialog} id={id} tabIndex={-1} aria-label={title} onCancel={event => event.target === dialog.current && onClose()} onKeyDown={onKeyDown}>
      {hasHeader && <header><h2>{title}</h2><button aria-label={words.close} onClick={onClose}><Icon name="close" /></button></header>}
      {children}
    </dialog>
  );
}
