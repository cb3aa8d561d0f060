import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { drag, paste, places, press, saved, sees } from "./player";
import { PHONE, ready } from "./site";
import { CONTEST, pageTest, site, TRACKS } from "./suite";

const MARKUP = "<img/src=x/onerror=alert(1)>";

/** The links that the manual shows, which must keep working. */
const LINKS = readFileSync("../../docs/web.md", "utf8").match(/#v=1&\w+=\d\S+/g) ?? [];

pageTest("the manual's links open their games", async (page) => {
  const games = [
    ["path", TRACKS, ""],
    ["knights", "1*1/***/0*0 0*0/***/1*1", ""],
    ["turns", "3x2 own", "0 RRDLL"],
  ] as const;
  assert.equal(LINKS.length, games.length);
  for (const [place, [kind, puzzle, progress]] of games.entries()) {
    await page.goto(site.address + LINKS[place]);
    await page.locator(`#tab-${kind}[aria-current]`).waitFor();
    assert.deepEqual(await saved(page, kind), { puzzle, progress });
  }
});

pageTest("a shared link gives another visitor the puzzle, or the progress too", async (page) => {
  await paste(page, "rows 2 - 1\ncols 1 2 2\nterminal 0 0\nterminal 2 2\nused 1 1");
  await drag(page, places(3, [0, 1]));
  await press(page, "Share");
  for (const progress of ["", "r0"]) {
    await page.locator("#share-progress").setChecked(progress !== "");
    const friend = await site.visit(new URL(await page.locator("#share-link").inputValue()).hash);
    assert.deepEqual(await saved(friend), { ...(await saved(page)), progress });
    await friend.context().close();
  }
});

pageTest("progress survives a reload, a bare address and another puzzle", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4, 5]));
  const picture = await page.locator("#picture").innerHTML();
  const elsewhereAndBack = async (): Promise<void> => {
    await paste(page, TRACKS);
    await page.goBack();
  };
  for (const leave of [() => page.reload(), () => page.goto(site.address), elsewhereAndBack]) {
    await leave();
    await ready(page);
    await sees(page, "4×4", "h2");
    assert.equal(await page.locator("#picture").innerHTML(), picture);
  }
});

pageTest("a damaged link gives a message and leaves the game alone", async (page) => {
  const [link = ""] = LINKS;
  const game = await saved(page);
  for (const [fragment, cause] of [
    [link.slice(0, -3), "damaged or cut short"],
    [link.replace(/,2&sum.*/, ""), "damaged or cut short"],
    [link.replace("S4", "S3"), "damaged or cut short"],
    [link.replace("v=1", "v=2"), "it has version 2"],
    [`#%${MARKUP}`, "damaged or cut short"],
  ] as const) {
    await page.goto(site.address + fragment);
    await sees(page, cause, "#notice:visible");
    assert.deepEqual(await saved(page), game);
    await press(page, "Dismiss");
  }
});

pageTest("damaged progress gives a message and a page that works", async (page) => {
  for (const stored of ["[{", "[null]", JSON.stringify([{ puzzle: TRACKS, progress: "r99" }])]) {
    await page.evaluate((stored) => localStorage.setItem("wazir/1/path", stored), stored);
    await page.goto(site.address);
    await sees(page, "Your saved progress cannot be read", "#notice:visible");
    await sees(page, "8×8 easy", "h2");
  }
});

pageTest("pasted text stays text, with the fault marked", async (page) => {
  await paste(page, `2\n1 ${MARKUP}\n1 2`);
  await sees(page, "Line 2, column 3", "#paste-problem");
  await sees(page, MARKUP, "#paste-problem pre");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest(
  "nothing is wider than a phone",
  async (page) => {
    const buttons = ["Train Tracks", "Edit", "Knights", "Edit", "Turns", "Draw yours", "Share"];
    for (const button of buttons) {
      await press(page, button);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, button);
    }
  },
  PHONE,
);

test("the whole site is at most 500 KB compressed", () => {
  const sizes = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 500_000, `${total} bytes`);
});
