// What there is to say about a text or a file, with the buttons that act on it.

import type { Options, Remark } from "#types";
import { say } from "../words";
import type { FileFault } from "./file";
import { Sentence } from "./sentence";

export function Notes({ notes, fault, onChoose }: { notes: Remark[]; fault?: FileFault; onChoose: (options: Options) => void }) {
  return (
    <div class="notes" aria-live="polite">
      {fault && (
        <div class="note error">
          <p><Sentence text={fault.text} /></p>
          {fault.remedies.map(({ label, apply }) => <button onClick={apply}>{label}</button>)}
        </div>
      )}
      {notes.map(({ text, kind, place, buttons }) => (
        <div class={kind === "error" ? "note error" : "note"}>
          <p><Sentence text={place ? say("page.note-at", { line: place.line, column: place.column, note: text }) : text} /></p>
          {place && <pre>{place.before}<mark>{place.fault || " "}</mark>{place.after}</pre>}
          {buttons.map(({ label, options }) => <button onClick={() => onChoose(options)}>{label}</button>)}
        </div>
      ))}
    </div>
  );
}
