import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { drag, paste, places, press, saved, sees, swipe } from "./player";
import { PHONE } from "./site";
import { CONTEST, CONTEST_ROUTE, pageTest, TRACKS } from "./suite";

const ROUTE = places(4, CONTEST_ROUTE);

/** 150×150 and half full of a crumpled route, which no solver finds soon. */
const HARD = readFileSync("browser/hard-case.txt", "utf8");

async function progressIs(page: Page, progress: string): Promise<void> {
  assert.equal((await saved(page)).progress, progress);
}

pageTest("a puzzle is played to the end by mouse, with undo and redo", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 1, 2]));
  await press(page, "Right so far?");
  await sees(page, "Not right so far: 1 wrong mark");
  await press(page, "Undo");
  await progressIs(page, "");
  await press(page, "Redo");
  await progressIs(page, "r0 r1");
  await drag(page, places(4, [0, 1]));
  await drag(page, places(4, [6]), "right");
  await progressIs(page, "r1 T6");
  await press(page, "Right so far?");
  await sees(page, /^Right so far/);
  await drag(page, ROUTE);
  await sees(page, "Solved!");
});

pageTest(
  "a puzzle is played to the end by touch at 360 px",
  async (page) => {
    await paste(page, CONTEST);
    await swipe(page, ROUTE);
    await sees(page, "Solved!");
  },
  PHONE,
);

pageTest("a puzzle is pasted and played to the end by keyboard alone", async (page) => {
  const tabTo = async (selector: string, key: string): Promise<void> => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses += 1) {
      assert.ok(presses < 30, `Tab never reaches ${selector}`);
      await page.keyboard.press(key);
    }
  };
  await tabTo("#paste", "Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.type(CONTEST);
  await tabTo("#paste-form .primary", "Tab");
  await page.keyboard.press("Enter");
  await tabTo("#board", "Shift+Tab");
  for (const key of ["ArrowRight", "x", "Alt+ArrowRight", "o"]) await page.keyboard.press(key);
  await progressIs(page, "T1 R1 t2");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "r1c2: empty; row 1 has 2 of 4", "#readout");
  for (const key of ["Control+z", "Control+z", "Control+z", "ArrowLeft"])
    await page.keyboard.press(key);
  for (const way of "Down Right Up Right Right Down Down Left Left Down Right Right".split(" ")) {
    await page.keyboard.press(`Shift+Arrow${way}`);
  }
  await sees(page, "Solved!");
});

pageTest("counts show when they are met or exceeded", async (page) => {
  await paste(page, CONTEST);
  const ink = (): Promise<string | null> =>
    page.locator("#picture text").nth(2).getAttribute("fill");
  assert.match((await ink()) ?? "", /ink-text/);
  await drag(page, places(4, [0, 4]));
  assert.match((await ink()) ?? "", /ink-faint/);
  await page.getByRole("button", { name: "column 1: 2" }).click();
  await progressIs(page, "d0 T8 T12");
  await drag(page, places(4, [4, 8]));
  assert.match((await ink()) ?? "", /ink-wrong/);
});

pageTest("a hint comes in three stages, and then makes its move", async (page) => {
  await paste(page, CONTEST);
  for (const stage of [1, 2, 3]) {
    await press(page, "Hint");
    await page.locator(`#message p:nth-of-type(${stage})`).waitFor();
    assert.equal(await page.locator("#message p").count(), stage);
    await progressIs(page, "");
  }
  await sees(page, /^Look at/);
  await press(page, "Hint");
  assert.notEqual((await saved(page)).progress, "");
  await press(page, "Right so far?");
  await sees(page, /^Right so far/);
});

pageTest("a new puzzle has the size and the difficulty asked for", async (page) => {
  await page.locator("#path-width").fill("9");
  await page.locator("#path-height").fill("7");
  await page.locator("#difficulty").selectOption("hard");
  await press(page, "New puzzle");
  await sees(page, "Train Tracks 9×7 hard", "h2");
  await press(page, "Solve");
  await sees(page, "Solved!");
  for (const side of ["#path-width", "#path-height"]) await page.locator(side).fill("2");
  await press(page, "New puzzle");
  await sees(page, "too little room");
});

pageTest("a newspaper's puzzle is entered by clicking, across a reload", async (page) => {
  await page.locator("#path-width").fill("5");
  await page.locator("#path-height").fill("4");
  await press(page, "Enter your own");
  await page.keyboard.type("222424422");
  await page.reload();
  for (const [name, cell] of [
    ["Down and left", 0],
    ["Down and right", 17],
  ] as const) {
    await page.getByRole("radio", { name }).check();
    await drag(page, places(5, [cell]));
  }
  await press(page, "Play it");
  assert.deepEqual(await saved(page), { puzzle: TRACKS, progress: "" });
});

pageTest("a long solve shows progress, leaves the page alive and is cancelled", async (page) => {
  await paste(page, HARD);
  await press(page, "Solve");
  await sees(page, /Solving….* steps/, "#progress");
  const report = (await page.locator("#progress").textContent()) ?? "";
  await page.locator("#progress").filter({ hasNotText: report }).waitFor();
  await press(page, "Cancel");
  await sees(page, "Cancelled");
  await page.locator("#busy").waitFor({ state: "hidden" });
  await paste(page, TRACKS);
  await press(page, "Solve");
  await sees(page, "Solved!");
});

pageTest(
  "a print is one page, dark on white, without controls",
  async (page) => {
    await paste(page, CONTEST);
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    assert.equal(pdf.match(/\/MediaBox/g)?.length, 1);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
    const count = page.locator("#picture text").last();
    assert.equal(await count.evaluate((text) => getComputedStyle(text).fill), "rgb(27, 31, 36)");
  },
  { colorScheme: "dark" },
);
