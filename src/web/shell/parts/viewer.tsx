// The library's viewer of a trace, which an exported page has too.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Depth } from "#types";
import { type Viewer as Controls, mountViewer } from "../../../render/picture/html/viewer.js";
import { draw } from "../engine";
import { state } from "../state";
import { say } from "../words";

export type { Controls };

interface Props {
  text: string;
  detail?: Depth;
  isArray?: boolean;
  /** Whether a new text starts to play by itself. */
  plays: boolean;
  controls: RefObject<Controls | null>;
}

export function Viewer({ text, detail = "steps", isArray = false, plays, controls }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const shownText = useRef("");
  const [isBusy, setBusy] = useState(true);
  const [refusal, setRefusal] = useState<string>();

  function mount(markup: string): void {
    const entry = shownText.current === text ? controls.current?.entry : undefined;
    unmount();
    if (!parent.current) return;
    parent.current.innerHTML = markup;
    controls.current = mountViewer(parent.current.firstElementChild as HTMLElement);
    shownText.current = text;
    if (entry === undefined && plays) controls.current.play();
    if (entry !== undefined && entry >= 0) controls.current.goToEntry(entry);
  }

  function unmount(): void {
    controls.current?.destroy();
    controls.current = null;
  }

  useLayoutEffect(() => {
    setBusy(true);
    return draw({ text, form: "viewer", detail, isArray, look: null }, ({ bytes, error }) => {
      setBusy(false);
      setRefusal(error);
      if (bytes) mount(new TextDecoder().decode(bytes));
      else unmount();
    });
  }, [text, detail, isArray, state.language]);
  useLayoutEffect(() => unmount, []);

  return (
    <>
      {refusal && <div class="viewer"><p class="empty">{say("page.cannot-show", { reason: refusal })}</p></div>}
      <div class="viewer" ref={parent} hidden={Boolean(refusal)} aria-busy={isBusy} />
    </>
  );
}
