// A line that the app asks for.

import { useState } from "preact/hooks";
import type { Prompt as Purpose } from "#types";
import { act } from "../app";
import { Sentence } from "../parts/sentence";
import { say } from "../words";
import { Modal } from "./modal";

const cancel = () => act({ reply: "cancel" });

export function Prompt({ prompt, line, label, message }: { prompt: Purpose; line: string; label: string; message: string }) {
  const [typed, setTyped] = useState(line);
  function submit(event: Event): void {
    event.preventDefault();
    act({ fill: [prompt, typed] });
  }
  return (
    <Modal id="prompt" title={label} hasHeader={false} focus="input" onClose={cancel}>
      <form onSubmit={submit}>
        <label>
          {label}
          <input value={typed} spellcheck={false} autocapitalize="off" autocomplete="off" onInput={event => setTyped(event.currentTarget.value)} />
        </label>
        <p role="alert" class="bad"><Sentence text={message} /></p>
        <p class="row"><button type="button" onClick={cancel}>{say("page.cancel")}</button><button class="primary">{say("page.ok")}</button></p>
      </form>
    </Modal>
  );
}
