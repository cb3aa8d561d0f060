// The picture of a board, and what the page draws over it.

import { find, shape } from "./dom";
import type { Picture } from "./requests";

/** Cells of a board with more columns or rows may be too small to hit. */
const MOST_LINES_WITHOUT_ZOOM = 15;

export type Point = [x: number, y: number];

class Board {
  readonly element = find("#board");
  picture: Picture = { svg: "", viewBox: [0, 0, 1, 1], cellSide: 1, width: 1, height: 1 };
  /** The keyboard's cell. */
  cursor = 0;

  /** Shows `picture` under `marks`, whose cells get a shape with the class of their name. */
  show(picture: Picture, marks: Record<string, number[]> = {}): void {
    // The library has escaped all text in its pictures.
    if (picture.svg !== this.picture.svg) find("#picture").innerHTML = picture.svg;
    const isResized =
      picture.width !== this.picture.width || picture.height !== this.picture.height;
    this.picture = picture;
    const [, , width, height] = picture.viewBox;
    this.element.style.setProperty("--aspect", `${width / height}`);
    this.element.style.setProperty("--cells-across", `${width / picture.cellSide}`);
    find("#overlay").setAttribute("viewBox", picture.viewBox.join(" "));
    const squares = Object.entries(marks).flatMap(([name, cells]) =>
      cells.map((cell) => this.#square(cell, name)),
    );
    find("#marks").replaceChildren(...squares);
    this.moveCursor(isResized ? 0 : this.cursor);
    if (isResized) this.zoom(1);
    find("#zoom-label").hidden = Math.max(picture.width, picture.height) <= MOST_LINES_WITHOUT_ZOOM;
  }

  zoom(factor: number): void {
    find<HTMLInputElement>("#zoom").valueAsNumber = factor;
    this.element.style.setProperty("--zoom", `${factor}`);
    find("#frame").classList.toggle("zoomed", factor > 1);
  }

  moveCursor(cell: number): void {
    this.cursor = cell;
    find("#cursor").replaceChildren(this.#square(cell, "cursor"));
  }

  /** Scrolls to the cursor, if it is out of sight. */
  revealCursor(): void {
    find("#cursor rect").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** The cell in a row and a column, if the board has them. */
  cell(row: number, column: number): number | undefined {
    const { width, height } = this.picture;
    return row >= 0 && row < height && column >= 0 && column < width
      ? row * width + column
      : undefined;
  }

  place(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.picture.width), cell % this.picture.width];
  }

  centre(cell: number): Point {
    const [row, column] = this.place(cell);
    return [(column + 0.5) * this.picture.cellSide, (row + 0.5) * this.picture.cellSide];
  }

  /** Where a pointer is, in cells from the top left corner of the board. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const box = this.element.getBoundingClientRect();
    const [left, top, width, height] = this.picture.viewBox;
    const x = left + ((clientX - box.left) / box.width) * width;
    const y = top + ((clientY - box.top) / box.height) * height;
    return [x / this.picture.cellSide, y / this.picture.cellSide];
  }

  /** Centres an element of the page on a point of the picture. */
  pin(element: HTMLElement, [x, y]: Point): void {
    const [left, top, width, height] = this.picture.viewBox;
    element.style.left = `${((x - left) / width) * 100}%`;
    element.style.top = `${((y - top) / height) * 100}%`;
  }

  #square(cell: number, name: string): SVGElement {
    const [x, y] = this.centre(cell);
    const side = this.picture.cellSide - 3;
    const corner = { x: x - side / 2, y: y - side / 2 };
    return shape("rect", { class: name, ...corner, width: side, height: side, rx: 4 });
  }
}

export const board = new Board();
