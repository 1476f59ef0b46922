// The files that Share gives. A picture is shown first, since the browsers inside some apps save no file.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shared } from "#types";
import { draw } from "../engine";
import { Choice } from "../parts/controls";
import { offerFile } from "../parts/file";
import { named } from "../parts/options";
import { Sentence } from "../parts/sentence";
import type { State } from "../state";
import { type Label, say } from "../words";

type Kind = "diagram" | "sheet" | "animation";

const KINDS: [Kind, Label][] = [["diagram", "page.diagram"], ["sheet", "page.sheet"], ["animation", "page.gif"]];
const THEMES: [State["theme"], Label][] = [["light", "page.light"], ["dark", "page.dark"]];
const SCALES = ["1", "2", "3", "4"].map((scale): [string, string] => [scale, `×${scale}`]);
const TYPES = { png: "image/png", svg: "image/svg+xml", gif: "image/gif" };
/** How long typing must pause before the picture is drawn again, in milliseconds. */
const PAUSE = 200;

export function Downloads({ forms, state }: { forms: Shared; state: State }) {
  const [kind, setKind] = useState<Kind>();
  const [status, setStatus] = useState("");
  return (
    <>
      <h3>{say("page.files")}</h3>
      <div class="row">
        {KINDS.map(([own, label]) => <button aria-pressed={own === kind} onClick={() => setKind(own)}>{say(label)}</button>)}
        <button onClick={() => setStatus(offerFile(new File([forms.text], "puyo.txt", { type: "text/plain" })))}>{say("page.text")}</button>
      </div>
      {kind && <Picture kind={kind} text={forms.shown} state={state} onStatus={setStatus} />}
      <p role="status" class="tip"><Sentence text={status} /></p>
    </>
  );
}

function Picture({ kind, text, state, onStatus }: { kind: Kind; text: string; state: State; onStatus: (status: string) => void }) {
  const [caption, setCaption] = useState("");
  const [theme, setTheme] = useState(state.theme);
  const [scale, setScale] = useState("1");
  const [still, setStill] = useState<"png" | "svg">("png");
  const [picture, setPicture] = useState<{ file: File; url: string; order: string }>();
  const save = useRef<HTMLButtonElement>(null);
  const form = kind === "animation" ? "gif" : still;
  const look = { isDiagram: kind === "diagram", caption, isLight: theme === "light", scale: Number(scale) };
  const order = JSON.stringify([text, form, look]);

  function show(bytes: Uint8Array<ArrayBuffer>): void {
    const [file, reader] = [new File([bytes], `puyo.${form}`, { type: TYPES[form] }), new FileReader()];
    reader.onload = () => setPicture({ file, url: String(reader.result), order });
    reader.readAsDataURL(file);
  }

  useEffect(() => {
    let drop: (() => void) | undefined;
    const timer = setTimeout(() => {
      onStatus(say("page.drawing"));
      drop = draw({ text, form, detail: "steps", isArray: state.isArray, look }, ({ bytes, error }) => {
        onStatus(error ?? "");
        if (bytes) show(bytes);
        else setPicture(undefined);
      });
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      drop?.();
    };
  }, [order]);
  useLayoutEffect(() => save.current?.scrollIntoView({ block: "nearest" }), [kind]);

  return (
    <>
      <div class="options">
        <label>{say("page.caption")}<input value={caption} maxLength={300} onInput={event => setCaption(event.currentTarget.value)} /></label>
        <Choice label={say("page.theme")} value={theme} choices={named(THEMES)} onChange={setTheme} />
        <Choice label={say("page.size")} value={scale} choices={SCALES} onChange={setScale} />
        {kind !== "animation" && <Choice label={say("page.format")} value={still} choices={[["png", "PNG"], ["svg", "SVG"]]} onChange={setStill} />}
      </div>
      <div class="preview">{picture && <img src={picture.url} alt={say("page.picture")} />}</div>
      <button ref={save} class="primary" disabled={picture?.order !== order} onClick={() => picture && onStatus(offerFile(picture.file))}>
        {say("page.save-picture")}
      </button>
    </>
  );
}
