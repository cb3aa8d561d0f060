import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { press, sees } from "./player";
import { PHONE, ready } from "./site";
import { pageTest } from "./suite";

/** The words that are the same in Chinese: names, keys and a notation's keywords. */
const UNTRANSLATED = /wazir|English|Tracks|Guarini|Shift|Alt|Ctrl|Delete|Esc|rows|cols/g;

/** The English words in the text and the labels of the page, whether they show or not. */
async function english(page: Page): Promise<string[]> {
  const text = await page.evaluate(() => {
    const parts = [...document.querySelectorAll("header, main, dialog")];
    const labelled = [...document.querySelectorAll<HTMLElement>(":not(svg)[aria-label], [title]")];
    const labels = labelled.map((it) => `${it.ariaLabel ?? ""} ${it.title}`);
    return [...parts.map((part) => part.textContent), ...labels].join(" ");
  });
  return text.replace(UNTRANSLATED, "").match(/[A-Za-z][a-z]+/g) ?? [];
}

test("both catalogues have the same messages, with the same variables", () => {
  const [english, chinese] = ["en", "zh"].map((language) => {
    const read = (name: string): string => readFileSync(`page/locales/${name}.ftl`, "utf8");
    const messages = (read(language) + read(`puzzles.${language}`)).split(/^(?=[\w-]+ =)/m);
    return messages.map((text) => [text.split(" ")[0], new Set(text.match(/\$\w+/g))]);
  });
  assert.deepEqual(chinese, english);
});

pageTest(
  "a Chinese browser gets the puzzles in Chinese, and can switch",
  async (page) => {
    for (const tab of ["骑士精神", "转弯路线", "地图", "路径之谜"]) {
      await press(page, tab);
      await sees(page, tab, "#heading");
      assert.deepEqual(await english(page), []);
    }
    await press(page, "粘贴");
    await page.locator("#paste-text").fill("2\n1 2\n2 l");
    await press(page, "打开");
    await sees(page, "第 3 行第 3 列：读到 `l`，应为第 2 行的箭数。", "#paste-problem");
    await page.locator("#paste-text").fill("2\n1 2\n2 2");
    await press(page, "打开");
    await sees(page, "无解");
    assert.deepEqual(await english(page), []);
    await Promise.all([page.waitForEvent("load"), press(page, "English")]);
    await ready(page);
    await sees(page, "No solution");
  },
  { ...PHONE, locale: "zh-CN" },
);
