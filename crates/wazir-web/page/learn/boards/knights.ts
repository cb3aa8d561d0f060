// Iterative deepening: the library's picture, with a frame on each wrong square.

import { make } from "../../dom";
import { words } from "../../language";
import type { KnightsBoard } from "../judge";
import { type Drawing, square } from "./drawing";

const SIDE = 5;

export function drawKnights(board: KnightsBoard, positions: number): Drawing {
  const { event, made, estimate, depth } = board;
  const picture = make("div", { innerHTML: board.svg }).firstElementChild as SVGElement;
  picture.append(...board.wrong.map((cell) => square(cell, SIDE, "wrong", 2)));
  const isLate = event === "found" && made < depth;
  return {
    picture,
    sentence: words(`knights-${isLate ? "found-late" : event}`, { made, estimate, depth }),
    figures: { made, estimate, depth, positions },
  };
}
