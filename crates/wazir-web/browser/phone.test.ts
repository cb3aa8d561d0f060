// Playing by touch on a small screen.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { box, middles, paste, places, press, progressIs, sees, swipe, touch } from "./player";
import { PHONE, SMALL_PHONE } from "./site";
import { CONTEST, CONTEST_ROUTE, pageTest } from "./suite";

const LARGE = `25 ${"5 ".repeat(50)}`;

/** Where the main parts are. All must be on the screen, and the message whole in its box. */
async function layout(page: Page): Promise<string> {
  const { boxes, problems } = await page.evaluate(() => {
    const parts = [...document.querySelectorAll("#board, #status, #buttons button")];
    const isCut = (part: Element): boolean => {
      const { top, bottom, right } = part.getBoundingClientRect();
      const overflows = part.id === "status" && part.scrollHeight > part.clientHeight;
      return top < 0 || bottom > innerHeight || right > innerWidth || overflows;
    };
    const boxes = JSON.stringify(parts.map((part) => part.getBoundingClientRect()));
    return { boxes, problems: parts.filter(isCut).map((part) => part.outerHTML.slice(0, 600)) };
  });
  assert.deepEqual(problems, []);
  return boxes;
}

for (const phone of [PHONE, SMALL_PHONE]) {
  const { width, height } = phone.viewport;
  pageTest(
    `board, message and buttons fit ${width}×${height} and stay put`,
    async (page) => {
      await paste(page, CONTEST);
      const path = await layout(page);
      assert.ok((await box(page, "#board")).height > 250);
      for (const stage of [1, 2, 3]) {
        await page.locator("#hint").tap();
        await page.locator(`#message p:nth-of-type(${stage})`).waitFor();
        assert.equal(await layout(page), path);
      }
      await swipe(page, places(4, CONTEST_ROUTE));
      await sees(page, "Solved!");
      assert.equal(await layout(page), path);
      await press(page, "Knights");
      const knights = await layout(page);
      await press(page, "Best move");
      await sees(page, "6 moves to go");
      assert.equal(await layout(page), knights);
      for (const button of ["Edit", "Turns", "Draw yours", "Train Tracks", "Edit"]) {
        await press(page, button);
        await layout(page);
      }
    },
    phone,
  );
}

pageTest(
  "large text pushes nothing off the side",
  async (page) => {
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    for (const button of ["Hint", "Edit", "Knights", "Edit", "Turns", "Draw yours", "Games"]) {
      await press(page, button);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, button);
    }
  },
  SMALL_PHONE,
);

pageTest(
  "a drag from the letter A lays track",
  async (page) => {
    await paste(page, CONTEST);
    await swipe(page, [[0, -1], ...places(4, [0, 4])]);
    await progressIs(page, "d0");
  },
  PHONE,
);

pageTest(
  "a zoomed board says how to pan, follows two fingers and keeps its counts in sight",
  async (page) => {
    await paste(page, LARGE);
    for (const button of ["Zoom in", "Zoom in"]) await press(page, button);
    await sees(page, "Drag with two fingers");
    const fingers = (x: number, y: number, gap: number) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    const before = await box(page, "#board");
    await touch(page, [fingers(200, 300, 40), fingers(220, 280, 40), fingers(240, 260, 40)]);
    const after = await box(page, "#board");
    assert.ok(Math.hypot(after.x - before.x - 40, after.y - before.y + 40) < 5);
    await touch(page, [fingers(200, 300, 40), fingers(200, 300, 50), fingers(200, 300, 60)]);
    assert.ok(Math.abs((await box(page, "#board")).width / before.width - 1.5) < 0.05);
    await progressIs(page, "");
    const [frame, [cell]] = [await box(page, "#frame"), await middles(page, [[12, 12]])];
    const column = await box(page, "[aria-label='column 13: 5']");
    const row = await box(page, "[aria-label='row 13: 5']");
    assert.ok(Math.hypot(column.top - frame.top, column.x + column.width / 2 - (cell?.x ?? 0)) < 2);
    assert.ok(Math.hypot(row.right - frame.right, row.y + row.height / 2 - (cell?.y ?? 0)) < 2);
  },
  PHONE,
);

pageTest(
  "a zoomed tour follows a drag, and one's own scrolls as it is drawn to the edge",
  async (page) => {
    await press(page, "Turns");
    for (const side of ["#turns-width", "#turns-height"]) await page.locator(side).fill("30");
    for (const button of ["Most turns", "Zoom in", "Zoom in"]) await press(page, button);
    const before = await box(page, "#board");
    await touch(page, [[{ x: 200, y: 300 }], [{ x: 170, y: 270 }], [{ x: 140, y: 240 }]]);
    const after = await box(page, "#board");
    assert.ok(Math.hypot(before.x - after.x - 60, before.y - after.y - 60) < 3);
    for (const button of ["Draw yours", "Zoom in"]) await press(page, button);
    await touch(
      page,
      [[{ x: 200, y: 300 }], [{ x: 100, y: 300 }], [{ x: 10, y: 300 }]],
      async () => {
        await page.waitForFunction(() => document.querySelector("#frame")?.scrollLeft === 0);
      },
    );
    await sees(page, /0 turns in 1\d of the 900 cells/);
  },
  PHONE,
);

pageTest(
  "a dragged knight follows the finger",
  async (page) => {
    await press(page, "Knights");
    const cells = places(5, [4, 8, 7]);
    const finger = (await middles(page, cells))[2] ?? { x: 0, y: 0 };
    await swipe(page, cells, async () => {
      await page.waitForFunction(({ x, y }) => {
        const knight = document.querySelector("#carried svg")?.getBoundingClientRect();
        return (
          knight &&
          Math.hypot(knight.x + knight.width / 2 - x, knight.y + knight.height / 2 - y) < 2
        );
      }, finger);
    });
    await progressIs(page, "4-7");
    assert.equal(await page.locator("#carried svg").count(), 0);
  },
  PHONE,
);
