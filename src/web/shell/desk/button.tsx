// Buttons that name an action.

import type { ComponentChildren } from "preact";
import { cellSprites } from "#constants";
import type { Action } from "#types";
import { act } from "../app";
import { Icon, Sprite } from "../parts/icon";
import { type Label, say } from "../words";

interface Props {
  action: Action;
  icon?: string;
  /** The key that does the same. It is only shown. */
  shortcut?: string;
  isPressed?: boolean;
  disabled?: boolean;
  /** The name of a button that has no words. */
  label?: string;
  class?: string;
  title?: string;
  children?: ComponentChildren;
}

type Brush = keyof typeof cellSprites;

const BRUSH_NAMES: Record<Brush, Label> = {
  R: "page.red",
  G: "page.green",
  B: "page.blue",
  Y: "page.yellow",
  P: "page.purple",
  O: "page.nuisance",
  H: "page.hard",
  I: "page.iron",
  W: "page.wall",
  S: "page.sun",
  "+": "page.point",
};

export function Button({ action, icon, shortcut, isPressed, label, children, ...rest }: Props) {
  return (
    <button {...rest} data-key={shortcut} aria-pressed={isPressed} aria-label={label} onClick={() => act(action)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Brushes({ cells, chosen }: { cells: Brush[]; chosen: string }) {
  return (
    <>
      {cells.map(cell => (
        <Button class="brush" action={{ brush: cell }} label={say(BRUSH_NAMES[cell])} isPressed={cell === chosen}>
          <Sprite id={cellSprites[cell]} />
        </Button>
      ))}
    </>
  );
}
