// What there is to say about a text or a file, with the buttons that act on it.

import type { Options, Remark } from "#types";
import { words } from "../words";
import type { FileFault } from "./file";

export function Notes({ notes, fault, onChoose }: { notes: Remark[]; fault?: FileFault; onChoose: (options: Options) => void }) {
  return (
    <div class="notes" aria-live="polite">
      {fault && (
        <div class="note error">
          <p>{fault.text}</p>
          {fault.remedies.map(({ label, apply }) => <button onClick={apply}>{label}</button>)}
        </div>
      )}
      {notes.map(({ text, kind, place, buttons }) => (
        <div class={kind === "error" ? "note error" : "note"}>
          <p>{place ? words.noteAt(place.line, place.column, text) : text}</p>
          {place && <pre>{place.before}<mark>{place.fault || " "}</mark>{place.after}</pre>}
          {buttons.map(({ label, options }) => <button onClick={() => onChoose(options)}>{label}</button>)}
        </div>
      ))}
    </div>
  );
}
