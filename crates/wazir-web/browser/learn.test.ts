import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PHONE, ready } from "./site";
import { pageTest, site } from "./suite";

async function open(page: Page, place: string): Promise<void> {
  await page.goto(`${site.address}learn.html${place}`);
  await ready(page);
}

const reach = (page: Page): Promise<void> =>
  page.locator("body[aria-busy=false] #stepper").evaluate((it) => it.scrollIntoView());

const press = (page: Page, name: string): Promise<void> =>
  page.locator(".stepper").getByRole("button", { name, exact: true }).click();

const says = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator(".stepper").filter({ hasText: text }).waitFor();

const enter = (page: Page, input: string): Promise<void> => page.locator("textarea").fill(input);

test("every link of a built lesson leads somewhere, and no Markdown is left over", () => {
  const read = (file: string): string => readFileSync(`dist/lessons/${file}`, "utf8");
  const files = readdirSync("dist/lessons");
  assert.equal(files.length, 8);
  for (const file of files) {
    for (const [link, name, anchor] of read(file).matchAll(/href="#(\w+)\/?([^"]*)"/g)) {
      const target = read(file.replace(/^\w+/, `${name}`));
      assert.ok(!anchor || target.includes(`id="${anchor}"`), `${file}: ${link}`);
    }
    assert.doesNotMatch(read(file).replace(/<pre.*?<\/pre>/gs, ""), /\*\*|`|\]\(/, file);
  }
});

pageTest("backtracking is stepped, played and counted", async (page) => {
  await page.getByRole("link", { name: "Lessons" }).first().click();
  await reach(page);
  await says(page, "Saves 172: from 228 positions to 56");
  await press(page, "Step");
  await says(page, "Enter cell 1.");
  assert.equal((await page.locator(".count").allTextContents()).join(" "), "1 3 3 4 2 3 3 3");
  await press(page, "Back");
  await says(page, "Start in cell 0");
  await page.getByRole("slider").fill("6");
  await press(page, "Play");
  await says(page, /0 4 5 1 2 3 7 11 10 9 13 14 15/);
  await page.getByLabel("Cut 2").uncheck();
  await press(page, "Finish");
  await says(page, "Positions228");
});

pageTest("bad input is explained, and an endless search is stopped", async (page) => {
  await open(page, "#path");
  assert.equal(await page.locator(".stepper").count(), 0, "it is fetched only when it is reached");
  await reach(page);
  await enter(page, "3 <b>1</b>");
  await says(page, /Give N, then.*<b>1<\/b>/);
  await enter(page, "18 ".repeat(37));
  await press(page, "Finish");
  await says(page, "Stopped after 5,000,000 positions");
  await enter(page, "2\n1 1\n1 1");
  await press(page, "Finish");
  await says(page, "No route has these counts");
});

pageTest("advice leads to its mistake, which can be played", async (page) => {
  await open(page, "#knights/estimate-too-high");
  assert.match(await page.locator(".sought").innerText(), /^The\s−\s1 is left out$/);
  await page.locator(".sought ~ .try").first().click();
  await press(page, "Finish");
  await says(page, "prints its depth, 2, but it made only 1");
  await page.getByLabel("Make the mistake").uncheck();
  await enter(page, "2\n10110\n01*11\n10111\n01001\n00000\n01011\n110*1\n01110\n01010\n00100");
  await press(page, "Finish");
  await says(page, "The program prints 7");
  await page.getByLabel("Case").fill("2");
  await press(page, "Finish");
  await says(page, "The program prints -1");
});

pageTest(
  "a Chinese phone gets the onion in Chinese, and can switch for good",
  async (page) => {
    await open(page, "#turns");
    await reach(page);
    await press(page, "下一步");
    await says(page, "正着填的一头沿内道走锯齿（INNER）：1 2 3 4");
    await page.getByLabel("CAP").uncheck();
    await press(page, "跑完");
    await says(page, "路线断了");
    await enter(page, "511");
    await press(page, "跑完");
    await says(page, "共转弯 260,609 次");
    const height = await page
      .locator(".stepper > div")
      .first()
      .evaluate((it) => it.clientHeight);
    assert.ok(height <= PHONE.viewport.height);
    assert.equal(await page.evaluate(() => document.body.scrollWidth), PHONE.viewport.width);
    await page.getByRole("button", { name: "English" }).click();
    await page.getByRole("button", { name: "中文" }).waitFor();
    await reach(page);
    await says(page, "The head will count up");
    await open(page, "#judges");
    assert.equal(await page.locator("h1").textContent(), "Getting past the judge");
  },
  { ...PHONE, locale: "zh-CN" },
);
