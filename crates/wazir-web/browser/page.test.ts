import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { drag, paste, places, press, saved, sees } from "./player";
import { ready } from "./site";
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
    await page.locator(`#tab-${kind}[aria-current=page]`).waitFor();
    assert.deepEqual(await saved(page), { puzzle, progress });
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
    await sees(page, "4×4", "#heading");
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
    await page.keyboard.press("Escape");
    await page.locator("#notice:empty").waitFor({ state: "attached" });
  }
});

pageTest("a link opens with the end of a sentence clinging to it, or pasted", async (page) => {
  const [link = "", knights = ""] = LINKS;
  for (const tail of [".", ")", ").", "。快来"]) {
    await press(page, "Turns");
    await page.goto(site.address + link + tail);
    await sees(page, "5×4", "#heading");
  }
  await paste(page, `Try this: ${site.address}${knights}!`);
  await sees(page, "16 moves to go");
});

pageTest("a notice ends with the next move, button or tab", async (page) => {
  for (const act of [
    () => drag(page, places(4, [0, 4])),
    () => press(page, "Hint"),
    () => press(page, "Knights"),
  ]) {
    await paste(page, `${CONTEST}\n${TRACKS}`);
    await sees(page, "The text holds 2 puzzles", "#notice");
    await act();
    assert.equal(await page.locator("#notice").textContent(), "");
  }
});

pageTest("Copy works where there is no clipboard API, as on plain HTTP", async (page) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Share");
  await press(page, "Copy");
  await sees(page, "Copied.", "#copied");
  await press(page, "Close");
  await press(page, "Paste");
  await page.keyboard.press("Control+v");
  assert.equal(await page.locator("#paste-text").inputValue(), page.url());
});

pageTest("a screen reader gets a role and a name for every control", async (page) => {
  await paste(page, CONTEST);
  await drag(page, places(4, [0, 4]));
  const reader = await page.context().newCDPSession(page);
  const CONTROLS = "button radio checkbox textbox spinbutton combobox application dialog image";
  const heard = new Set<string>();
  const steps = [
    "Hint",
    "Edit",
    "Knights",
    "Edit",
    "Turns",
    "Draw yours",
    "Share",
    "Close",
    "Games",
  ];
  for (const step of steps) {
    await press(page, step);
    const { nodes } = await reader.send("Accessibility.getFullAXTree");
    for (const { role, name } of nodes.filter((node) => !node.ignored)) {
      if (CONTROLS.split(" ").includes(role?.value))
        assert.ok(name?.value, `${step}: ${role?.value}`);
      heard.add(`${role?.value} ${name?.value}`.trim());
    }
  }
  for (const expected of [
    "navigation Puzzles",
    "application Board",
    "status",
    "alert",
    "button Undo",
    "button column 1: 2",
    "textbox row 4",
    "radio Down and left",
    "heading Knights 5×5 0 moves made",
    "dialog Your games",
  ]) {
    assert.ok(heard.has(expected), `${expected} is not among ${[...heard]}`);
  }
  assert.equal(
    await page.getByRole("button", { name: /^Delete Train Tracks 4×4 1 mark/ }).count(),
    1,
  );
});

pageTest("pasted text stays text, with the fault marked", async (page) => {
  await paste(page, `2\n1 ${MARKUP}\n1 2`);
  await sees(page, "Line 2, column 3", "#paste-problem");
  await sees(page, MARKUP, "#paste-problem pre");
  assert.equal(await page.locator("img").count(), 0);
});

for (const [address, text, where] of [
  ["", "one solution", "#heading"],
  ["learn.html#path/stepper", "Start in cell 0", ".stepper"],
] as const) {
  test(`a first visit to /${address} loads at most 600 KB compressed`, async () => {
    const [page, files] = [await site.newPage(), new Set<string>()];
    page.context().on("request", (request) => files.add(new URL(request.url()).pathname));
    await page.goto(site.address + address);
    await sees(page, text, where);
    await page.context().close();
    const read = (file: string): Buffer =>
      readFileSync(`dist${file === "/" ? "/index.html" : file}`);
    const total = [...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
    assert.ok(
      /\.wasm/.test(`${[...files]}`) && total <= 600_000,
      `${total} bytes in ${[...files]}`,
    );
  });
}
