// The Turns tab.

import { board, type Point } from "./board";
import type { Stroke } from "./board/strokes";
import { field, find, on } from "./dom";
import { ask } from "./library";
import { resume } from "./opening";
import type { Game, TurnsView } from "./requests";
import { session } from "./session";
import type { Message } from "./status";
import type { Tab } from "./tab";
import { clause, sentence, turns as words } from "./words";

type Subject = keyof typeof words.subjects;

/** The top left corner of the window onto a large tour. A drag may leave it between cells. */
let corner = { puzzle: "", row: 0, column: 0 };

const subject = ({ puzzle }: Game): Subject => puzzle.split(" ")[1] as Subject;

function view(game: Game, numbered = false): TurnsView {
  const { row, column } = corner.puzzle === game.puzzle ? corner : { row: 0, column: 0 };
  return ask("turns.view", { game, corner: [Math.round(row), Math.round(column)], numbered });
}

function moveWindow(row: number, column: number): void {
  const { puzzle } = session.game;
  const { width, height, picture } = view(session.game);
  const within = (place: number, room: number): number => Math.max(0, Math.min(place, room));
  corner = {
    puzzle,
    row: within(row, height - picture.height),
    column: within(column, width - picture.width),
  };
  session.redraw();
}

function slide([right, down]: Point): void {
  if (right !== 0 || down !== 0) moveWindow(corner.row + down, corner.column + right);
}

function edit(game: Game, { cells }: Stroke): Partial<Game> {
  if (subject(game) === "own") return { progress: ask("turns.draw", { game, cells }) };
  // Only the keyboard makes strokes on a best tour. They move the window under the cursor.
  const [from, to] = [board.place(cells[0] ?? 0), board.place(cells.at(-1) ?? 0)];
  slide([to[1] - from[1], to[0] - from[0]]);
  board.moveCursor(cells[0] ?? 0);
  return {};
}

function report(game: Game, { summary, isFull, isTour }: TurnsView): Message {
  if (subject(game) !== "own") return { content: [words.best(summary)] };
  if (!game.progress) return { content: [words.howToPlay] };
  return { tone: isTour ? "good" : isFull ? "bad" : undefined, content: [sentence(summary)] };
}

export const turns: Tab = {
  first: () => "8x8 most",

  draw(before, stroke) {
    const game = stroke ? { ...before, ...edit(before, stroke) } : before;
    const shown = view(game, field("#numbered").checked);
    const { width, height, picture } = shown;
    board.show(picture);
    field("#window-row").valueAsNumber = shown.corner[0] + 1;
    field("#window-column").valueAsNumber = shown.corner[1] + 1;
    const best = picture.width < width || picture.height < height ? "turns-window" : "turns";
    return {
      mode: subject(game) === "own" ? "turns-own" : best,
      size: shown,
      detail: words.subjects[subject(game)],
      message: report(game, shown),
    };
  },

  sketch(game) {
    const shown = view(game);
    return { svg: shown.picture.svg, size: shown, detail: clause(shown.summary) };
  },

  settled() {
    const { puzzle } = session.game;
    if (puzzle !== corner.puzzle) corner = { puzzle, row: 0, column: 0 };
    const [width = "", height = ""] = puzzle.split(/[x ]/);
    [field("#turns-width").value, field("#turns-height").value] = [width, height];
  },

  edit,
  slider: (game) => (subject(game) === "own" ? undefined : slide),

  describe(game, cell) {
    const [row, column] = board.place(cell);
    const place = { row: Math.round(corner.row) + row, column: Math.round(corner.column) + column };
    const { name, step } = ask("turns.describe", { game, ...place });
    return words.cell(name, step);
  },

  read: (text) => ask("turns.read", { text }),
};

function show(wanted: Subject): void {
  if (!field("#turns-size").reportValidity()) return;
  const size = ["#turns-width", "#turns-height"].map((it) => field(it).valueAsNumber).join("x");
  resume("turns", `${size} ${wanted}`);
}

for (const wanted of ["most", "fewest", "own"] as const) on(`#turns-${wanted}`, () => show(wanted));
on("#turns-size", () => show(subject(session.game)));
find("#numbered").addEventListener("change", () => session.redraw());
on("#window", () => {
  moveWindow(field("#window-row").valueAsNumber - 1, field("#window-column").valueAsNumber - 1);
  scrollTo({ top: 0 });
});
