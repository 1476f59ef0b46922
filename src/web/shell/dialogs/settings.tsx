// The person's choices, and their backup.

import { useState } from "preact/hooks";
import { act, backup } from "../app";
import { Check, Choice, FileButton } from "../parts/controls";
import { offerFile } from "../parts/file";
import { Icon } from "../parts/icon";
import { named } from "../parts/options";
import { choose, chosen } from "../settings";
import { type State, closeDialog, showDialog } from "../state";
import { LANGUAGES, type Label, say } from "../words";
import { Modal } from "./modal";

const THEMES: [string, Label][] = [["", "page.automatic"], ["light", "page.light"], ["dark", "page.dark"]];

export function SettingsDialog({ state, hasStarted }: { state: State; hasStarted: boolean }) {
  const { language = "", theme = "" } = chosen();
  const languages: [string, string][] = [["", say("page.automatic")], ...Object.entries(LANGUAGES)];
  return (
    <Modal id="settings" title={say("page.settings")}>
      <div class="options">
        <Choice label={say("page.language")} value={language} choices={languages} onChange={language => choose({ language })} />
        <Choice label={say("page.theme")} value={theme} choices={named(THEMES)} onChange={theme => choose({ theme })} />
      </div>
      <div>
        <Check label={say("page.sound")} isOn={state.hasSound} onChange={sound => choose({ sound })} />
        <Check label={say("page.left-handed")} isOn={state.isLeftHanded} onChange={isOn => choose({ hand: isOn ? "left" : "right" })} />
        <Check label={say("page.codes")} isOn={state.showsCodes} onChange={codes => choose({ codes })} />
      </div>
      <button onClick={() => showDialog("help")}><Icon name="help" />{say("page.help")}</button>
      {hasStarted && <Backup />}
    </Modal>
  );
}

function Backup() {
  const [status, setStatus] = useState("");
  function save(): void {
    const name = `puyo-${new Date().toISOString().slice(0, 10)}.json`;
    setStatus(offerFile(new File([backup()], name, { type: "application/json" })));
  }
  async function load(file: File): Promise<void> {
    const text = await file.text();
    closeDialog();
    act({ import: text }, { isNews: true });
  }
  return (
    <>
      <h3>{say("page.your-work")}</h3>
      <p class="tip">{say("page.backup-tip")}</p>
      <div class="row">
        <button onClick={save}>{say("page.export")}</button>
        <FileButton onFile={load}>{say("page.import")}</FileButton>
      </div>
      <p role="status" class="tip">{status}</p>
    </>
  );
}
