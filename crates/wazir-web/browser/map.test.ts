import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { drag, paste, press, saved, sees, swipe } from "./player";
import { PHONE, ready } from "./site";
import { pageTest } from "./suite";

async function downloaded(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return text(await file.createReadStream());
}

pageTest("a map is painted, toured, explained, saved and shared", async (page) => {
  await press(page, "Maps");
  await paste(page, "...\n...\n...");
  await sees(page, "4 turns, the fewest possible", "#message.good");
  await page.getByLabel("Most", { exact: true }).check();
  await sees(page, "5 turns, the most possible");
  await page.getByLabel("Closed").check();
  await sees(page, "5 free cells have one colour and 4 the other", "#message.bad");
  await press(page, "Leave out cells");
  await sees(page, "It leaves out the shaded cell, the fewest possible.");
  await drag(page, [[1, 1]]);
  await sees(page, /^4 turns, the most possible. Tap/, "#message");

  await page.locator("#board").press("ArrowUp");
  await page.locator("#board").press("s");
  await sees(page, "4 turns, the most possible");
  assert.equal(await downloaded(page, "Save the map"), ".S.\n.#.\n...\n");
  assert.match(await downloaded(page, "Save the corners"), /^row,column\n0,1\n(\d,\d\n){4}0,1\n$/);
  assert.match(await downloaded(page, "Save the picture"), /^<svg xmlns=/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await ready(page);
  assert.equal((await saved(page)).puzzle, ".S./.#./... most closed leave-out 1");
});

pageTest(
  "a finger paints a map from a file, whose search can be stopped",
  async (page) => {
    await press(page, "Maps");
    await press(page, "Paste");
    const buffer = Buffer.from("\ufeffs..\r\n...\r\n", "utf16le");
    await page.locator("#paste-file").setInputFiles({ name: "a.txt", mimeType: "", buffer });
    await page.waitForFunction(() => document.querySelector("textarea")?.value);
    await press(page, "Open");
    await swipe(page, [
      [1, 0],
      [1, 1],
    ]);
    await sees(page, "1 turn, the fewest possible");

    const row = (index: number): string => (index % 7 === 3 ? "...##.." : ".......").repeat(20);
    await paste(page, Array.from({ length: 140 }, (_, index) => row(index)).join("\n"));
    await press(page, "Cancel");
    await sees(page, "Find the tour");
  },
  PHONE,
);
