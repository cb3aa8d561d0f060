import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { drag, paste, places, press, progressIs, saved, sees } from "./player";
import { pageTest } from "./suite";

const SAMPLE = "10110/01*11/10111/01001/00000";

async function pasteWithGoal(page: Page, board: string, goal: string): Promise<void> {
  await press(page, "Paste");
  await page.locator("#paste-text").fill(board);
  await page.locator("#paste-goal").fill(goal);
  await press(page, "Open");
}

pageTest("knights move by tap and by drag, and the moves to go follow", async (page) => {
  await press(page, "Knights");
  await paste(page, "11111/01111/00011/00001/0*000");
  await sees(page, "1 move to go");
  await drag(page, places(5, [10]));
  await sees(page, "2 moves to go");
  await press(page, "Step back");
  await drag(page, places(5, [12, 21]));
  await sees(page, "Solved in 1 move, the fewest possible");
});

pageTest("a knight with a choice waits for its square", async (page) => {
  await press(page, "Knights");
  await press(page, "Guarini’s 3×3");
  await sees(page, "16 moves to go");
  await drag(page, places(3, [0]));
  await progressIs(page, "");
  await drag(page, places(3, [7]));
  await progressIs(page, "0-7");
});

pageTest("a new board is stepped through and watched to the goal", async (page) => {
  await press(page, "Knights");
  await page.locator("#distance").fill("4");
  await press(page, "New 5×5 board");
  await sees(page, "4 moves to go");
  await press(page, "Best move");
  await sees(page, "3 moves to go");
  await press(page, "Watch");
  await sees(page, "Solved in 4 moves, the fewest possible");
  await press(page, "Shuffle");
  await sees(page, "to go");
});

pageTest("a tap on a knight and one on its target make one move, in either order", async (page) => {
  await press(page, "Knights");
  for (const cell of [4, 7]) await drag(page, places(5, [cell]));
  await progressIs(page, "4-7");
  await press(page, "Guarini’s 3×3");
  for (const cell of [7, 0]) await drag(page, places(3, [cell]));
  await progressIs(page, "0-7");
});

pageTest("Watch can be stopped at any time, and ends with its board", async (page) => {
  await page.clock.install();
  await press(page, "Knights");
  const watch = page.locator("#watch");
  /** Opens a board and presses buttons, all before the search can answer. */
  const atOnce = (...ids: string[]): Promise<void> =>
    page.evaluate(async (ids) => {
      for (const id of ids) {
        document.getElementById(id)?.click();
        // Promises settle between two real clicks.
        await Promise.resolve();
      }
    }, ids);
  const restsAt = async (text: string): Promise<void> => {
    await sees(page, text);
    const game = await saved(page);
    await page.clock.runFor(3000);
    assert.deepEqual(await saved(page), game);
    assert.equal(await page.locator("#notice").textContent(), "");
  };
  await atOnce("guarini", "watch", "watch");
  await restsAt("16 moves to go");
  await progressIs(page, "");
  for (const [button, text] of [
    ["watch", "to go"],
    ["step-back", "to go"],
    ["shuffle", "to go"],
    ["tab-turns", "56 turns"],
  ] as const) {
    await atOnce("guarini", "watch");
    assert.equal(await watch.getAttribute("aria-pressed"), "true");
    await atOnce(button);
    await restsAt(text);
  }
  await atOnce("tab-knights");
  assert.equal(await watch.getAttribute("aria-pressed"), "false");
});

pageTest("Paste takes each notation, gives that very board, and forgets the goal", async (page) => {
  await press(page, "Knights");
  await drag(page, places(5, [4]));
  await pasteWithGoal(page, "B.B\n...\nW.W", "W.W\n...\nB.B");
  await sees(page, "16 moves to go");
  for (const text of [
    SAMPLE.replaceAll("0", "W").replaceAll("1", "B"),
    "1\n10110\n01 11\n10111\n01001\n00000\n",
  ]) {
    await paste(page, text);
    await sees(page, /You have played this puzzle before.*7 moves to go/s);
    await progressIs(page, "");
  }
  await press(page, "Resume the old one");
  await progressIs(page, "4-7");
  await paste(page, "B.B\n...\nW.W");
  await sees(page, "This board is 3x3, so it needs a goal", "#paste-problem");
});

pageTest("Edit changes the knights, the holes, the size and the goal", async (page) => {
  const paint = async (piece: string, cell: number): Promise<void> => {
    await page.getByRole("radio", { name: piece }).check();
    await drag(page, places(4, [cell]));
  };
  await press(page, "Knights");
  await pasteWithGoal(page, "B..\n...\n..W", "B..\n...\n..W");
  await press(page, "Edit");
  await page.locator("#draft-width").fill("4");
  await press(page, "Resize");
  await paint("Hole", 5);
  await paint("White", 3);
  await sees(page, "other numbers of knights than the goal", "#message.bad");
  await page.getByRole("checkbox", { name: "The goal" }).check();
  await paint("White", 2);
  await press(page, "Play it");
  assert.deepEqual(await saved(page), { puzzle: "1**0/*#**/**0* 1*0*/*#**/**0*", progress: "" });
  await pasteWithGoal(page, "B..\n.W.\n...", "B..\n...\n..W");
  await sees(page, /No moves lead from this board to the goal: .*r\dc\d/);
});
