// The page's own words, from src/words/*/page.txt. src/words/catalogue.rs describes those files.

import { type Values, catalogues } from "#constants";
import { state } from "./state";

export type Language = keyof typeof catalogues;
/** The keys of the entries that have no values. */
export type Label = { [Key in keyof Values]: Values[Key] extends [] ? Key : never }[keyof Values];

/** Each language has its own name for itself. */
export const LANGUAGES: Record<Language, string> = { en: "English", ja: "日本語", ko: "한국어" };

export function say<Key extends keyof Values>(key: Key, ...[values]: Values[Key]): string {
  const given: Record<string, string | number> = values ?? {};
  return catalogues[state.language][key].replace(/{(\w+)(?:\|(.*?)\|(.*?))?}/g, (_, name: string, one?: string, other = "") => {
    if (one === undefined) return given[name].toLocaleString(state.language);
    return given[name] === 1 ? one : other;
  });
}
