// No action loses a game that the player has started.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { drag, listed, paste, places, press, progressIs, saved, sees } from "./player";
import { ready } from "./site";
import { CONTEST, GUARINI, pageTest, secondWindow, site, TRACKS } from "./suite";

/** For each tab: how to open a puzzle, and two first moves with their progress. */
const TABS = [
  {
    open: (page: Page) => paste(page, CONTEST),
    moves: [places(4, [0, 4]), places(4, [0, 1])],
    progress: ["d0", "r0"],
    other: "Knights",
    name: "Train Tracks",
  },
  {
    open: (page: Page) => press(page, "Guarini’s 3×3"),
    moves: [places(3, [0, 5]), places(3, [0, 7])],
    progress: ["0-5", "0-7"],
    other: "Turns",
    name: "Knights",
  },
  {
    open: (page: Page) => press(page, "Draw yours"),
    moves: [places(8, [0, 8]), places(8, [0, 1])],
    progress: ["0 D", "0 R"],
    other: "Train Tracks",
    name: "Turns",
  },
];

for (const { name, open, moves, progress, other } of TABS) {
  pageTest(`${name}: a friend's progress, and Restart, leave your own`, async (page) => {
    const friend = await site.visit();
    for (const [place, player] of [page, friend].entries()) {
      await press(player, name);
      await open(player);
      await drag(player, moves[place] ?? []);
    }
    await press(friend, "Share");
    await friend.locator("#share-progress").check();
    await page.goto(await friend.locator("#share-link").inputValue());
    await friend.context().close();
    await sees(page, "You have played this puzzle before");
    await page.reload();
    for (const button of [other, name]) await press(page, button);
    await progressIs(page, progress[1] ?? "");
    await press(page, "Restart");
    await progressIs(page, "");
    assert.deepEqual(await listed(page), progress);
  });
}

pageTest("a second window follows the first, and adds to its moves", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4]));
  const other = await secondWindow(page);
  for (const cell of [4, 8, 12, 6, 2]) await drag(other, places(4, [cell, cell + 1]));
  await page.waitForFunction(
    (picture) => document.querySelector("#picture")?.innerHTML === picture,
    await other.locator("#picture").innerHTML(),
  );
  await other.close();
  await drag(page, places(4, [10, 11]));
  assert.deepEqual(await listed(page), ["d0 r2 r4 r6 r8 r10 r12"]);
});

pageTest("a window that missed the other's moves keeps both games", async (page) => {
  await page.addInitScript(() => {
    for (const type of ["storage", "focus"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation());
    }
  });
  await page.reload();
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4]));
  const other = await secondWindow(page);
  await drag(other, places(4, [4, 5]));
  await press(other, "Knights");
  await drag(other, places(5, [4]));
  await page.waitForFunction(() => Object.values(localStorage).join().includes("4-7"));
  await other.close();
  await drag(page, places(4, [4, 8]));
  await sees(page, "Both are kept");
  assert.deepEqual(await listed(page), ["4-7", "d0 d4", "d0 r4"]);
});

pageTest("Solve, Edit, Shuffle, Paste and a new draft leave each game", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 1]));
  await press(page, "Solve");
  await sees(page, "Solved!");
  await press(page, "Undo");
  for (const button of ["Edit", "Play it"]) await press(page, button);
  await progressIs(page, "r0");
  await press(page, "Enter your own");
  await page.keyboard.type("615");
  await page.locator("#draft-width").fill("9");
  await page.keyboard.press("Enter");
  assert.match((await saved(page)).puzzle, /cols 6 1 5( -){6}\n/);
  for (const button of ["Put the draft aside", "Enter your own", "Knights"])
    await press(page, button);
  await drag(page, places(5, [4]));
  await press(page, "Edit");
  await drag(page, places(5, [7]));
  for (const button of ["Undo", "Play it"]) await press(page, button);
  await progressIs(page, "4-7");
  for (const button of ["Shuffle", "Turns"]) await press(page, button);
  await paste(page, "1 2 3\n6 5 4");
  await drag(page, places(3, [1, 4]));
  await paste(page, "1 4 5\n2 3 6");
  assert.deepEqual(await listed(page), ["0 DRURD", "0 RD", "4-7", "draft", "r0"]);
});

pageTest("a game is deleted from the list, or restored", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4]));
  await press(page, "Knights");
  await drag(page, places(5, [4]));
  await press(page, "Games");
  for (const name of [/^Delete Train/, /^Delete Knights/, /^Restore Train/, "Close"]) {
    await page.getByRole("button", { name }).click();
  }
  await sees(page, "0 moves made", "#heading");
  assert.deepEqual(await listed(page), ["d0"]);
});

async function visitWith(page: Page, entries: Record<string, string>): Promise<void> {
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await page.goto(site.address);
  await ready(page);
}

pageTest("all games of version 1 move in, once, also beside a malformed one", async (page) => {
  const ppl = "rows 2 - 1\ncols 1 2 2\nterminal 0 0\nterminal 2 2";
  const tours = Array.from({ length: 50 }, (_, at) => ({
    puzzle: `${at + 2}x2 own`,
    progress: "0 R",
  }));
  const path = [{ puzzle: TRACKS, progress: "T1 r5" }, null, { puzzle: ppl, progress: "draft" }];
  await visitWith(page, {
    "wazir/1/path": JSON.stringify(path),
    "wazir/1/knights": JSON.stringify([{ puzzle: GUARINI, progress: "0-5 2-7" }]),
  });
  await sees(page, "A saved game cannot be read");
  assert.deepEqual(await saved(page), path[0]);
  assert.deepEqual(await listed(page), ["0-5 2-7", "T1 r5", "draft"]);
  await visitWith(page, { "wazir/1/turns": JSON.stringify(tours) });
  await paste(page, "1 2\n4 3");
  await press(page, "Games");
  await page.locator("#games-list[aria-busy=false]").waitFor();
  assert.equal(await page.locator("#games-list svg").count(), 51);
});

pageTest("a damaged entry gives a message, and takes no other with it", async (page) => {
  const game = (progress: string, time: number): string =>
    JSON.stringify({ kind: "path", puzzle: TRACKS, progress, time, kept: true });
  const entries = { "wazir/2/a": "[{", "wazir/2/b": game("r99", 2), "wazir/2/c": game("r5", 1) };
  await visitWith(page, { ...entries, "wazir/1/turns": "[{" });
  await sees(page, "A saved game cannot be read");
  assert.deepEqual(await listed(page), ["r5"]);
  assert.equal(await page.locator("#games-list li").count(), 4);
  assert.equal(await page.locator("#notice").textContent(), "");
});

pageTest("a full storage drops no game, says so, and saves once there is room", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4]));
  await page.evaluate(() => {
    for (let length = 1 << 22; length > 0; length >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(length));
      } catch {}
    }
  });
  await press(page, "Knights");
  await drag(page, places(5, [4]));
  await sees(page, "Your progress is not saved");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Train Tracks");
  assert.ok(await page.locator("#unsaved").isHidden());
  assert.deepEqual(await listed(page), ["4-7", "d0"]);
});
