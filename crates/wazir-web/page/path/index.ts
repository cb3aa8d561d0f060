// The Train Tracks tab.

import { board } from "../board";
import { chosen, field, on } from "../dom";
import { ask, Runner, randomSeed } from "../library";
import { say, setHeading } from "../messages";
import { DRAFT, type Game, type PathPart, type PathTool, type Size } from "../requests";
import { session } from "../session";
import type { Stroke } from "../strokes";
import type { Tab } from "../tab";
import { work } from "../work";
import { showCounts } from "./counts";
import { check, currentHint, nextHint } from "./hints";
import { train } from "./train";

const grader = new Runner();
let grade = { puzzle: "", words: "" };
let isPrinting = false;

function size(): Size {
  return { width: field("#path-width").valueAsNumber, height: field("#path-height").valueAsNumber };
}

function part(): PathPart {
  const name = chosen("part");
  return name === "start" || name === "finish" ? name : { piece: name.split(" ") };
}

function marked(game: Game, { cells, by, alternate, across }: Stroke): string {
  const mark = (tool: PathTool, cells: number[]): string => ask("path.mark", { game, tool, cells });
  if (by === "keyboard" && cells.length > 1) return mark(alternate ? "side" : "track", cells);
  if (!alternate) return mark(chosen("tool") as PathTool, cells);
  const isOnSide = cells.length === 1 && across !== undefined;
  return isOnSide ? mark("side", [...cells, across]) : mark("empty", cells);
}

function markCursor(tool: PathTool): void {
  const { game } = session;
  if (game.progress === DRAFT) return;
  session.change({ progress: ask("path.mark", { game, tool, cells: [board.cursor] }) });
}

function showHeading(game: Game): void {
  const detail = game.puzzle === grade.puzzle ? grade.words : "";
  setHeading(`Train Tracks ${board.picture.width}×${board.picture.height}`, detail);
}

async function findGrade(): Promise<void> {
  const { game } = session;
  if (game.puzzle === grade.puzzle || game.progress === DRAFT) return;
  grade = { puzzle: game.puzzle, words: "" };
  grade.words = (await grader.ask("path.grade", { game })) ?? "";
  if (session.kind === "path") showHeading(session.game);
}

export const path: Tab = {
  first: () => ask("path.generate", { ...size(), difficulty: "easy", seed: randomSeed() }),

  draw(game) {
    const hint = currentHint(game);
    const blank = game.progress === DRAFT || (isPrinting && game.progress === "");
    const view = ask("path.view", {
      game,
      blank,
      look: hint?.look ?? [],
      wrong: hint?.wrong ?? [],
    });
    board.show(view.picture, { target: hint?.targets ?? [] });
    showHeading(game);
    showCounts(view, game.progress === DRAFT);
    if (game.progress === DRAFT) {
      say(
        "plain",
        "Type the counts. Choose a piece, then its cell. A piece that runs off the board is an end.",
      );
      return "path-draft";
    }
    if (view.route) {
      say("good", "Solved! The line is open.");
      train(view.route);
    } else if (hint) {
      say(hint.tone, ...hint.content);
    } else {
      say(
        "plain",
        "Drag to lay one track from A to B. Each number counts the cells with track in its line.",
      );
    }
    return "path";
  },

  settled: findGrade,

  edit(game, stroke) {
    if (game.progress !== DRAFT) return { progress: marked(game, stroke) };
    return { puzzle: ask("path.place", { game, part: part(), cell: stroke.cells.at(-1) ?? 0 }) };
  },

  describe: (game, cell) => ask("path.describe", { game, cell }),
  read: (text) => ask("path.read", { text }),

  keys: {
    x: () => markCursor("empty"),
    o: () => markCursor("used"),
    delete: () => markCursor("erase"),
    backspace: () => markCursor("erase"),
    h: () => session.game.progress !== DRAFT && nextHint(),
  },
};

for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting = type === "beforeprint";
    session.redraw();
  });
}
on("#hint", nextHint);
on("#check", check);
on("#solve", async () => {
  const { game } = session;
  session.change({ progress: await work("Solving", "path.solve", { game }) });
});
on("#path-new", async () => {
  const request = { ...size(), difficulty: field("#difficulty").value, seed: randomSeed() };
  session.open("path", await work("Making a puzzle", "path.generate", request));
});
on("#path-enter", () => {
  if (!field("#path-new").reportValidity()) return;
  session.start("path", { puzzle: ask("path.blank", size()), progress: DRAFT });
  field("#counts input").focus();
});
