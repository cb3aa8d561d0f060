// Backtracking: the route so far, and the counts running down.

import { shape } from "../../dom";
import { words } from "../../language";
import type { PathBoard } from "../judge";
import { CELL, centre, type Drawing, grid, label, square, through } from "./drawing";

/** On a larger board the cells' numbers are too small to read. */
const MAX_NUMBERED_SIDE = 12;

export function drawPath(board: PathBoard, positions: number): Drawing {
  const { event, cell, line, columns, rows, route } = board;
  const side = rows.length;
  const cells = Array.from({ length: side * side }, (_, it) => it);
  const [rowOf, columnOf] = [(it: number) => Math.floor(it / side), (it: number) => it % side];
  const isShut = (it: number): boolean =>
    Math.min(rows[rowOf(it)] ?? 0, columns[columnOf(it)] ?? 0) <= 0;
  const lineOf = line === "row" ? rowOf : columnOf;
  const blamed = line && cell !== null ? cells.filter((it) => lineOf(it) === lineOf(cell)) : [];
  const count = (left: number, x: number, y: number): SVGElement =>
    label(left, { x, y }, `count ${["overdrawn", "spent", "open"][Math.sign(left) + 1]}`);

  const below = [
    ...cells.filter(isShut).map((it) => square(it, side, "shut")),
    ...blamed.map((it) => square(it, side, "blamed")),
  ];
  const above = [
    ...columns.map((left, at) => count(left, (at + 0.5) * CELL, -CELL * 0.4)),
    ...rows.map((left, at) => count(left, -CELL * 0.4, (at + 0.5) * CELL)),
    shape("path", { class: event === "found" ? "way found" : "way", d: through(route, side) }),
  ];
  const head = route.at(-1);
  if (head !== undefined) {
    const { x, y } = centre(head, side);
    if (cell !== null && cell !== head) {
      above.push(
        shape("path", { class: line ? "refused" : "undone", d: through([head, cell], side) }),
      );
    }
    above.push(shape("circle", { class: "tip", cx: x, cy: y, r: 7 }));
  }
  for (const it of side <= MAX_NUMBERED_SIDE ? cells : []) {
    const { x, y } = centre(it, side);
    above.push(label(it, { x: x - 11, y: y - 13 }, "index"));
  }
  const left = rows.reduce((sum, count) => sum + count);
  return {
    picture: grid(side, CELL * 0.8, below, above),
    sentence: words(`path-${event}`, { cell: `${cell}`, line: `${line}`, route: route.join(" ") }),
    figures: { length: route.length, left, positions },
  };
}
