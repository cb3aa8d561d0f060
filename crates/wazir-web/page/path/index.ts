// The Train Tracks tab.

import { board } from "../board";
import type { Stroke } from "../board/strokes";
import { chosen, field, on } from "../dom";
import { foreground } from "../jobs";
import { ask, randomSeed } from "../library";
import { open } from "../opening";
import {
  DRAFT,
  type Game,
  isDraft,
  type PathPart,
  type PathTool,
  type PathView,
  type Size,
  wordsOf,
} from "../requests";
import { session } from "../session";
import type { Tab } from "../tab";
import { jobs, page, sentence, path as words } from "../words";
import { showCounts } from "./counts";
import { findGrade, gradeOf, warningOf } from "./grade";
import { check, currentHint, nextHint, type Remark } from "./hints";
import { train } from "./train";

let isPrinting = false;

function size(): Size {
  return { width: field("#path-width").valueAsNumber, height: field("#path-height").valueAsNumber };
}

function part(): PathPart {
  const name = chosen("part");
  return name.includes(" ") ? { piece: name.split(" ") } : (name as PathPart);
}

function view(game: Game, { look = [], wrong = [] }: Partial<Remark> = {}): PathView {
  return ask("path.view", { game, look, wrong, blank: isPrinting && game.progress === "" });
}

function marked(game: Game, { cells, by, alternate, across }: Stroke): string {
  const mark = (tool: PathTool, cells: number[]): string => ask("path.mark", { game, tool, cells });
  if (by === "keyboard" && cells.length > 1) return mark(alternate ? "side" : "track", cells);
  if (!alternate) return mark(chosen("tool") as PathTool, cells);
  const isOnSide = cells.length === 1 && across !== undefined;
  return isOnSide ? mark("side", [...cells, across]) : mark("empty", cells);
}

function edit(game: Game, stroke: Stroke): Partial<Game> {
  if (!isDraft(game)) return { progress: marked(game, stroke) };
  return { puzzle: ask("path.place", { game, part: part(), cell: stroke.cells.at(-1) ?? 0 }) };
}

function markCursor(tool: PathTool): void {
  const { game } = session;
  if (isDraft(game)) return;
  board.element.focus();
  session.change({ progress: ask("path.mark", { game, tool, cells: [board.cursor] }) });
}

export const path: Tab = {
  first: () =>
    ask("path.generate", { width: 8, height: 8, difficulty: "easy", seed: randomSeed() }),

  draw(before, stroke) {
    const game =
      stroke && stroke.cells.length > 1 ? { ...before, ...edit(before, stroke) } : before;
    const hint = currentHint(game);
    const remark = isPrinting ? undefined : (hint ?? warningOf(game));
    const { picture, counts, route, flaw } = view(game, remark);
    board.show(picture, { target: remark?.targets ?? [] });
    showCounts(counts, isDraft(game));
    if (isDraft(game)) {
      const message = remark?.tone
        ? { ...remark, action: undefined }
        : { content: [words.howToEnter] };
      return { mode: "path-draft", size: picture, detail: page.draft, message };
    }
    const drawn = { mode: "path", size: picture, detail: gradeOf(game) };
    if (route) {
      train(route);
      return { ...drawn, message: { tone: "good", content: [words.solved] } };
    }
    const comment: Remark = flaw
      ? { tone: "bad", content: [sentence(flaw)] }
      : { content: [words.howToPlay] };
    return { ...drawn, message: remark ?? comment };
  },

  sketch(game) {
    const { picture, route } = view(game);
    const state = route ? page.solved : words.marks(wordsOf(game).length);
    return { svg: picture.svg, size: picture, detail: isDraft(game) ? page.draft : state };
  },

  settled: findGrade,
  edit,
  describe: (game, cell) => words.cell(ask("path.describe", { game, cell })),
  read: (text) => ask("path.read", { text }),

  draft: {
    resized: (game, size) => ask("path.resize", { game, ...size }),
    finished: (game) => ask("path.play", { game }),
  },

  keys: {
    x: () => markCursor("empty"),
    o: () => markCursor("used"),
    delete: () => markCursor("erase"),
    backspace: () => markCursor("erase"),
    h: () => isDraft(session.game) || nextHint(),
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
on("#solve", () =>
  foreground.start(jobs.solve, async (job) => {
    session.branch(await job.ask("path.solve", { game: session.game }));
    scrollTo({ top: 0 });
  }),
);
on("#path-new", () =>
  foreground.start(jobs.generate, async (job) => {
    const request = { ...size(), difficulty: field("#difficulty").value, seed: randomSeed() };
    open("path", await job.ask("path.generate", request));
  }),
);
on("#path-enter", () => {
  if (!field("#path-new").reportValidity()) return;
  open("path", ask("path.blank", size()), DRAFT);
  field("#counts input").focus();
});
