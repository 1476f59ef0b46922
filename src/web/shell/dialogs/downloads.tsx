// The files that Share gives. A picture is shown first, since the browsers inside some apps save no file.

import { useEffect, useState } from "preact/hooks";
import type { Form, Shared } from "#types";
import { draw } from "../engine";
import { offerFile } from "../parts/file";
import { Sentence } from "../parts/sentence";
import type { State } from "../state";
import { type Label, say } from "../words";

type Kind = Exclude<Form, "viewer">;

const KINDS: [Kind, Label][] = [["png", "page.png"], ["gif", "page.gif"]];

export function Downloads({ forms, state }: { forms: Shared; state: State }) {
  const [kind, setKind] = useState<Kind>();
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  const [status, setStatus] = useState("");

  function show(bytes: Uint8Array<ArrayBuffer>): void {
    const ending = kind === "gif" ? "gif" : "png";
    const [file, reader] = [new File([bytes], `puyo.${ending}`, { type: `image/${ending}` }), new FileReader()];
    reader.onload = () => setPicture({ file, url: String(reader.result) });
    reader.readAsDataURL(file);
  }

  useEffect(() => {
    setPicture(undefined);
    if (!kind) return undefined;
    setStatus(say("page.drawing"));
    return draw({ text: forms.shown, form: kind, detail: "steps", isArray: state.isArray }, ({ bytes, error }) => {
      setStatus(error ?? "");
      if (bytes) show(bytes);
    });
  }, [kind]);

  return (
    <>
      <h3>{say("page.files")}</h3>
      <div class="row">
        {KINDS.map(([own, label]) => <button aria-pressed={own === kind} onClick={() => setKind(own)}>{say(label)}</button>)}
        <button onClick={() => setStatus(offerFile(new File([forms.text], "puyo.txt", { type: "text/plain" })))}>{say("page.text")}</button>
      </div>
      {picture && (
        <>
          <img src={picture.url} alt={say("page.picture")} onLoad={event => event.currentTarget.parentElement?.lastElementChild?.scrollIntoView({ block: "nearest" })} />
          <button class="primary" onClick={() => setStatus(offerFile(picture.file))}>{say("page.save-picture")}</button>
        </>
      )}
      <p role="status" class="tip"><Sentence text={status} /></p>
    </>
  );
}
