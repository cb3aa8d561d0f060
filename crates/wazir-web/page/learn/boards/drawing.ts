// What the three boards share. Places are in the units of the library's pictures.

import { shape } from "../../dom";

export const CELL = 40;

/** A frame as the stepper shows it. */
export interface Drawing {
  picture: SVGElement;
  sentence: string;
  /** Values by their names in the catalogue. */
  figures: Record<string, number>;
}

export function centre(cell: number, side: number): { x: number; y: number } {
  return { x: ((cell % side) + 0.5) * CELL, y: (Math.floor(cell / side) + 0.5) * CELL };
}

export function square(cell: number, side: number, kind: string, inset = 0): SVGElement {
  const { x, y } = centre(cell, side);
  const half = CELL / 2 - inset;
  return shape("rect", {
    class: kind,
    x: x - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
  });
}

export function label(text: number, place: { x: number; y: number }, kind: string): SVGElement {
  const element = shape("text", { class: kind, ...place });
  element.textContent = `${text}`;
  return element;
}

/** The outline of a line through the centres of `cells`. */
export function through(cells: number[], side: number): string {
  const points = cells.map((cell) => centre(cell, side)).map(({ x, y }) => `${x} ${y}`);
  return points.length > 0 ? `M${points[0]}L${points.join(" ")}` : "";
}

/** A grid between two layers, with `margin` above it and to its left. */
export function grid(
  side: number,
  margin: number,
  below: SVGElement[],
  above: SVGElement[],
): SVGElement {
  const length = side * CELL;
  const [start, extent] = [-margin - 2, length + margin + 4];
  const viewBox = `${start} ${start} ${extent} ${extent}`;
  const rule = (line: number): string => `M0 ${line * CELL}h${length}M${line * CELL} 0v${length}`;
  const d = Array.from({ length: side + 1 }, (_, line) => rule(line)).join("");
  // The sentence and the figures say it in words.
  const picture = shape("svg", { viewBox, class: "grid", "aria-hidden": "true" });
  picture.append(...below, shape("path", { class: "rules", d }), ...above);
  return picture;
}
