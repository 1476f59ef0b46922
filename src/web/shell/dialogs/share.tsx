// Giving work to others: the page's own address, other simulators' URLs, and files.

import { useRef, useState } from "preact/hooks";
import type { Site } from "#types";
import { linkTo } from "../address";
import { shared } from "../app";
import { drawings } from "../engine";
import { Check } from "../parts/options";
import { words } from "../words";
import { Modal } from "./modal";

const FORMATS = ["txt", "png", "gif"] as const;

export function Share({ isArray }: { isArray: boolean }) {
  // A puzzle is shared without its answer, unless that is asked for.
  const [withMoves, setWithMoves] = useState(() => !shared(true)?.isPuzzle);
  const [status, setStatus] = useState("");
  const forms = shared(withMoves);
  if (!forms) return null;
  const { text } = forms;

  function download(format: (typeof FORMATS)[number]): void {
    function finish(content: BlobPart): void {
      save(`puyo.${format}`, content);
      setStatus(words.downloaded(`puyo.${format}`));
    }
    if (format === "txt") return finish(text);
    setStatus(words.drawing);
    drawings.run({ drawing: { text, form: format, detail: "steps", isArray } }, ({ bytes, error }) => (bytes ? finish(bytes) : setStatus(error ?? "")));
  }

  return (
    <Modal id="share" title={words.share}>
      {forms.hasMoves && <Check label={forms.isPuzzle ? words.withAnswer : words.withMoves} isOn={withMoves} onChange={setWithMoves} />}
      <Address name="page" site={{ url: linkTo(text) }} onStatus={setStatus} />
      <Address name="puyop" site={forms.puyop} onStatus={setStatus} />
      <Address name="ishikawa" site={forms.ishikawa} onStatus={setStatus} />
      <h3>{words.download}</h3>
      <p class="row">{FORMATS.map(format => <button onClick={() => download(format)}>{words.format[format]}</button>)}</p>
      <p role="status" class="tip">{status}</p>
    </Modal>
  );
}

function Address({ name, site, onStatus }: { name: keyof typeof words.site; site: Site; onStatus: (status: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(box.current?.value ?? "");
      onStatus(words.copied);
    } catch {
      onStatus(words.cannotCopy);
    }
  }
  return (
    <div data-site={name}>
      <label>{words.site[name]}{"url" in site ? <input ref={box} readOnly value={site.url} /> : <small>{site.refusal}</small>}</label>
      <button aria-label={words.copySite[name]} disabled={!("url" in site)} onClick={copy}>{words.copy}</button>
    </div>
  );
}

function save(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
