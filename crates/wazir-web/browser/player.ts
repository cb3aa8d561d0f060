// What a player does and sees.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Game } from "../page/requests";

const CELL = 40;

export type Spot = { x: number; y: number };
export type Place = [row: number, column: number];

/** The places of cells that are numbered row by row. */
export function places(width: number, cells: number[]): Place[] {
  return cells.map((cell) => [Math.floor(cell / width), cell % width]);
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export async function paste(page: Page, text: string): Promise<void> {
  await press(page, "Paste");
  await page.locator("#paste-text").fill(text);
  await press(page, "Open");
}

/** Waits for `text` in an element. */
export async function sees(page: Page, text: string | RegExp, where = "#status"): Promise<void> {
  await page.locator(where).filter({ hasText: text }).waitFor();
}

/** Where the middles of cells are on the screen. */
export async function middles(page: Page, cells: Place[]): Promise<Spot[]> {
  await page.evaluate(() => scrollTo(0, 0));
  const points = cells.map(([row, column]) => [(column + 0.5) * CELL, (row + 0.5) * CELL]);
  return page.locator("#picture svg").evaluate((svg: SVGSVGElement, points) => {
    const onScreen = points.map(([x, y]) =>
      new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? {}),
    );
    return onScreen.map(({ x, y }) => ({ x, y }));
  }, points);
}

export async function drag(page: Page, cells: Place[], button?: "right"): Promise<void> {
  for (const [place, { x, y }] of (await middles(page, cells)).entries()) {
    await page.mouse.move(x, y);
    if (place === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/** Moves fingers through their points, step by step, and looks before they lift. */
export async function touch(
  page: Page,
  steps: Spot[][],
  look?: () => Promise<void>,
): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [place, touchPoints] of steps.entries()) {
    const type = place === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await look?.();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export async function swipe(page: Page, cells: Place[], look?: () => Promise<void>): Promise<void> {
  await touch(
    page,
    (await middles(page, cells)).map((spot) => [spot]),
    look,
  );
}

/** The game on the board, as the page has saved it. */
export function saved(page: Page): Promise<Game> {
  return page.evaluate(() => {
    const { puzzle, progress } = JSON.parse(localStorage.getItem(`wazir/2/${history.state}`) ?? "");
    return { puzzle, progress };
  });
}

export async function progressIs(page: Page, progress: string): Promise<void> {
  assert.equal((await saved(page)).progress, progress);
}

/** The progress of each game in the list, found by resuming it after a reload. Sorted. */
export async function listed(page: Page): Promise<string[]> {
  await page.reload();
  const found: string[] = [];
  const cards = page.locator("#games-list button:has(svg)");
  for (;;) {
    await press(page, "Games");
    await page.locator("#games-list[aria-busy=false]").waitFor({ state: "attached" });
    if (found.length === (await cards.count())) break;
    // A game that is resumed moves to the top.
    await cards.last().click();
    found.push((await saved(page)).progress);
  }
  await press(page, "Close");
  return found.sort();
}

export async function box(page: Page, selector: string): Promise<DOMRect> {
  return page
    .locator(selector)
    .first()
    .evaluate((it) => it.getBoundingClientRect().toJSON());
}
