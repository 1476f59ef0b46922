// The box into which a field is pasted, with the choices of how to read it.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options, Reading, Source } from "#types";
import { say } from "../words";
import { FileButton } from "./controls";
import { Icon } from "./icon";
import { OptionControls } from "./options";

/** How long typing must pause before the text is read, in milliseconds. */
const PAUSE = 250;

interface Props {
  source: Source;
  reading: Reading;
  box?: RefObject<HTMLTextAreaElement | null>;
  onRetype: (text: string, isPasted: boolean) => void;
  onChoose: (options: Options) => void;
  onFile: (file: File) => void;
  /** More controls, before the options. */
  children?: ComponentChildren;
}

export function SourceForm({ source, reading, box, onRetype, onChoose, onFile, children }: Props) {
  const [draft, setDraft] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  function commit(text: string, isPasted: boolean): void {
    clearTimeout(timer.current);
    setDraft(undefined);
    onRetype(text, isPasted);
  }

  function type(text: string, { inputType }: InputEvent): void {
    if (["insertFromPaste", "insertFromDrop"].includes(inputType)) return commit(text, true);
    clearTimeout(timer.current);
    setDraft(text);
    timer.current = setTimeout(() => commit(text, false), PAUSE);
  }

  return (
    <form class="source" onSubmit={event => event.preventDefault()}>
      <label class="text">
        {say("page.source-text")}
        <textarea
          ref={box}
          value={draft ?? source.text}
          aria-invalid={reading.notes.some(note => note.kind === "error")}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          wrap="off"
          placeholder={".GB...\n.RGB..\n.RGB..\nRRGB.."}
          onInput={event => type(event.currentTarget.value, event)}
          onBlur={() => draft !== undefined && commit(draft, false)}
        />
      </label>
      <p class="tip">{say("page.letters")}</p>
      <FileButton onFile={onFile}><Icon name="open" />{say("page.open-file")}</FileButton>
      <details>
        <summary>{say("page.for-programmers")}</summary>
        <div class="options">
          {children}
          <OptionControls options={source.options} rules={reading.rules} onChoose={onChoose} />
        </div>
      </details>
    </form>
  );
}
