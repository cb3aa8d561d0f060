// Tests that share one browser. A test fails if its page throws, logs an error or asks another site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { openSite, ready } from "./site";

export const CONTEST = "4\n2 4 3 4\n4 3 3 3";
export const CONTEST_ROUTE = [0, 4, 5, 1, 2, 3, 7, 11, 10, 9, 13, 14, 15];
export const TRACKS = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";

export const GUARINI = "1*1/***/0*0 0*0/***/1*1";

/** 150×150 and half full of a crumpled route, which no solver finds soon. */
export const HARD = readFileSync("browser/hard-case.txt", "utf8");

export const site = await openSite();
after(() => site.close());

/** Another window of the same browser. */
export async function secondWindow(page: Page, address = page.url()): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(address);
  await ready(other);
  return other;
}

export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  options?: BrowserContextOptions,
): void {
  test(name, async () => {
    const page = await site.newPage(options);
    const problems: string[] = [];
    page.context().on("weberror", (error) => problems.push(`${error.error()}`));
    page
      .context()
      .on("console", (entry) => entry.type() === "error" && problems.push(entry.text()));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(site.address)) problems.push(request.url());
    });
    try {
      await page.goto(site.address);
      await ready(page);
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await page.context().close();
    }
  });
}
