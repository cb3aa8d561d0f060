// The reader's language, and its sentences from the Fluent catalogues in `locales`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import en from "./locales/en.ftl";
import fixedZh from "./locales/index.zh.ftl";
import puzzlesEn from "./locales/puzzles.en.ftl";
import puzzlesZh from "./locales/puzzles.zh.ftl";
import zh from "./locales/zh.ftl";

const CATALOGUES = { en: en + puzzlesEn, zh: zh + puzzlesZh + fixedZh };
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

/** `text` in the reader's language, if the catalogue has a message named by its first five words. */
function translated(text: string): string {
  const firstWords =
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 5) ?? [];
  const id = ["html", ...firstWords].join("-");
  return bundle.hasMessage(id) ? text.replace(/\S(.*\S)?/s, () => words(id)) : text;
}

/** Translates the English that the page's HTML holds. It must run before anything is drawn. */
export function translateFixedText(): void {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    text.nodeValue = translated(text.nodeValue ?? "");
  }
  for (const name of ["aria-label", "title"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, translated(element.getAttribute(name) ?? ""));
    }
  }
}

/** Reloads this very place in the other language. */
export function switchLanguage(): void {
  location.search = `lang=${language === "en" ? "zh" : "en"}`;
}
