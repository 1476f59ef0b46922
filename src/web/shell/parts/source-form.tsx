// The box into which a field is pasted, with the choices of how to read it.

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options, Reading, Source } from "#types";
import { words } from "../words";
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
  /** More controls, after the options. */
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

  function pick(picker: HTMLInputElement): void {
    if (picker.files?.[0]) onFile(picker.files[0]);
    picker.value = "";
  }

  return (
    <form class="source" onSubmit={event => event.preventDefault()}>
      <label class="text">
        {words.sourceText}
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
      <p class="tip">{words.letters}</p>
      <label class="button file">
        <Icon name="open" />{words.openFile}
        <input type="file" onChange={event => pick(event.currentTarget)} />
      </label>
      <details>
        <summary>{words.rulesAndReading}</summary>
        <div class="options">
          <OptionControls options={source.options} rules={reading.rules} onChoose={onChoose} />
          {children}
        </div>
      </details>
    </form>
  );
}
