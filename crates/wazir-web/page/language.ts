// The reader's language, and its sentences from the Fluent catalogues in `locales`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import en from "./locales/en.ftl";
import zh from "./locales/zh.ftl";

const CATALOGUES = { en, zh };
const KEY = "wazir/1/language";

export type Language = keyof typeof CATALOGUES;

/** The address's `?lang=`, which is then remembered; else the last such; else the browser's. */
function choose(): Language {
  const asked = new URLSearchParams(location.search).get("lang");
  let remembered: string | null = null;
  try {
    if (asked) localStorage.setItem(KEY, asked);
    remembered = localStorage.getItem(KEY);
  } catch {
    // Without storage, the address still holds the choice.
  }
  const wishes = [asked, remembered, ...navigator.languages].map((tag) => tag?.split("-")[0]);
  return wishes.find((wish): wish is Language => Object.hasOwn(CATALOGUES, wish ?? "")) ?? "en";
}

export const language = choose();

// Both languages run from left to right, so no marks need to isolate the variables.
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(CATALOGUES[language]));

export function words(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue ${language}.ftl lacks ${id}`);
  return bundle.formatPattern(pattern, variables);
}

/** Fills each element that names a message in `data-words`. */
export function translatePage(): void {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
    element.textContent = words(element.dataset.words ?? "");
  }
}

/** Reloads this very place in the other language. */
export function switchLanguage(): void {
  location.search = `lang=${language === "en" ? "zh" : "en"}`;
}
