// Turns the mouse, a finger and the keyboard into strokes across the board's cells.

import { board, type Point } from "./board";

export interface Stroke {
  /** Each is next to the one before. A tap has one. */
  cells: number[];
  by: "pointer" | "keyboard";
  /** With the right button, or with Ctrl or Alt. */
  alternate: boolean;
  /** For a tap close to a side of its cell, the cell across that side. */
  across?: number;
}

interface Listener {
  /** The stroke so far, or nothing if it has been given up. */
  preview(stroke?: Stroke): void;
  finish(stroke: Stroke): void;
  /** A cell has been reached, by any means. */
  point(cell: number): void;
}

/** How far from its middle, in cells, a tap counts as one on a side. */
const SIDE_DISTANCE = 0.36;

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The next cell from `cell` towards `point`, if that lies further than `reach` from its middle. */
function towards(cell: number, [x, y]: Point, reach: number): number | undefined {
  const [row, column] = board.place(cell);
  const [right, down] = [x - column - 0.5, y - row - 0.5];
  const sideways = Math.abs(right) > reach ? board.cell(row, column + Math.sign(right)) : undefined;
  const upright = Math.abs(down) > reach ? board.cell(row + Math.sign(down), column) : undefined;
  return Math.abs(right) > Math.abs(down) ? (sideways ?? upright) : (upright ?? sideways);
}

/** Leads `cells` to `point`, backing out of cells that it returns from. Says whether they changed. */
function follow(cells: number[], point: Point): boolean {
  // A little more than half a cell, so that a shaky finger on a line does not flicker.
  const next = (): number | undefined => towards(cells.at(-1) ?? 0, point, 0.62);
  let hasChanged = false;
  for (let cell = next(); cell !== undefined; cell = next()) {
    if (cell === cells.at(-2)) cells.pop();
    else cells.push(cell);
    hasChanged = true;
  }
  return hasChanged;
}

function listenToPointer(listener: Listener): void {
  let drag: { pointer: number; stroke: Stroke; hasMoved: boolean } | undefined;
  const giveUp = (): void => {
    if (drag?.hasMoved) listener.preview();
    drag = undefined;
  };
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  board.element.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch.
    if (drag) return giveUp();
    const point = board.locate(event);
    const cell = board.cell(Math.floor(point[1]), Math.floor(point[0]));
    if (cell === undefined || !event.isPrimary || event.button === 1) return;
    const alternate = event.button === 2 || event.ctrlKey || event.altKey;
    const across = event.pointerType === "touch" ? undefined : towards(cell, point, SIDE_DISTANCE);
    const stroke: Stroke = { cells: [cell], by: "pointer", alternate, across };
    drag = { pointer: event.pointerId, stroke, hasMoved: false };
    board.element.setPointerCapture(event.pointerId);
    board.element.classList.remove("keyed");
  });
  board.element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId || !follow(drag.stroke.cells, board.locate(event)))
      return;
    drag.hasMoved = true;
    listener.preview(drag.stroke.cells.length > 1 ? drag.stroke : undefined);
  });
  board.element.addEventListener("pointercancel", giveUp);
  board.element.addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { stroke, hasMoved } = drag;
    drag = undefined;
    if (hasMoved && stroke.cells.length === 1) return;
    board.moveCursor(stroke.cells.at(-1) ?? 0);
    listener.finish(stroke);
    listener.point(board.cursor);
  });
}

function listenToKeyboard(listener: Listener): void {
  board.element.addEventListener("keyup", () => board.element.classList.add("keyed"));
  board.element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.target !== board.element || !(arrow || [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    board.element.classList.add("keyed");
    const alternate = event.ctrlKey || event.altKey;
    const cells = [board.cursor];
    if (arrow) {
      const [row, column] = board.place(board.cursor);
      const next = board.cell(row + arrow[0], column + arrow[1]);
      if (next === undefined) return;
      cells.push(next);
      board.moveCursor(next);
      board.revealCursor();
    }
    if (!arrow || event.shiftKey || alternate)
      listener.finish({ cells, by: "keyboard", alternate });
    listener.point(board.cursor);
  });
}

export function listen(listener: Listener): void {
  listenToPointer(listener);
  listenToKeyboard(listener);
}
