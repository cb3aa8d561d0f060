import assert from "node:assert/strict";
import { drag, paste, places, press, saved, sees } from "./player";
import { pageTest } from "./suite";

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
  assert.equal((await saved(page, "knights")).progress, "");
  await drag(page, places(3, [7]));
  assert.equal((await saved(page, "knights")).progress, "0-7");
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

pageTest("a board that is set up needs the knights of its goal", async (page) => {
  await press(page, "Knights");
  await press(page, "Paste");
  await page.locator("#paste-text").fill("B..\n...\n..W");
  await page.locator("#paste-goal").fill("B..\n...\n..W");
  await press(page, "Open");
  await press(page, "Edit");
  await drag(page, places(3, [4]));
  await sees(page, "The board has 2 white, 1 black and 6 empty. The goal has 1 white");
  assert.ok(await page.locator("#play").isDisabled());
  await page.getByRole("radio", { name: "Empty" }).check();
  await drag(page, places(3, [8]));
  await press(page, "Play it");
  await sees(page, "No moves lead from this board to the goal");
});
