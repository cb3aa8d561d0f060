// The Knights tab.

import { board } from "../board";
import type { Stroke } from "../board/strokes";
import { chosen, field, find, on } from "../dom";
import { foreground } from "../jobs";
import { ask, randomSeed } from "../library";
import { open } from "../opening";
import {
  type Content,
  DRAFT,
  type Game,
  isDraft,
  type Jump,
  type KnightsView,
  wordsOf,
} from "../requests";
import { session } from "../session";
import type { Message } from "../status";
import type { Drawn, Tab } from "../tab";
import { jobs, page, knights as words } from "../words";
import { after, isWatching, playBest, wayFrom } from "./ways";

const SAMPLE = "10110/01*11/10111/01001/00000";
const GUARINI = "1*1/***/0*0 0*0/***/1*1";

/** The last tap, which picked a square with a choice of moves or made its only one. */
let tap: { progress?: string; picked?: number; spare?: number } = {};

const lastTap = ({ progress }: Game): typeof tap => (tap.progress === progress ? tap : {});
const isOnGoal = (game: Game): boolean => isDraft(game) && field("#edit-goal").checked;
const touching = (jumps: Jump[], cell?: number): Jump[] =>
  jumps.filter(({ from, to }) => from === cell || to === cell);
const otherEnd = ({ from, to }: Jump, cell?: number): number => (from === cell ? to : from);

function painted(game: Game, { cells }: Stroke): Game {
  const content = (chosen("square") || null) as Content;
  const puzzle = ask("knights.paint", { game, content, cells, goal: isOnGoal(game) });
  // The moves that a draft carries along belong to the board as it was.
  return puzzle === game.puzzle ? game : { puzzle, progress: DRAFT };
}

function moved(game: Game, { cells, by }: Stroke): Partial<Game> {
  if (by === "keyboard" && cells.length > 1) return {};
  const { jumps, position } = ask("knights.view", { game });
  const { picked, spare } = lastTap(game);
  const [first, cell] = [cells[0], cells.at(-1)];
  const isTap = cells.length === 1;
  tap = {};
  // One tap has made the move already, but many go on to tap its other end.
  if (wayFrom(position)?.left === 0 || (isTap && (cell === spare || cell === picked))) return {};
  const here = touching(jumps, cell);
  const between = here.find((jump) => otherEnd(jump, cell) === (isTap ? picked : first));
  if (between || !isTap) return between ? after(game, between) : {};
  const [only, ...others] = here;
  if (!only) return {};
  const change = others.length === 0 ? after(game, only) : game;
  tap = others.length === 0 ? { spare: otherEnd(only, cell) } : { picked: cell };
  tap.progress = change.progress;
  return change;
}

function report(game: Game, { position, obstacle }: KnightsView): Message {
  const way = wayFrom(position);
  if (way === null) return { tone: "bad", content: [words.noWay(obstacle)] };
  if (way?.left === 0) {
    const solved = words.solved(wordsOf(game).length, wayFrom(game.puzzle)?.left);
    return { tone: "good", content: [solved] };
  }
  const advice = lastTap(game).picked === undefined ? words.howToPlay : words.howToChoose;
  return { content: [way ? `${words.toGo(way.left)} ${advice}` : advice] };
}

function showAside(svg: string, isGoal: boolean): void {
  find("#goal").innerHTML = svg;
  find("#goal-caption").textContent = words.smallPicture(isGoal);
}

function drawDraft(game: Game): Drawn {
  const { picture, goal, obstacle } = ask("knights.view", { game });
  const [large, small] = isOnGoal(game) ? [goal, picture] : [picture, goal];
  board.show(large);
  showAside(small.svg, !isOnGoal(game));
  const message: Message = obstacle
    ? { tone: "bad", content: [words.noWay(obstacle)] }
    : { content: [words.howToEnter] };
  const detail = isOnGoal(game) ? words.goalDraft : page.draft;
  return { mode: "knights-draft", size: picture, detail, message };
}

export const knights: Tab = {
  first: () => ask("knights.read", { text: SAMPLE, goal: "" }).puzzle,

  draw(game, stroke) {
    if (isDraft(game)) return drawDraft(stroke ? painted(game, stroke) : game);
    const shown = ask("knights.view", { game, lift: stroke?.cells[0] });
    const { picture, jumps, position, lifted } = shown;
    const cell = lifted ? stroke?.cells[0] : lastTap(game).picked;
    const choices = touching(jumps, cell).map((jump) => otherEnd(jump, cell));
    const movable = wayFrom(position)?.left === 0 ? [] : jumps.map(({ from }) => from);
    const marks =
      cell === undefined ? { target: [], movable } : { target: [cell], movable: choices };
    board.show(picture, marks, lifted ?? "");
    showAside(shown.goal.svg, true);
    find("#watch").ariaPressed = `${isWatching()}`;
    const detail = words.made(wordsOf(game).length);
    return { mode: "knights", size: picture, detail, message: report(game, shown) };
  },

  sketch(game) {
    const { picture, position } = ask("knights.view", { game });
    const state = wayFrom(position)?.left === 0 ? page.solved : words.made(wordsOf(game).length);
    return { svg: picture.svg, size: picture, detail: isDraft(game) ? page.draft : state };
  },

  settled() {
    tap = lastTap(session.game);
    if (!isDraft(session.game)) playBest(0);
  },

  edit: (game, stroke) => (isDraft(game) ? painted : moved)(game, stroke),
  describe: (game, cell) =>
    words.cell(ask("knights.describe", { game, cell, goal: isOnGoal(game) })),
  read: (text) => ask("knights.read", { text, goal: field("#paste-goal").value }),

  draft: {
    resized: (game, size) => ask("knights.resize", { game, ...size }),
    finished: (game) => ({ puzzle: game.puzzle, progress: wordsOf(game).slice(1).join(" ") }),
  },
};

on("#step", () => playBest(1));
on("#step-back", () => session.change({ progress: wordsOf(session.game).slice(0, -1).join(" ") }));
on("#watch", () => playBest(isWatching() ? 0 : Number.POSITIVE_INFINITY));
on("#knights-new", () =>
  foreground.start(jobs.generate, async (job) => {
    const request = { distance: field("#distance").valueAsNumber, seed: randomSeed() };
    open("knights", await job.ask("knights.generate", request));
  }),
);
on("#shuffle", () => {
  open("knights", ask("knights.shuffle", { game: session.game, seed: randomSeed() }));
});
on("#guarini", () => open("knights", GUARINI));
find("#edit-goal").addEventListener("change", () => session.redraw());
