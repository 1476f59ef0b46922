// Giving work to others: a link to this page, other simulators' URLs, and files.

import { useRef, useState } from "preact/hooks";
import type { Screen, Sharing, Site } from "#types";
import { linkTo } from "../address";
import { shared } from "../app";
import { Check } from "../parts/controls";
import { Icon } from "../parts/icon";
import { Sentence } from "../parts/sentence";
import { type State, notify, showDialog, state as now } from "../state";
import { say } from "../words";
import { Downloads } from "./downloads";
import { Modal } from "./modal";

/** A chat message holds no more on some services. */
const MOST_LETTERS = 2000;

export function showShare(): void {
  if (!now.lobby && shared()) showDialog("share");
  else notify(say("page.nothing-to-share"));
}

export function Share({ screen, state }: { screen: Screen; state: State }) {
  // Trace shows a puzzle with its answer, and whoever is solving or writing one must ask for that.
  const [sharing, setSharing] = useState<Partial<Sharing>>({ withAnswer: screen === "trace" });
  const choose = (news: Partial<Sharing>) => setSharing({ ...sharing, ...news });
  const forms = shared(sharing);
  if (!forms) return null;
  const [link, isSet] = [linkTo(forms.fragment), forms.setSize > 1];

  return (
    <Modal id="share" title={say("page.share")}>
      <div>
        {isSet && <Check label={say("page.whole-set", { count: forms.setSize })} isOn={!sharing.isSingle} onChange={isOn => choose({ isSingle: !isOn })} />}
        {isSet && !sharing.isSingle && (
          <label>{say("page.set-title")}<input value={sharing.title ?? forms.title ?? ""} maxLength={60} onInput={event => choose({ title: event.currentTarget.value })} /></label>
        )}
        {forms.hasAnswer && <Check label={say("page.with-answer")} isOn={sharing.withAnswer ?? false} onChange={withAnswer => choose({ withAnswer })} />}
        {forms.hasLines && <Check label={say("page.with-lines")} isOn={sharing.withLines ?? false} onChange={withLines => choose({ withLines })} />}
      </div>
      {location.protocol === "file:" ? <p class="note">{say("page.on-disk")}</p> : <Address id="page" name={say("page.link")} site={{ url: link }} />}
      <Address id="ishikawa" name="ishikawapuyo.net" site={forms.ishikawa} />
      <Address id="puyop" name="puyop.com" site={forms.puyop} />
      <Downloads forms={forms} state={state} />
    </Modal>
  );
}

function Address({ id, name, site }: { id: string; name: string; site: Site }) {
  const box = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<{ url: string; text: string }>();
  if ("refusal" in site) return <p data-site={id} class="tip"><Sentence text={say("page.site-refuses", { site: name, reason: site.refusal })} /></p>;
  const { url } = site;

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setStatus({ url, text: say("page.copied") });
    } catch {
      setStatus({ url, text: say("page.cannot-copy") });
    }
  }

  // Sending fails whenever the person closes the system's sheet, which needs no word.
  const send = () => navigator.share({ url }).catch(() => {});
  return (
    <div data-site={id}>
      <label>{name}<input ref={box} readOnly value={url} /></label>
      <button class={id === "page" ? "primary" : ""} aria-label={say("page.copy-of", { site: name })} onClick={copy}>{say("page.copy")}</button>
      {id === "page" && "share" in navigator && <button aria-label={say("page.send")} onClick={send}><Icon name="share" /></button>}
      <p role="status" class="tip">{status?.url === url && status.text}</p>
      {url.length > MOST_LETTERS && <p class="tip">{say("page.long-link", { count: url.length })}</p>}
    </div>
  );
}
