// A sentence of the app, which is worded for the terminal too.

import type { Icon } from "#types";
import { Move } from "./icon";

/** A picture needs neither the brackets round a placement's code nor the stop or colon after it. */
const CODES = /(`[^`]+`|[(（]?\b\d[UDLR]\b[)）]?[.。:：]?)/;

/** What stands between backticks is shown as code, and each placement's code gives way to the next of `icons`. */
export function Sentence({ text, icons = [] }: { text: string; icons?: Icon[] }) {
  const unused = [...icons];
  function part(piece: string) {
    if (unused[0]?.code && piece.length < 6 && piece.includes(unused[0].code)) return <Move {...unused.splice(0, 1)[0]} />;
    return /^`.+`$/.test(piece) ? <code>{piece.slice(1, -1)}</code> : piece;
  }
  return <>{text.split(CODES).map(part)}</>;
}
