// Any text becomes a trace.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Depth, Options, Reading, Source } from "#types";
import LONG_CHAIN from "../../../../fixtures/19-chain.txt";
import { act, sourceOf } from "../app";
import { givenBy, useKeys, useWindowEvent } from "../events";
import { Check, Choice } from "../parts/controls";
import { useFile } from "../parts/file";
import { Icon } from "../parts/icon";
import { Notes } from "../parts/notes";
import { named } from "../parts/options";
import { SourceForm } from "../parts/source-form";
import { type Controls, Viewer } from "../parts/viewer";
import { DETAILS, chooseViewer } from "../settings";
import { type State, showDialog } from "../state";
import { type Label, say } from "../words";

const DETAIL_NAMES: [Depth, Label][] = [["links", "page.links"], ["steps", "page.steps"], ["passes", "page.passes"], ["cells", "page.calls"]];
const EXAMPLE = `${LONG_CHAIN}visible rows: 12\n`;

export function TraceScreen({ id, source, reading, state }: { id: string; source: Source; reading: Reading; state: State }) {
  const { shown } = reading;
  const controls = useRef<Controls | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  // On a small screen, the text takes the place of the trace while it is being changed.
  const [isEditing, setEditing] = useState(false);
  const { fault, readFile, forgetFile } = useFile(open);
  const choose = (options: Options) => act({ choose: options });

  function open(text: string): void {
    setEditing(false);
    act({ open: ["trace", sourceOf(text)] });
  }

  function retype(text: string, isPasted: boolean): void {
    setEditing(!isPasted);
    act({ retype: { text, isPasted } });
  }

  function receive(event: ClipboardEvent | DragEvent): void {
    const given = givenBy(event);
    if (typeof given === "string") act({ follow: given });
    else if (given) void readFile(given);
  }

  function edit(): void {
    setEditing(true);
    // The box can take the focus only once it is shown.
    requestAnimationFrame(() => box.current?.select());
  }

  useLayoutEffect(forgetFile, [id, source.text]);
  useLayoutEffect(() => (state.purpose === "paste" ? edit() : undefined), [state.purpose]);
  useWindowEvent("paste", receive);
  useWindowEvent("drop", receive);
  useKeys(event => {
    if (event.ctrlKey || event.metaKey) return false;
    if (event.key === "d") chooseViewer({ detail: DETAILS[(DETAILS.indexOf(state.detail) + 1) % DETAILS.length] });
    else if (event.key === "e" && shown) act({ takeTo: "build" });
    else return controls.current?.handleKey(event) ?? false;
    return true;
  });

  const plays = source.text === EXAMPLE || state.purpose === "watch";
  return (
    <section id="trace" aria-label={say("page.trace")} class={isEditing || !shown ? "editing" : ""}>
      <div class="bar for-narrow">
        {isEditing && shown ? (
          <button class="primary" onClick={() => setEditing(false)}><Icon name="play" />{say("page.show-chain")}</button>
        ) : (
          <button onClick={edit}><Icon name="paste" />{say("page.paste-field")}</button>
        )}
      </div>
      <div class="drawer">
        <SourceForm source={source} reading={reading} box={box} onRetype={retype} onChoose={choose} onFile={readFile}>
          <Choice label={say("page.detail")} value={state.detail} choices={named(DETAIL_NAMES)} onChange={detail => chooseViewer({ detail })} />
          <Check label={say("page.count-as-array")} isOn={state.isArray} onChange={isArray => chooseViewer({ isArray })} />
        </SourceForm>
        <button onClick={() => showDialog("open")}>{say("page.earlier-fields")}</button>
      </div>
      <Notes notes={reading.notes} fault={fault} onChoose={choose} />
      {shown ? (
        <Viewer text={shown} detail={state.detail} isArray={state.isArray} plays={plays} controls={controls} />
      ) : (
        <div class="viewer"><p class="empty">{say("page.no-trace")}</p></div>
      )}
      <div class="offers row">
        {shown && reading.isPuzzle && <button class="primary" onClick={() => act({ takeTo: "puzzles" })}>{say("page.solve-it")}</button>}
        {shown && reading.hasMoves && !reading.isPuzzle && <button onClick={() => act({ takeTo: "review" })}>{say("page.review-game")}</button>}
        {shown && <button onClick={() => act({ takeTo: "build" })}>{say("page.build-on-it")}</button>}
        {!reading.isPuzzle && !reading.hasMoves && <button onClick={() => open(EXAMPLE)}>{say("page.long-chain")}</button>}
      </div>
    </section>
  );
}
