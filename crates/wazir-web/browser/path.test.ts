import assert from "node:assert/strict";
import { box, drag, paste, places, press, progressIs, saved, sees } from "./player";
import { CONTEST, CONTEST_ROUTE, HARD, pageTest, TRACKS } from "./suite";

const ROUTE = places(4, CONTEST_ROUTE);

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
  await sees(page, /^Right so far/, "#notice");
  await drag(page, ROUTE);
  await sees(page, "Solved!");
});

pageTest("a drag from behind the tip lays track, and one back from it lifts", async (page) => {
  await paste(page, CONTEST);
  for (const [cells, progress] of [
    [[0, 4, 5], "d0 r4"],
    [[4, 5, 6], "d0 r4 r5"],
    [[6, 5, 1], "d0 d1 r4"],
    [[1, 5, 4], "d0"],
  ] as const) {
    await drag(page, places(4, [...cells]));
    await progressIs(page, progress);
  }
});

pageTest("a fork, a loop and a finished but wrong track get a comment", async (page) => {
  await paste(page, CONTEST);
  for (const [cells, comment] of [
    [[5, 6, 10, 9, 5], "The track makes a loop through r2c2."],
    [[4, 5, 6, 10, 9, 5], "The track forks at r2c2."],
    [[0, 3, 15], "The track joins A and B, but column 1 needs 2 and has 1."],
  ] as const) {
    await drag(page, places(4, [...cells]));
    await sees(page, comment, "#message.bad");
    await press(page, "Undo");
    await sees(page, "Drag to lay");
  }
});

pageTest("no mark hides under track, or on a solved board", async (page) => {
  await paste(page, CONTEST);
  for (const cells of [[12], [12], [8, 12]]) await drag(page, places(4, cells));
  await press(page, "Right so far?");
  await sees(page, "Not right so far: 1 wrong mark");
  await drag(page, places(4, [12, 8]));
  await progressIs(page, "");
  await drag(page, ROUTE);
  const solved = await saved(page);
  for (const cells of [[12], [12]]) await drag(page, places(4, cells));
  await sees(page, "Solved!");
  assert.deepEqual(await saved(page), solved);
});

pageTest("H and Escape work wherever the focus is", async (page) => {
  await paste(page, CONTEST);
  for (const [stage, focus] of ["#share", "#path-width", "[name=tool]:checked"].entries()) {
    await page.locator(focus).focus();
    await page.keyboard.press("h");
    await page.locator(`#message p:nth-of-type(${stage + 1})`).waitFor();
  }
  await paste(page, HARD);
  await press(page, "Solve");
  await page.locator("#path-width").press("Escape");
  await sees(page, "Cancelled");
});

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
  await sees(page, /^Look at/, "#message");
  await press(page, "Hint");
  assert.notEqual((await saved(page)).progress, "");
  await press(page, "Right so far?");
  await sees(page, /^Right so far/, "#notice");
});

pageTest("a new puzzle has the size and the difficulty asked for", async (page) => {
  await page.locator("#path-width").fill("9");
  await page.locator("#path-height").fill("7");
  await page.locator("#difficulty").selectOption("hard");
  await press(page, "New puzzle");
  await sees(page, "Train Tracks 9×7 one solution, hard", "#heading");
  await press(page, "Solve");
  await sees(page, "Solved!");
  for (const side of ["#path-width", "#path-height"]) await page.locator(side).fill("2");
  await press(page, "New puzzle");
  await sees(page, "too little room");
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
  "a print is one page either way, dark on white, without controls or a hint",
  async (page) => {
    await paste(page, CONTEST);
    await press(page, "Hint");
    const highlight = page.locator("#picture [fill*=highlight]");
    await highlight.waitFor();
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    assert.equal(await highlight.count(), 0);
    assert.equal(await page.getByRole("button").count(), 0);
    assert.ok((await box(page, "#board")).width > 200);
    const count = page.locator("#picture text").last();
    assert.equal(await count.evaluate((text) => getComputedStyle(text).fill), "rgb(27, 31, 36)");
    await page.emulateMedia({ media: null });
    for (const tab of ["Train Tracks", "Knights", "Turns"]) {
      await press(page, tab);
      for (const landscape of [false, true]) {
        const pdf = (await page.pdf({ format: "A4", landscape })).toString("latin1");
        assert.equal(pdf.match(/\/MediaBox/g)?.length, 1, tab);
      }
    }
  },
  { colorScheme: "dark" },
);
