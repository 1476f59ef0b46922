// The controls of forms.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export function Check({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={event => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, value, choices, onChange }: Props<Value> & { choices: [Value, string][] }) {
  return (
    <label>
      {label}
      <select value={value} onChange={event => onChange(choices[event.currentTarget.selectedIndex][0])}>
        {choices.map(([choice, name]) => <option value={choice}>{name}</option>)}
      </select>
    </label>
  );
}

/** With `most`, it takes a number from 1 to that. */
export function Line({ label, value, most, placeholder, onChange }: Props<string> & { most?: number; placeholder?: string }) {
  const [draft, setDraft] = useState<string>();
  function commit(input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    setDraft(undefined);
    onChange(input.value);
  }
  return (
    <label>
      {label}
      <input
        {...(most ? { type: "number", min: 1, max: most } : { type: "text" })}
        value={draft ?? value}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        onInput={event => setDraft(event.currentTarget.value)}
        onChange={event => commit(event.currentTarget)}
      />
    </label>
  );
}

export function FileButton({ onFile, children }: { onFile: (file: File) => void; children: ComponentChildren }) {
  function pick(picker: HTMLInputElement): void {
    if (picker.files?.[0]) onFile(picker.files[0]);
    picker.value = "";
  }
  return <label class="button file">{children}<input type="file" onChange={event => pick(event.currentTarget)} /></label>;
}
