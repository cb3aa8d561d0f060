// Turns the mouse, a finger and the keyboard into strokes across the board's cells.

import { board, type Point } from ".";
import { zoom } from "./zoom";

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
  /** See `Tab.slider`. */
  slider(): ((cells: Point) => void) | undefined;
}

/** How far from its middle, in cells, a tap counts as one on a side. */
const SIDE_DISTANCE = 0.36;
/** How far a pointer moves, in cells, before it shows as a drag. */
const DRAG_DISTANCE = 0.2;
/** How far beyond the board, in cells, a drag may start: the letters A and B lie there. */
const RIM = 1.2;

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

/** What the pointers that are down are doing. */
interface Gesture {
  move(points: Point[]): void;
  end(isFinished: boolean): void;
}

function drawing(listener: Listener, event: PointerEvent): Gesture | undefined {
  let at: Point = [event.clientX, event.clientY];
  const start = board.locate(at);
  const { width, height } = board.picture;
  const nearest = (value: number, side: number): number =>
    Math.min(Math.max(Math.floor(value), 0), side - 1);
  const [column, row] = [nearest(start[0], width), nearest(start[1], height)];
  const offset = Math.max(Math.abs(start[0] - column - 0.5), Math.abs(start[1] - row - 0.5));
  if (offset > 0.5 + RIM) return undefined;
  const cell = row * width + column;
  const stroke: Stroke = {
    cells: [cell],
    by: "pointer",
    alternate: event.button === 2 || event.ctrlKey || event.altKey,
    across: event.pointerType === "touch" ? undefined : towards(cell, start, SIDE_DISTANCE),
  };
  let [isTap, isShown, frame] = [offset <= 0.5, false, 0];
  const track = (): void => {
    cancelAnimationFrame(frame);
    const point = board.locate(at);
    const isDrag = Math.hypot(point[0] - start[0], point[1] - start[1]) > DRAG_DISTANCE;
    if (!isDrag && !isShown) return;
    const hasChanged = follow(stroke.cells, point);
    isTap &&= !hasChanged;
    if (hasChanged || !isShown) listener.preview(stroke);
    isShown = true;
    board.moveCarried(point);
    if (zoom.creepTowards(at)) frame = requestAnimationFrame(track);
  };
  return {
    move([point = at]) {
      at = point;
      track();
    },
    end(isFinished) {
      cancelAnimationFrame(frame);
      if (!isFinished || (!isTap && stroke.cells.length === 1)) return listener.preview();
      board.moveCursor(stroke.cells.at(-1) ?? 0);
      listener.finish(stroke);
      listener.point(board.cursor);
    },
  };
}

/** The picture follows the middle of the pointers, and grows with the distance between two. */
function sliding(listener: Listener, points: Point[]): Gesture {
  const grip = ([one = [0, 0], other = one]: Point[]): { middle: Point; span: number } => ({
    middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
    span: Math.hypot(one[0] - other[0], one[1] - other[1]),
  });
  let last = grip(points);
  return {
    move(points) {
      const next = grip(points);
      if (last.span > 0 && next.span > 0) zoom.by(next.span / last.span, last.middle);
      const rest = zoom.scroll([last.middle[0] - next.middle[0], last.middle[1] - next.middle[1]]);
      listener.slider()?.(rest);
      last = next;
    },
    end(isFinished) {
      const [x, y] = board.locate(last.middle);
      const cell = board.cell(Math.floor(y), Math.floor(x));
      if (isFinished && points.length === 1 && cell !== undefined) listener.point(cell);
    },
  };
}

function listenToPointer(listener: Listener): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  const end = (isFinished: boolean): void => {
    const ended = gesture;
    gesture = undefined;
    ended?.end(isFinished);
  };
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
  board.element.addEventListener("pointerdown", (event) => {
    end(false);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    const isOnCount = event.target !== board.element;
    if (pointers.size === 1 && (isOnCount || event.button === 1)) return;
    const isSliding = pointers.size > 1 || listener.slider();
    gesture = isSliding ? sliding(listener, [...pointers.values()]) : drawing(listener, event);
    board.element.setPointerCapture(event.pointerId);
    board.element.classList.remove("keyed");
  });
  board.element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    gesture?.move([...pointers.values()]);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    board.element.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId)) end(type === "pointerup");
    });
  }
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
