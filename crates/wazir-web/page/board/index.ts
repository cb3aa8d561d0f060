// The picture of a board, and what the page draws over it.

import { find, shape } from "../dom";
import type { Picture } from "../requests";

/** Cells of a board with more columns or rows may be too small to hit. */
const FEW_LINES = 10;

export type Point = [x: number, y: number];

class Board {
  readonly element = find("#board");
  picture: Picture = { svg: "", viewBox: [0, 0, 1, 1], cellSide: 1, width: 1, height: 1 };
  /** The keyboard's cell. */
  cursor = 0;

  /** Shows `picture` under `marks`, whose cells get a shape with the class of their name. */
  show(picture: Picture, marks: Record<string, number[]> = {}, carried = ""): void {
    // The library has escaped all text in its pictures.
    if (picture.svg !== this.picture.svg) find("#picture").innerHTML = picture.svg;
    find("#carried").innerHTML = carried;
    const isResized =
      picture.width !== this.picture.width || picture.height !== this.picture.height;
    this.picture = picture;
    const [, , width, height] = picture.viewBox;
    this.measure("cells-across", width);
    this.measure("cells-down", height);
    find("#overlay").setAttribute("viewBox", picture.viewBox.join(" "));
    const squares = Object.entries(marks).flatMap(([name, cells]) =>
      cells.map((cell) => this.#square(cell, name)),
    );
    find("#marks").replaceChildren(...squares);
    this.moveCursor(isResized ? 0 : this.cursor);
    find("#zoom").classList.toggle("wanted", Math.max(picture.width, picture.height) > FEW_LINES);
  }

  /** Gives the style sheet a length in the picture, as a number of cells. */
  measure(name: string, length: number): void {
    find("#frame").style.setProperty(`--${name}`, `${length / this.picture.cellSide}`);
  }

  /** The side of a cell on the screen. */
  get cellPixels(): number {
    const { viewBox, cellSide } = this.picture;
    return (this.element.getBoundingClientRect().width * cellSide) / viewBox[2];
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

  /** Where a point of the screen is, in cells from the top left corner of the board. */
  locate([clientX, clientY]: Point): Point {
    const box = this.element.getBoundingClientRect();
    const [left, top, width, height] = this.picture.viewBox;
    const x = left + ((clientX - box.left) / box.width) * width;
    const y = top + ((clientY - box.top) / box.height) * height;
    return [x / this.picture.cellSide, y / this.picture.cellSide];
  }

  /** Moves the piece that is being dragged to a point, which is in cells. */
  moveCarried([x, y]: Point): void {
    const [left, top, width, height] = this.picture.viewBox;
    const { cellSide } = this.picture;
    find("#carried").style.left = `${((x * cellSide - left) / width) * 100}%`;
    find("#carried").style.top = `${((y * cellSide - top) / height) * 100}%`;
  }

  #square(cell: number, name: string): SVGElement {
    const [x, y] = this.centre(cell);
    const side = this.picture.cellSide - 3;
    const corner = { x: x - side / 2, y: y - side / 2 };
    return shape("rect", { class: name, ...corner, width: side, height: side, rx: 4 });
  }
}

export const board = new Board();
