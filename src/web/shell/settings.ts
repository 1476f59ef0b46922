// What the person has chosen, and what holds until they choose. Each key holds JSON with a `version`:
//
//   localStorage    puyo.settings   { language, theme, hand, sound, codes }
//   sessionStorage  puyo.viewer     { detail, isArray }

import type { Depth } from "#types";
import { type Settings, change } from "./state";
import { allTabs, thisTab } from "./storage";
import { LANGUAGES, type Language } from "./words";

/** An empty language or theme is that of the system. */
type Choices = { language: string; theme: string; hand: string; sound: boolean; codes: boolean };

export const DETAILS: Depth[] = ["links", "steps", "passes", "cells"];
const isLight = matchMedia("(prefers-color-scheme: light)");
const isWide = matchMedia("(min-width: 960px) and (min-height: 560px) and (orientation: landscape)");

export const chosen = (): Partial<Choices> => allTabs.readObject("puyo.settings");

export function followSettings(): void {
  for (const query of [isLight, isWide]) query.addEventListener("change", loadSettings);
  addEventListener("storage", event => event.key === "puyo.settings" && loadSettings());
  loadSettings();
}

export function choose(news: Partial<Choices>): void {
  allTabs.changeObject("puyo.settings", news);
  loadSettings();
}

export function chooseViewer(news: Partial<Pick<Settings, "detail" | "isArray">>): void {
  thisTab.changeObject("puyo.viewer", news);
  loadSettings();
}

function loadSettings(): void {
  const [choices, viewer] = [chosen(), thisTab.readObject("puyo.viewer")];
  const wanted = [choices.language, ...navigator.languages.map(locale => locale.split("-")[0])];
  const language = wanted.find((code): code is Language => Object.hasOwn(LANGUAGES, String(code))) ?? "en";
  const theme = (choices.theme ? choices.theme === "light" : isLight.matches) ? "light" : "dark";

  const root = document.documentElement;
  [root.lang, root.dataset.theme] = [language, theme];
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--puyo-page"));
  change({
    language,
    theme,
    hasSound: choices.sound !== false,
    isLeftHanded: choices.hand === "left",
    showsCodes: choices.codes === true,
    detail: DETAILS.find(detail => detail === viewer.detail) ?? "steps",
    isArray: viewer.isArray === true,
    isWide: isWide.matches,
  });
}
