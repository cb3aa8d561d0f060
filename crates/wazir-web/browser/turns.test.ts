import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { drag, paste, places, press, sees } from "./player";
import { pageTest } from "./suite";

async function choose(page: Page, width: number, height: number, button: string): Promise<void> {
  await page.locator("#turns-width").fill(`${width}`);
  await page.locator("#turns-height").fill(`${height}`);
  await press(page, button);
}

pageTest("a tour that is drawn or pasted is compared with the best", async (page) => {
  await press(page, "Turns");
  await choose(page, 4, 3, "Most turns");
  await sees(page, "8 turns, the most possible");
  await press(page, "Draw yours");
  await drag(page, places(4, [0, 3, 7, 4]));
  await sees(page, "2 turns in 8 of the 12 cells");
  await drag(page, places(4, [4, 8, 11]));
  await sees(page, "4 turns, the fewest possible");
  await paste(page, "1 4 5 8\n2 3 6 7");
  await sees(page, "6 turns, the most possible");
  await choose(page, 201, 3, "Draw yours");
  await sees(page, "1 to 200 cells a side");
});

pageTest("only a tour that the checker accepts is shown as a success", async (page) => {
  await press(page, "Turns");
  await paste(page, "1 2 3\n8 9 4\n7 6 5");
  await sees(page, "an end is off the border", "#message.bad");
  await paste(page, "1 2 3\n6 5 4\n7 8 9");
  await sees(page, "4 turns", "#message.good");
});

pageTest("the largest tour is seen through a window", async (page) => {
  await press(page, "Turns");
  await choose(page, 1e9, 1e9, "Most turns");
  await sees(page, "999999999000000000 turns");
  await page.locator("#window-row").fill("500000000");
  await press(page, "Go");
  await drag(page, places(20, [105, 42]));
  assert.equal(await page.locator("#window-row").inputValue(), "500000003");
  assert.equal(await page.locator("#window-column").inputValue(), "4");
  await sees(page, /r500000005c6: step \d+/, "#readout");
});
