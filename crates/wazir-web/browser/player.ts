// What a player does and sees.

import type { Page } from "playwright-core";

const CELL = 40;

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
export async function sees(page: Page, text: string | RegExp, where = "#message"): Promise<void> {
  await page.locator(where).filter({ hasText: text }).waitFor();
}

/** Where the middles of cells are on the screen. */
export async function middles(page: Page, cells: Place[]): Promise<{ x: number; y: number }[]> {
  await page.locator("#board").scrollIntoViewIfNeeded();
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

export async function swipe(page: Page, cells: Place[]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [place, point] of (await middles(page, cells)).entries()) {
    const type = place === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The game as the page has saved it. */
export function saved(page: Page, kind = "path"): Promise<{ puzzle: string; progress: string }> {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "")[0], `wazir/1/${kind}`);
}
