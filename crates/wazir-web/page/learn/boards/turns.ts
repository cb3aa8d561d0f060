// The onion: its layers, and the two ends of the tour growing towards each other.

import { shape } from "../../dom";
import { words } from "../../language";
import type { TurnsBoard } from "../judge";
import { centre, type Drawing, grid, label, square, through } from "./drawing";

/** On a larger board the steps are too small to read. */
const MAX_NUMBERED_SIDE = 12;

export function drawTurns(board: TurnsBoard): Drawing {
  const { event, side, layer, end, head, numbers, fresh, turns } = board;
  const seen = Math.sqrt(numbers.length);
  const cellOf = new Map(numbers.map((number, cell) => [number, cell]));
  cellOf.delete(0);
  const isBeside = (one: number, other: number): boolean => {
    const [here, there] = [centre(one, seen), centre(other, seen)];
    return Math.abs(one - other) === seen || (Math.abs(one - other) === 1 && here.y === there.y);
  };

  const outlines = { way: "", "way tail": "", refused: "" };
  const [below, marks]: [SVGElement[], SVGElement[]] = [[], []];
  for (const [number, cell] of cellOf) {
    const [before, after] = [cellOf.get(number - 1), cellOf.get(number + 1)];
    if (after !== undefined) {
      const kind = !isBeside(cell, after) ? "refused" : number > head ? "way tail" : "way";
      outlines[kind] += through([cell, after], seen);
    }
    if (fresh.includes(number)) below.push(square(cell, seen, "fresh"));
    const { x, y } = centre(cell, seen);
    const isStraight = before !== undefined && after !== undefined && before + after === 2 * cell;
    if (isStraight || number === 1 || number === side * side) {
      marks.push(shape("circle", { class: "flat", cx: x, cy: y, r: 13 }));
    }
    if (side <= MAX_NUMBERED_SIDE) marks.push(label(number, { x, y }, "number"));
  }
  const ways = Object.entries(outlines).map(([kind, d]) => shape("path", { class: kind, d }));
  const variables = { end, turns, numbers: fresh.join(" "), last: `${side * side}` };
  const window = seen < side ? ` ${words("turns-window")}` : "";
  return {
    picture: grid(seen, 0, below, [...ways, ...marks]),
    sentence: words(`turns-${event}`, variables) + window,
    figures: { layer, turns, needed: side * side - side - 1 },
  };
}
