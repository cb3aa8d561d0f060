// The board's size in its frame, and which part of it shows.

import { find, on } from "../dom";
import { notify } from "../status";
import { page as words } from "../words";
import { board, type Point } from ".";

const MAX_CELL_PIXELS = 96;
const FACTOR_PER_PRESS = 1.6;
/** A stroke this close to the frame's edge scrolls the board, by so much in each frame. */
const EDGE_PIXELS = 8;
const CREEP_PIXELS = 3;

const frame = find("#frame");

class Zoom {
  #factor = 1;

  reset(): void {
    this.#set(1);
  }

  /** Keeps the part of the board that is `around` a point of the screen in its place. */
  by(ratio: number, around: Point): void {
    const before = board.locate(around);
    const most = (this.#factor * MAX_CELL_PIXELS) / board.cellPixels;
    this.#set(Math.max(1, Math.min(this.#factor * ratio, most)));
    const [after, pixels] = [board.locate(around), board.cellPixels];
    frame.scrollBy((before[0] - after[0]) * pixels, (before[1] - after[1]) * pixels);
  }

  /** Scrolls by some pixels, and gives the rest that the board has no room for, in cells. */
  scroll([right, down]: Point): Point {
    const [x, y] = [frame.scrollLeft + right, frame.scrollTop + down];
    frame.scrollTo(x, y);
    const beyond = (place: number, room: number): number =>
      (Math.min(place, 0) + Math.max(place - room, 0)) / board.cellPixels;
    return [
      beyond(x, frame.scrollWidth - frame.clientWidth),
      beyond(y, frame.scrollHeight - frame.clientHeight),
    ];
  }

  /** Scrolls a little if a point of the screen is at the edge, and says whether the board moved. */
  creepTowards([x, y]: Point): boolean {
    const box = frame.getBoundingClientRect();
    // The counts cover the top and the right.
    const counts = Number.parseFloat(getComputedStyle(frame).scrollPaddingTop) || 0;
    const pull = (place: number, least: number, most: number): number =>
      CREEP_PIXELS * (Number(place > most - EDGE_PIXELS) - Number(place < least + EDGE_PIXELS));
    const { scrollLeft, scrollTop } = frame;
    frame.scrollBy(pull(x, box.left, box.right - counts), pull(y, box.top + counts, box.bottom));
    return frame.scrollLeft !== scrollLeft || frame.scrollTop !== scrollTop;
  }

  #set(factor: number): void {
    this.#factor = factor;
    frame.style.setProperty("--zoom", `${factor}`);
    find("#stage").classList.toggle("zoomed", factor > 1);
    find("#zoom-out").ariaDisabled = `${factor === 1}`;
  }
}

export const zoom = new Zoom();

function press(ratio: number): void {
  const { left, top, width, height } = frame.getBoundingClientRect();
  zoom.by(ratio, [left + width / 2, top + height / 2]);
  if (ratio > 1) notify(words.panning(matchMedia("(pointer: coarse)").matches));
}

on("#zoom-in", () => press(FACTOR_PER_PRESS));
on("#zoom-out", () => press(1 / FACTOR_PER_PRESS));
