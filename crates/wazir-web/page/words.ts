// Every sentence of the page that is not in `index.html`, apart from those that the library words.

import type { Kind } from "./link";
import type { KnightsCell, PathCell, PathGrade, Size } from "./requests";

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A clause as a sentence. A cell's name, such as r1c2, keeps its small letter. */
export const sentence = (clause: string): string =>
  `${clause.replace(/^[a-z](?!\d)/, (it) => it.toUpperCase())}.`;

const NAMES: Record<Kind, string> = { path: "Train Tracks", knights: "Knights", turns: "Turns" };

export const page = {
  name: (kind: Kind): string => NAMES[kind],
  size: ({ width, height }: Size): string => `${width}×${height}`,
  draft: "draft",
  solved: "solved",
  panning: (byTouch: boolean): string =>
    byTouch ? "Drag with two fingers to move the board." : "Scroll to move the board.",
};

export const jobs = {
  generate: "Making a puzzle",
  solve: "Solving",
  hint: "Looking for a hint",
  check: "Checking",
  count: "Counting the moves",
  progress(label: string, seconds: number, steps: number): string {
    const work = steps > 0 ? `, ${steps.toLocaleString("en", { notation: "compact" })} steps` : "";
    return `${label}… ${seconds.toFixed(1)} s${work}`;
  },
  cancelled: "Cancelled.",
  crashed: (why: string): string => `the search failed, perhaps out of memory: ${why}`,
  notLoaded: "the solver did not load; reload the page",
};

export const games = {
  kept: "Your earlier game is kept under Games.",
  playedBefore: "You have played this puzzle before. This is a new game.",
  resume: "Resume the old one",
  resumed: "This is where you left this puzzle. Restart begins it anew.",
  followed: "This game was played on in another window.",
  forked: "Another window has played this game differently. Both are kept under Games.",
  damaged: "A saved game cannot be read. The others are under Games.",
  notSaved:
    "Your progress is not saved: the browser’s storage is full or turned off. " +
    "Delete some games, or Share a link with your progress.",
  unreadable: "A game that cannot be read",
  current: "open now",
  when: (time: number): string =>
    new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  delete: "Delete",
  restore: "Restore",
  actOn: (action: string, game: string): string => `${action} ${game}`,
};

export const links = {
  refused: (why: string): string => `This link cannot be opened: ${why}.`,
  otherVersion: (its: string, ours: string): string =>
    `it has version ${its}, and this page reads version ${ours}`,
  damaged: "it is damaged or cut short; ask for it again",
  copied: "Copied.",
  copyByHand: "The link is selected. Copy it from there.",
};

export const paste = {
  tooLong: "the page reads at most a million characters",
  several: (cases: number): string => `The text holds ${cases} puzzles. This is the first.`,
};

function solutions({ routes, isExact }: PathGrade): string {
  if (!isExact) return routes > 1 ? `${routes} or more solutions` : "solutions not counted";
  return ["no solution", "one solution"][routes] ?? `${routes} solutions`;
}

const CELL_MARKS = { track: "has track", empty: "empty", unknown: "unmarked" };

export const path = {
  howToPlay: "Drag to lay one track from A to B. A number counts the cells with track in its line.",
  howToEnter:
    "Type the counts. Then choose a piece and tap its cell. A piece that runs off the board is an end.",
  solved: "Solved! The line is open.",
  marks: (count: number): string => counted(count, "mark"),
  grade(grade: PathGrade): string {
    const isUnique = grade.isExact && grade.routes === 1;
    return solutions(grade) + (isUnique ? `, ${grade.difficulty ?? "needs a guess"}` : "");
  },
  noSolution: (why: string): string => `No solution: ${why}.`,
  likelySlips: (slips: string): string => `No solution. ${sentence(slips)}`,
  severalSolutions: (grade: PathGrade): string =>
    `This puzzle has ${solutions(grade)}. If it should have one, a piece or a count is missing.`,
  edit: "Edit it",
  stepByStep: "Step by step",
  hintAgain: "Press Hint again for more.",
  hintToPlay: "Press Hint again to make the move.",
  hintToRemove: "Press Hint again to remove them.",
  count: (line: string, count: number | null): string => `${line}: ${count ?? "no count"}`,
  countTip: "Once this count is met, cross out the rest of its line",
  cell({ name, mark, links, isEnd, lines }: PathCell): string {
    const content = links.length > 0 ? `track ${links.join(" and ")}` : CELL_MARKS[mark];
    const tallies = lines.map(({ name, laid, count }) => `; ${name} has ${laid} of ${count}`);
    return `${name}: ${content}${isEnd ? ", an end" : ""}${tallies.join("")}`;
  },
};

const SQUARES = { white: "white knight", black: "black knight", empty: "empty", hole: "hole" };

export const knights = {
  howToPlay: "Tap or drag a ringed knight into an empty square.",
  howToChoose: "Now tap one of the ringed squares.",
  howToEnter: "Choose a piece, then the squares for it.",
  goalDraft: "the goal",
  smallPicture: (isGoal: boolean): string => (isGoal ? "Goal" : "Start"),
  made: (moves: number): string => `${counted(moves, "move")} made`,
  toGo: (moves: number): string => `${counted(moves, "move")} to go.`,
  noWay: (why: string | null): string =>
    `No moves lead from this board to the goal${why ? `: ${why}` : ""}.`,
  solved(moves: number, fewest: number | undefined): string {
    if (moves === 0) return "This board is its goal. Shuffle it to play.";
    const solved = `Solved in ${counted(moves, "move")}`;
    if (fewest === moves) return `${solved}, the fewest possible!`;
    return fewest === undefined ? `${solved}!` : `${solved}! It can be done in ${fewest}.`;
  },
  cell: ({ name, content }: KnightsCell): string => `${name}: ${SQUARES[content ?? "hole"]}`,
};

export const turns = {
  subjects: { most: "the most turns", fewest: "the fewest turns", own: "your tour" },
  howToPlay: "Drag through every cell, from border to border, turning as often as you can.",
  best: (summary: string): string =>
    `${summary}, for a tour of every cell with both ends on the border.`,
  cell: (name: string, step: string | null): string =>
    `${name}: ${step ? `step ${step}` : "not visited"}`,
};
