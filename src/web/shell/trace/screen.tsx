// The first screen: any text becomes a trace.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Depth, Options, Reading, Source } from "#types";
import LONG_CHAIN from "../../../../fixtures/19-chain.txt";
import { act, sourceOf } from "../app";
import { givenBy, useKeys, useWindowEvent } from "../events";
import { useFile } from "../parts/file";
import { Notes } from "../parts/notes";
import { Check } from "../parts/options";
import { SourceForm } from "../parts/source-form";
import { type Controls, Viewer } from "../parts/viewer";
import { type State, change } from "../state";
import { chooseViewer } from "../storage";
import { words } from "../words";

const DETAILS: Depth[] = ["links", "steps", "passes", "cells"];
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
    setEditing(true);
    act({ retype: { text, isPasted } });
  }

  function receive(event: ClipboardEvent | DragEvent): void {
    const given = givenBy(event);
    if (typeof given === "string") open(given);
    else if (given) void readFile(given);
  }

  function toggleEditing(): void {
    setEditing(!isEditing);
    // The box can take the focus only once it is shown.
    requestAnimationFrame(() => box.current?.select());
  }

  useLayoutEffect(forgetFile, [id, source.text]);
  useWindowEvent("paste", receive);
  useWindowEvent("drop", receive);
  useKeys(event => {
    if (event.ctrlKey || event.metaKey) return false;
    if (event.key === "d") chooseViewer({ detail: DETAILS[(DETAILS.indexOf(state.detail) + 1) % DETAILS.length] });
    else if (event.key === "e" && shown) act({ takeTo: "build" });
    else return controls.current?.handleKey(event) ?? false;
    return true;
  });

  return (
    <section id="trace" aria-label={words.screen.trace} class={isEditing || !shown ? "editing" : ""}>
      <div class="bar">
        <button class="primary for-narrow" aria-expanded={isEditing || !shown} aria-label={words.pasteField} onClick={toggleEditing}>
          <Label full={words.pasteField} brief={words.pasteFieldBriefly} />
        </button>
        <button onClick={() => open(EXAMPLE)}>{words.longChain}</button>
        <select id="detail" aria-label={words.detail} value={state.detail} onChange={event => chooseViewer({ detail: DETAILS[event.currentTarget.selectedIndex] })}>
          {DETAILS.map(detail => <option value={detail}>{words.details[detail]}</option>)}
        </select>
        {shown && <Offers reading={reading} />}
      </div>
      <div class="drawer">
        <SourceForm source={source} reading={reading} box={box} onRetype={retype} onChoose={choose} onFile={readFile}>
          <Check label={words.countAsArray} isOn={state.isArray} onChange={isArray => chooseViewer({ isArray })} />
        </SourceForm>
        <p class="row">
          <button onClick={() => change({ dialog: { kind: "open" } })}>{words.earlierFields}</button>
          <button class="primary for-narrow" onClick={() => setEditing(false)}>{words.showChain}</button>
        </p>
      </div>
      <Notes notes={reading.notes} fault={fault} onChoose={choose} />
      {shown ? (
        <Viewer text={shown} detail={state.detail} isArray={state.isArray} plays={source.text === EXAMPLE} controls={controls} />
      ) : (
        <div class="viewer"><p class="empty">{words.noTrace}</p></div>
      )}
    </section>
  );
}

function Offers({ reading: { isPuzzle, hasMoves } }: { reading: Reading }) {
  return (
    <span class="offers">
      {isPuzzle && (
        <button class="primary" aria-label={words.solveIt} onClick={() => act({ takeTo: "puzzles" })}>
          <Label full={words.solveIt} brief={words.solveItBriefly} />
        </button>
      )}
      {hasMoves && !isPuzzle && (
        <button aria-label={words.reviewIt} onClick={() => act({ takeTo: "review" })}>
          <Label full={words.reviewIt} brief={words.reviewItBriefly} />
        </button>
      )}
      <button aria-label={words.buildOnIt} onClick={() => act({ takeTo: "build" })}>
        <Label full={words.buildOnIt} brief={words.buildOnItBriefly} />
      </button>
    </span>
  );
}

/** The style sheet shows the one that fits. */
function Label({ full, brief }: { full: string; brief: string }) {
  return <><span class="roomy">{full}</span><span class="brief">{brief}</span></>;
}
