// The Turns tab.

import { board } from "./board";
import { field, find, on } from "./dom";
import { ask } from "./library";
import { say, setHeading } from "./messages";
import type { Game } from "./requests";
import { session } from "./session";
import type { Stroke } from "./strokes";
import type { Tab } from "./tab";

const TITLES: Record<string, string> = {
  most: "the most turns",
  fewest: "the fewest turns",
  own: "your tour",
};

type Corner = [row: number, column: number];

/** The top left cell of the window onto a large tour, and where it was when a drag began. */
let corner: Corner = [0, 0];
let anchor: { stroke: Stroke; corner: Corner } | undefined;

const subject = ({ puzzle }: Game): string => puzzle.split(" ")[1] ?? "";

function pan(stroke: Stroke): void {
  const { cells, by } = stroke;
  const [from, to] = [board.place(cells[0] ?? 0), board.place(cells.at(-1) ?? 0)];
  // A pointer pulls the picture along, and a key moves the window.
  const sign = by === "pointer" ? -1 : 1;
  if (anchor?.stroke !== stroke) anchor = { stroke, corner };
  const start = anchor.corner;
  const moved = (axis: 0 | 1): number => Math.max(0, start[axis] + sign * (to[axis] - from[axis]));
  corner = [moved(0), moved(1)];
  if (by === "keyboard") board.moveCursor(cells[0] ?? 0);
}

export const turns: Tab = {
  first: () => "8x8 most",

  draw(game) {
    const view = ask("turns.view", { game, corner, numbered: field("#numbered").checked });
    const { width, height, picture, summary } = view;
    board.show(picture);
    corner = view.corner;
    field("#window-row").valueAsNumber = corner[0] + 1;
    field("#window-column").valueAsNumber = corner[1] + 1;
    setHeading(`Turns ${width}×${height}`, TITLES[subject(game)] ?? "");
    if (subject(game) !== "own") {
      say("plain", `${summary}, for a tour of every cell with both ends on the border.`);
      return picture.width < width || picture.height < height ? "turns-window" : "turns";
    }
    const start = "Drag through every cell, from border to border, turning as often as you can.";
    say(view.complete ? "good" : "plain", game.progress ? `${summary}.` : start);
    return "turns-own";
  },

  settled() {
    const [width = "", height = ""] = session.game.puzzle.split(/[x ]/);
    [field("#turns-width").value, field("#turns-height").value] = [width, height];
  },

  edit(game, stroke) {
    if (subject(game) !== "own") pan(stroke);
    return { progress: ask("turns.draw", { game, cells: stroke.cells }) };
  },

  describe(game, cell) {
    const [row, column] = board.place(cell);
    return ask("turns.describe", { game, row: corner[0] + row, column: corner[1] + column });
  },

  read: (text) => ({ ...ask("turns.read", { text }), cases: 1 }),
};

find("#turns-new").addEventListener("submit", (event) => {
  event.preventDefault();
  const size = ["#turns-width", "#turns-height"].map((it) => field(it).valueAsNumber).join("x");
  corner = [0, 0];
  session.open("turns", `${size} ${(event.submitter as HTMLButtonElement).value}`);
});
find("#numbered").addEventListener("change", () => session.redraw());
on("#window", () => {
  corner = [field("#window-row").valueAsNumber - 1, field("#window-column").valueAsNumber - 1];
  session.redraw();
});
