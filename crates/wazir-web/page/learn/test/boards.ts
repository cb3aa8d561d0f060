// A failing input as boards, with the program's answer beside a right one.

import { make, shape } from "../../dom";
import { words } from "../../language";
import { CELL, centre, grid, label, through } from "../boards/drawing";
import type { Boards } from "../judge";

/** Beyond these, numbers in the cells and then lines are too small to see. */
const MAX_NUMBERED_SIDE = 12;
const MAX_DRAWN_SIDE = 40;

function figure(picture: Element, ...caption: string[]): HTMLElement {
  return make("figure", {}, picture, make("figcaption", {}, caption.join("\n")));
}

/** The line through `cells`, dotted where it jumps. It breaks off at anything that is no cell. */
function line(cells: (number | undefined)[], side: number, kind: string): SVGElement[] {
  const isCell = (it?: number): it is number =>
    it !== undefined && Number.isInteger(it) && it >= 0 && it < side * side;
  const outlines = { [kind]: "", refused: "" };
  cells.forEach((cell, place) => {
    const next = cells[place + 1];
    if (!isCell(cell)) return;
    const ends = [cell, isCell(next) ? next : cell] as const;
    const [from, to] = [centre(ends[0], side), centre(ends[1], side)];
    const isJump = Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > CELL;
    outlines[isJump ? "refused" : kind] += through([...ends], side);
  });
  return Object.entries(outlines).map(([name, d]) => shape("path", { class: name, d }));
}

function route(columns: number[], rows: number[], cells: number[], kind: string): SVGElement {
  const side = rows.length;
  const numbered = side <= MAX_NUMBERED_SIDE ? side * side : 0;
  return grid(side, CELL * 0.8, line(cells, side, kind), [
    ...columns.map((count, at) => label(count, { x: (at + 0.5) * CELL, y: -CELL * 0.4 }, "count")),
    ...rows.map((count, at) => label(count, { x: -CELL * 0.4, y: (at + 0.5) * CELL }, "count")),
    ...Array.from({ length: numbered }, (_, cell) => {
      const { x, y } = centre(cell, side);
      return label(cell, { x: x - 11, y: y - 13 }, "index");
    }),
  ]);
}

function tour(side: number, steps: number[], kind: string): SVGElement {
  const cellOf = new Map(steps.map((step, cell) => [step, cell]));
  const cells = Array.from({ length: side * side + 1 }, (_, step) => cellOf.get(step));
  const numbers = (side <= MAX_NUMBERED_SIDE ? steps : []).flatMap((step, cell) =>
    Number.isNaN(step) ? [] : [label(step, centre(cell, side), "number")],
  );
  return grid(side, 0, [], [...line(cells, side, kind), ...numbers]);
}

/** The two answers, as far as there are any, drawn from their numbers. */
function pair(
  boards: Boards,
  draw: (numbers: number[], kind: string) => SVGElement,
): HTMLElement[] {
  const sides = [
    [boards.output, "way tail", "test-yours"],
    [boards.answer, "way found", "test-right"],
  ] as const;
  return sides.flatMap(([text, kind, caption]) =>
    text === null
      ? []
      : [figure(draw((text.match(/\S+/g) ?? []).map(Number), kind), words(caption))],
  );
}

export function drawBoards(boards: Boards): HTMLElement {
  const { cases, wrong } = boards;
  let printedBefore = 0;
  const figures = cases.flatMap((it, number): HTMLElement[] => {
    if ("columns" in it)
      return pair(boards, (cells, kind) => route(it.columns, it.rows, cells, kind));
    if ("svg" in it) {
      const picture = make("div", { innerHTML: it.svg }).firstElementChild as SVGElement;
      const caption = cases.length > 1 ? words("test-case", { number: number + 1 }) : "";
      return [
        Object.assign(figure(picture, caption), { className: number === wrong ? "failed" : "" }),
      ];
    }
    const start = printedBefore;
    printedBefore += it.side ** 2;
    if (number !== (wrong ?? cases.length - 1) || it.side > MAX_DRAWN_SIDE) return [];
    return pair(boards, (steps, kind) => tour(it.side, steps.slice(start, printedBefore), kind));
  });
  return make("div", { className: "boards" }, ...figures);
}
