// Buttons that name an action.

import type { ComponentChildren } from "preact";
import type { Action } from "#types";
import { act, spriteOf } from "../app";
import { Icon, Sprite } from "../parts/icon";
import { words } from "../words";

interface Props {
  action: Action;
  icon?: string;
  /** The key that does the same. It is only shown. */
  shortcut?: string;
  isPressed?: boolean;
  /** The name of a button that has no words. */
  label?: string;
  class?: string;
  title?: string;
  children?: ComponentChildren;
}

export function Button({ action, icon, shortcut, isPressed, label, children, ...rest }: Props) {
  return (
    <button {...rest} data-key={shortcut} aria-pressed={isPressed} aria-label={label} onClick={() => act(action)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Brushes({ cells, chosen }: { cells: (keyof typeof words.cell)[]; chosen: string }) {
  return (
    <>
      {cells.map(cell => (
        <Button class="brush" action={{ brush: cell }} label={words.cell[cell]} isPressed={cell === chosen}>
          <Sprite id={spriteOf(cell)} />
        </Button>
      ))}
    </>
  );
}
