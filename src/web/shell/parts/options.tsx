// The controls for the rules and for how a text is read.

import { useState } from "preact/hooks";
import type { Options, RuleOptions } from "#types";
import { words } from "../words";

type NumberName = "pop" | "visibleRows" | "width" | "height" | "pick" | "targetPoints";
const SWITCHES = ["noSettle", "waitForMove", "allClearBonus", "clearHiddenNuisance"] as const;

/** A control shows the rule that holds, whether the text or the person chose it. */
export function OptionControls({ options, rules, onChoose }: { options: Options; rules: RuleOptions; onChoose: (options: Options) => void }) {
  const held: Partial<Options> = rules;
  const choose = (news: Partial<Options>) => onChoose({ ...options, ...news });
  const number = (name: NumberName, most: number, placeholder?: string) => (
    <Line
      label={words.option[name]}
      value={String(held[name] ?? options[name] ?? "")}
      most={most}
      placeholder={placeholder}
      onChange={line => choose({ [name]: line ? Number(line) : null })}
    />
  );
  return (
    <>
      {number("pop", 2000)}
      {number("visibleRows", 256, words.allRows)}
      {number("width", 256, words.asWritten)}
      {number("height", 256, words.asWritten)}
      <Line label={words.option.legend} value={options.legend ?? ""} placeholder="A=R,#=O" onChange={line => choose({ legend: line || null })} />
      {number("pick", 99_999, "1")}
      <Choice label={words.option.flip} value={options.flip} choices={words.flips} onChange={flip => choose({ flip })} />
      <Choice
        label={words.option.scoring}
        value={rules.scoring ?? options.scoring ?? "tsu"}
        choices={words.scorings}
        onChange={scoring => choose({ scoring })}
      />
      {number("targetPoints", 999_999)}
      {SWITCHES.map(name => (
        <Check label={words.option[name]} isOn={rules[name] ?? options[name] ?? false} onChange={isOn => choose({ [name]: isOn })} />
      ))}
    </>
  );
}

export function Check({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={event => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ControlProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function Choice({ label, value, choices, onChange }: ControlProps & { choices: Record<string, string> }) {
  return (
    <label>
      {label}
      <select value={value} onChange={event => onChange(event.currentTarget.value)}>
        {Object.entries(choices).map(([choice, name]) => <option value={choice}>{name}</option>)}
      </select>
    </label>
  );
}

/** With `most`, it takes a number from 1 to that. */
function Line({ label, value, most, placeholder, onChange }: ControlProps & { most?: number; placeholder?: string }) {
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
