// The main tests once more, as one visit in Firefox and one in WebKit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { findProgram, serve } from "./site";
import { type Driver, eventually, openDriver } from "./webdriver";

const BACKSPACE = "\uE003";

const ENGINES = {
  Firefox: findProgram("GECKODRIVER", "geckodriver"),
  WebKit: findProgram("WEBKIT_DRIVER", "WebKitWebDriver"),
};

const site = await serve();
after(() => site.close());
let driver: Driver;

async function sees(text: RegExp, where = "main"): Promise<void> {
  const read = (where?: string) => document.querySelector(where ?? "")?.textContent ?? "";
  await eventually(async () => assert.match(await driver.run(read, where), text));
}

async function press(selector: string): Promise<void> {
  const query = { using: "css selector", value: selector };
  const [element] = Object.values(await driver.send<object>("/element", query));
  await driver.send(`/element/${element}/click`, {});
}

async function paste(text: string): Promise<void> {
  await press("#paste");
  await driver.type(text);
  await press("#paste-form .primary");
}

async function drag(width: number, cells: number[]): Promise<void> {
  const points = cells.map((cell) => [cell % width, Math.floor(cell / width)]);
  const spots = await driver.run((points: number[][]) => {
    scrollTo(0, 0);
    const toScreen = document.querySelector<SVGSVGElement>("#picture svg")?.getScreenCTM() ?? {};
    const middles = points.map(([x = 0, y = 0]) => new DOMPoint(40 * x + 20, 40 * y + 20));
    return middles.map((it) => it.matrixTransform(toScreen)).map(({ x, y }) => ({ x, y }));
  }, points);
  await driver.drag(spots);
}

function visit(): void {
  test("version 1 moves in, and its puzzle is played to the end across a reload", async () => {
    await driver.send("/url", { url: site.address });
    await sees(/8×8 one solution, easy/);
    await driver.run(() => {
      localStorage.clear();
      localStorage["wazir/1/path"] = '[{"puzzle": "4 2 4 3 4 4 3 3 3", "progress": "d0 r4"}]';
    });
    await driver.send("/url", { url: site.address });
    await sees(/4×4 one solution/);
    await press("#hint");
    await sees(/Look at/);
    await drag(4, [4, 5, 1, 2, 3, 7, 11]);
    await driver.send("/refresh", {});
    await sees(/4×4 one solution/);
    await drag(4, [11, 10, 9, 13, 14, 15]);
    await sees(/Solved!/);
  });

  test("counts are typed and corrected", async () => {
    await press("#path-enter");
    await driver.type(`615${BACKSPACE}43`);
    await eventually(async () =>
      assert.match(await driver.run(() => location.hash), /cols\+6\+1\+4\+3\+-/),
    );
  });

  test("knights are dragged and counted, a tour is pasted, and a map toured", async () => {
    await press("#tab-knights");
    await sees(/7 moves to go/);
    await drag(5, [4, 7]);
    await sees(/6 moves to go/);
    await press("#tab-turns");
    await paste("rrdll");
    await sees(/2 turns/);
    await press("#tab-map");
    await sees(/14 turns, the fewest possible/);
  });

  test("a second window's move reaches the first, and the list has every game", async () => {
    await press("#tab-knights");
    const first = await driver.send<string>("/window", undefined, "GET");
    const { handle } = await driver.send<{ handle: string }>("/window/new", { type: "window" });
    await driver.send("/window", { handle });
    await driver.send("/url", { url: site.address });
    await sees(/6 moves to go/);
    await press("#step");
    await sees(/2 moves made/);
    await driver.send("/window", undefined, "DELETE");
    await driver.send("/window", { handle: first });
    await sees(/2 moves made/);
    await press("#games");
    await sees(/Knights 5×5 2 moves.*Turns 3×2.*8×8 draft.*4×4 solved/s, "#games-list");
    await press("#games-dialog form button");
  });

  test("a friend's link leaves your game, and Back returns to it", async () => {
    await driver.send("/url", {
      url: `${site.address}#v=1&turns=3x2+own&progress=0+RRDLL&sum=d2cb3188.`,
    });
    await sees(/Turns 3×2/);
    await driver.send("/back", {});
    await sees(/2 moves made/);
  });

  test("a long search is cancelled, and the next one answers", async () => {
    await press("#tab-path");
    await press("#draft-close");
    await press("#paste");
    await driver.run(
      (text: string) => {
        document.querySelector("#paste-text")?.append(text);
      },
      readFileSync("browser/hard-case.txt", "utf8"),
    );
    await press("#paste-form .primary");
    await press("#solve");
    await sees(/Solving….* steps/);
    await press("#cancel");
    await sees(/Cancelled/);
    await press("#path-new [type=submit]");
    await sees(/8×8 one solution/);
  });

  test("board, message and buttons fit a narrow window", async () => {
    await driver.send("/window/rect", { width: 480, height: 640 });
    await eventually(async () => {
      const [width = 0, height = 0, board = 0, bottom = 0] = await driver.run(() => [
        innerWidth,
        innerHeight,
        document.querySelector("#board")?.getBoundingClientRect().height,
        document.querySelector("#buttons")?.getBoundingClientRect().bottom,
      ]);
      assert.ok(
        width < 560 && board > 250 && bottom <= height,
        `${[width, height, board, bottom]}`,
      );
    });
  });

  test("a student's C and Python are tested", async () => {
    await driver.send("/url", { url: `${site.address}learn.html#test` });
    await sees(/Open a file/);
    for (const source of ['#include <stdio.h>\nint main() { puts("7"); }', "print(7)"]) {
      await driver.run((source: string) => {
        (document.querySelector("#test-task") as HTMLSelectElement).value = "path";
        const box = document.querySelector("textarea") as HTMLTextAreaElement;
        box.value = source;
        box.dispatchEvent(new Event("input"));
      }, source);
      await press(".actions .primary");
      await sees(/^Wrong answer.*Your output7/s, "#result");
    }
  });
}

for (const [engine, program] of Object.entries(ENGINES)) {
  describe(engine, () => {
    before(async () => {
      driver = await openDriver(program);
    });
    after(() => driver.close());
    visit();
  });
}
