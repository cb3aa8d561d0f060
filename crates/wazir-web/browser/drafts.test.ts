// Entering a newspaper's puzzle.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { drag, paste, places, press, progressIs, saved, sees } from "./player";
import { CONTEST, pageTest, TRACKS } from "./suite";

async function enter(page: Page, width: number, height: number): Promise<void> {
  await page.locator("#path-width").fill(`${width}`);
  await page.locator("#path-height").fill(`${height}`);
  await press(page, "Enter your own");
}

async function put(page: Page, piece: string, cell: number): Promise<void> {
  await page.getByRole("radio", { name: piece, exact: true }).check();
  await drag(page, places(5, [cell]));
}

pageTest("a piece that is put on the edge by mistake leaves no trace", async (page) => {
  await enter(page, 5, 4);
  await page.keyboard.type("222424422");
  await put(page, "Left and right", 10);
  await put(page, "Down and left", 0);
  await put(page, "Down and right", 17);
  await page.reload();
  await put(page, "Left and right", 10);
  await put(page, "Left and right", 9);
  await put(page, "Erase", 9);
  await press(page, "Play it");
  assert.deepEqual(await saved(page), { puzzle: TRACKS, progress: "" });
  await sees(page, "one solution, ", "#heading");
});

pageTest("counts come out as they are typed, in any habit", async (page) => {
  for (const [side, keys, counts] of [
    [8, "6 1 5 Backspace 4 3", "6 1 4 3"],
    [8, "6 Tab 1 Tab 5 Tab 4", "6 1 5 4"],
    [8, "6 Space 1 , Space 5 Enter 4", "6 1 5 4"],
    [8, "6 1 5 Tab Backspace Backspace 4 3", "6 4 3 "],
    [8, "6 Tab Tab 5 4", "6  5 4"],
    [12, "1 2 1 5 1 Tab", "12 1 5 1"],
  ] as const) {
    await enter(page, side, side);
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await page.reload();
    const fields = page.locator("#counts input");
    await fields.first().waitFor();
    const values = await fields.evaluateAll((all: HTMLInputElement[]) => all.map((it) => it.value));
    assert.equal(values.slice(0, 4).join(" "), counts, keys);
    await press(page, "Put the draft aside");
  }
});

pageTest("the heading says how many solutions there are", async (page) => {
  for (const [puzzle, grade] of [
    ["3 3 3 3 3 3 3", "2 solutions"],
    ["5 5 5 5 5 5 5 5 5 5 5", "30 or more solutions"],
    ["2 1 2 2 2", "no solution"],
    [CONTEST, "one solution"],
  ] as const) {
    await paste(page, puzzle);
    await sees(page, grade, "#heading");
  }
});

pageTest("a mistyped count is named, and mended without loss of the marks", async (page) => {
  await paste(page, TRACKS.replace("S2,4", "S2,3"));
  await drag(page, places(5, [5, 6]));
  await sees(page, /No solution.*the count of column 4 changed to 4/, "#message.bad");
  await press(page, "Edit it");
  await page.getByRole("textbox", { name: "column 4" }).fill("4");
  await press(page, "Play it");
  await sees(page, "one solution", "#heading");
  await progressIs(page, "r5");
});
