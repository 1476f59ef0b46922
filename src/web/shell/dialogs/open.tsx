// Opens a text, a file or earlier work on the current screen.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Options, Screen, Source } from "#types";
import { open, read, sourceOf } from "../app";
import { useFile } from "../parts/file";
import { Notes } from "../parts/notes";
import { SourceForm } from "../parts/source-form";
import { closeDialog, state } from "../state";
import { say } from "../words";
import { Modal } from "./modal";
import { Shelf } from "./shelf";

/** A text or a file that is `given` opens at once, unless there is something to say about it. */
export function Open({ screen, given }: { screen: Screen; given?: string | File }) {
  const [source, setSource] = useState(() => sourceOf(""));
  const [refusal, setRefusal] = useState<string>();
  const reading = useMemo(() => read(source), [source]);
  const { fault, readFile, forgetFile } = useFile(take);

  function edit(source: Source): void {
    setSource(source);
    setRefusal(undefined);
    forgetFile();
  }

  function take(text: string): void {
    const source = sourceOf(text);
    edit(source);
    if (given && read(source).notes.every(note => note.kind === "offer")) accept(source);
  }

  /** What cannot be opened stays in the dialog, to be mended. */
  function accept(source: Source): void {
    const refusal = open(screen, source);
    if (refusal) setRefusal(refusal);
    else closeDialog();
  }

  useEffect(() => {
    if (typeof given === "string") take(given);
    else if (given) void readFile(given);
  }, [given]);

  const choose = (options: Options) => edit({ ...source, options });
  const retype = (text: string, isPasted: boolean) => edit(isPasted && source.text ? sourceOf(text) : { ...source, text });
  return (
    <Modal id="open" title={say("page.open")} focus={given || !state.isWide ? undefined : "textarea"}>
      <SourceForm source={source} reading={reading} onRetype={retype} onChoose={choose} onFile={readFile} />
      <Notes notes={reading.notes} fault={refusal ? { text: refusal, remedies: [] } : fault} onChoose={choose} />
      <button class="primary" disabled={!reading.shown} onClick={() => accept(source)}>{say("page.open-it")}</button>
      <Shelf />
    </Modal>
  );
}
