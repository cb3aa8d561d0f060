// The sentences of the puzzles' page: its own from `locales`, and the library's in translation.

import { language, words } from "./language";
import { ask } from "./library";
import type { Kind } from "./link";
import type { KnightsCell, MapCell, PathCell, PathGrade, Size, Wish } from "./requests";

/** The library's English `text` in the reader's language. */
export const clause = (text: string): string =>
  language === "en" ? text : ask("text.translate", { language, text });

/** A clause as a sentence. A cell's name, such as r1c2, keeps its small letter. */
export const sentence = (text: string): string =>
  words("sentence", { clause: clause(text).replace(/^[a-z](?!\d)/, (it) => it.toUpperCase()) });

export const page = {
  name: (kind: Kind): string => words(`name-${kind}`),
  size: ({ width, height }: Size): string => `${width}×${height}`,
  draft: words("draft"),
  solved: words("solved"),
  panning: (byTouch: boolean): string => words(byTouch ? "pan-by-touch" : "pan-by-wheel"),
};

export const jobs = {
  generate: words("job-generate"),
  solve: words("job-solve"),
  hint: words("job-hint"),
  check: words("job-check"),
  count: words("job-count"),
  tour: words("job-tour"),
  progress: (label: string, seconds: number, steps: number): string =>
    words(steps > 0 ? "job-time-and-steps" : "job-time", {
      label,
      seconds: seconds.toFixed(1),
      steps: steps.toLocaleString(language, { notation: "compact" }),
    }),
  cancelled: words("job-cancelled"),
};

export const games = {
  kept: words("game-kept"),
  playedBefore: words("game-played-before"),
  resume: words("game-resume"),
  resumed: words("game-resumed"),
  followed: words("game-followed"),
  forked: words("game-forked"),
  damaged: words("game-damaged"),
  notSaved: words("game-not-saved"),
  unreadable: words("game-unreadable"),
  current: words("game-current"),
  when: (time: number): string =>
    new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  delete: words("game-delete"),
  restore: words("game-restore"),
  actOn: (action: string, game: string): string => `${action} ${game}`,
};

export const links = {
  refused: (why: string): string => words("link-refused", { why: clause(why) }),
  otherVersion: (its: string, ours: string): string => words("link-other-version", { its, ours }),
  damaged: words("link-damaged"),
  copied: words("link-copied"),
  copyByHand: words("link-copy-by-hand"),
};

export const paste = {
  tooLong: words("paste-too-long"),
  several: (cases: number): string => words("paste-several", { cases: `${cases}` }),
};

function solutions({ routes, isExact }: PathGrade): string {
  if (isExact) return words("tracks-solutions", { routes });
  return words(routes > 1 ? "tracks-at-least" : "tracks-not-counted", { routes: `${routes}` });
}

export const path = {
  howToPlay: words("tracks-how-to-play"),
  howToEnter: words("tracks-how-to-enter"),
  solved: words("tracks-solved"),
  marks: (count: number): string => words("tracks-marks", { count }),
  grade: (grade: PathGrade): string =>
    grade.isExact && grade.routes === 1
      ? words("tracks-grade", { difficulty: grade.difficulty ?? "guess" })
      : solutions(grade),
  noSolution: (why: string): string => words("tracks-no-solution", { why: clause(why) }),
  likelySlips: (slips: string): string => words("tracks-likely-slips", { slips: sentence(slips) }),
  severalSolutions: (grade: PathGrade): string =>
    words("tracks-several", { solutions: solutions(grade) }),
  edit: words("tracks-edit"),
  stepByStep: words("tracks-step-by-step"),
  hintAgain: words("tracks-hint-again"),
  hintToPlay: words("tracks-hint-to-play"),
  hintToRemove: words("tracks-hint-to-remove"),
  count: (line: string, count: number | null): string =>
    words("tracks-count", { line: clause(line), count: count ?? words("tracks-no-count") }),
  countTip: words("tracks-count-tip"),
  cell({ name, mark, links, isEnd, lines }: PathCell): string {
    const sides = links.map(clause).join(words("tracks-and"));
    const content = words(sides ? "tracks-links" : "tracks-mark", { sides, mark });
    const tallies = lines.map(({ name, laid, count }) =>
      words("tracks-tally", { line: clause(name), laid, count }),
    );
    const end = isEnd ? words("tracks-end") : "";
    return words("tracks-cell", { name, content }) + end + tallies.join("");
  },
};

export const knights = {
  howToPlay: words("swap-how-to-play"),
  howToChoose: words("swap-how-to-choose"),
  howToEnter: words("swap-how-to-enter"),
  goalDraft: words("swap-goal-draft"),
  smallPicture: (isGoal: boolean): string => words(isGoal ? "swap-goal" : "swap-start"),
  made: (moves: number): string => words("swap-made", { moves }),
  toGo: (moves: number): string => words("swap-to-go", { moves }),
  noWay: (why: string | null): string =>
    why ? words("swap-no-way-because", { why: clause(why) }) : words("swap-no-way"),
  solved(moves: number, fewest: number | undefined): string {
    if (moves === 0) return words("swap-is-goal");
    if (fewest === undefined) return words("swap-solved", { moves });
    return words(fewest === moves ? "swap-solved-best" : "swap-solved-longer", { moves, fewest });
  },
  cell: ({ name, content }: KnightsCell): string =>
    words("swap-cell", { name, content: content ?? "hole" }),
};

export const turns = {
  subjects: { most: words("tour-most"), fewest: words("tour-fewest"), own: words("tour-own") },
  howToPlay: words("tour-how-to-play"),
  best: (summary: string): string => words("tour-best", { summary: clause(summary) }),
  cell: (name: string, step: string | null): string =>
    step ? words("tour-step", { name, step }) : words("tour-not-visited", { name }),
};

export const map = {
  howToPaint: words("map-how-to-paint"),
  find: words("map-find"),
  longer: words("map-longer"),
  leaveOut: words("map-leave-out"),
  wish: ({ goal, is_closed }: Wish): string =>
    is_closed ? words("map-closed", { goal: turns.subjects[goal] }) : turns.subjects[goal],
  leftOut: (count: number, bound: number): string =>
    words(count === bound ? "map-left-out-fewest" : "map-left-out-more", { count, bound }),
  cell: ({ name, mark }: MapCell, step: number): string =>
    words("map-cell", { name, mark }) + (step > 0 ? words("map-step", { step: `${step}` }) : ""),
};
