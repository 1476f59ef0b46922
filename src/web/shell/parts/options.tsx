// The controls for the rules and for how a text is read.

import type { Options, RuleOptions } from "#types";
import { type Label, say } from "../words";
import { Check, Choice, Line } from "./controls";

const SWITCHES = [
  ["noSettle", "page.no-settle"],
  ["waitForMove", "page.wait-for-move"],
  ["allClearBonus", "page.all-clear-bonus"],
  ["clearHiddenNuisance", "page.clear-hidden-nuisance"],
] as const;
const FLIPS: [string, Label][] = [["", "page.flip-none"], ["h", "page.mirror"], ["v", "page.flip-v"], ["d", "page.flip-d"], ["dv", "page.flip-dv"]];
const SCORINGS: [NonNullable<Options["scoring"]>, Label][] = [["tsu", "page.tsu"], ["original", "page.original"], ["fever", "page.fever"]];

/** A control shows the rule that holds, whether the text or the person chose it. */
export function OptionControls({ options, rules, onChoose }: { options: Options; rules: RuleOptions; onChoose: (options: Options) => void }) {
  const held: Partial<Options> = rules;
  const choose = (news: Partial<Options>) => onChoose({ ...options, ...news });
  const number = (name: keyof Options, label: Label, most: number, placeholder?: string) => (
    <Line
      label={say(label)}
      value={String(held[name] ?? options[name] ?? "")}
      most={most}
      placeholder={placeholder}
      onChange={line => choose({ [name]: line ? Number(line) : null })}
    />
  );
  return (
    <>
      {number("pop", "page.pop", 2000)}
      {number("visibleRows", "page.visible-rows", 256, say("page.all-rows"))}
      {number("width", "page.width", 256, say("page.as-written"))}
      {number("height", "page.height", 256, say("page.as-written"))}
      <Line label={say("page.legend")} value={options.legend ?? ""} placeholder="A=R,#=O" onChange={line => choose({ legend: line || null })} />
      {number("pick", "page.pick", 99_999, "1")}
      <Choice label={say("page.flip")} value={options.flip} choices={named(FLIPS)} onChange={flip => choose({ flip })} />
      <Choice label={say("page.scoring")} value={rules.scoring ?? options.scoring ?? "tsu"} choices={named(SCORINGS)} onChange={scoring => choose({ scoring })} />
      {number("targetPoints", "page.target-points", 999_999)}
      {SWITCHES.map(([name, label]) => <Check label={say(label)} isOn={rules[name] ?? options[name] ?? false} onChange={isOn => choose({ [name]: isOn })} />)}
    </>
  );
}

export function named<Value>(choices: [Value, Label][]): [Value, string][] {
  return choices.map(([value, label]) => [value, say(label)]);
}
