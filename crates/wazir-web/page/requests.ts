// What the page may ask the library. The other side of each request is in `../src`.
// A cell is its number in the picture, counting row by row from 0.

/** A puzzle and a player's progress, in the forms that `docs/web.md` describes. */
export interface Game {
  puzzle: string;
  progress: string;
}

/** The first word of the progress of a puzzle that is still being entered. */
export const DRAFT = "draft";

export const isDraft = ({ progress }: Game): boolean => progress.startsWith(DRAFT);

export const wordsOf = ({ progress }: Game): string[] => progress.split(" ").filter(Boolean);

export function isSame(one: Game, other: Game): boolean {
  return one.puzzle === other.puzzle && one.progress === other.progress;
}

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  svg: string;
  viewBox: [left: number, top: number, width: number, height: number];
  cellSide: number;
}

/** The first game of a text, and how many the text holds. */
export interface Read extends Game {
  cases: number;
}

export interface PathView {
  picture: Picture;
  /** The columns', then the rows'. */
  counts: Count[];
  /** Once the puzzle is solved. */
  route: number[] | null;
  /** What anyone can see to be wrong with the track. */
  flaw: string | null;
}

export interface Count {
  name: string;
  value: number | null;
  status: "open" | "met" | "broken";
  centre: [x: number, y: number];
}

export interface PathCell {
  name: string;
  mark: "track" | "empty" | "unknown";
  links: string[];
  isEnd: boolean;
  lines: { name: string; laid: number; count: number }[];
}

export interface PathGrade {
  /** Unless it `isExact`, there may be more. */
  routes: number;
  isExact: boolean;
  /** If the rules for people solve it. */
  difficulty?: string | null;
  /** Why there is no route. */
  reason?: string;
}

/** The changes that would give a puzzle a route, and the cells of the likeliest. */
export interface Slips {
  text: string;
  cells: number[];
}

export type PathTool = "track" | "empty" | "used" | "side" | "erase";
export type PathPart = "start" | "finish" | "nothing" | { piece: string[] };

export interface Hint {
  verdict: string;
  right: boolean;
  stages: [where: string, why: string, what: string] | null;
  /** The steps by which the opposite of the move fails. */
  trial: string[];
  look: number[];
  changed: number[];
  /** After following the hint. */
  progress: string;
}

export interface Jump {
  from: number;
  to: number;
  /** As progress holds it. */
  word: string;
}

export interface KnightsView {
  picture: Picture;
  goal: Picture;
  /** The knight that has been lifted from the picture. */
  lifted: string | null;
  /** The board after the moves so far, as a puzzle of its own. */
  position: string;
  jumps: Jump[];
  /** A plain reason why no moves reach the goal. */
  obstacle: string | null;
}

/** Null is a hole. */
export type Content = "white" | "black" | "empty" | null;

export interface KnightsCell {
  name: string;
  content: Content;
}

export interface TurnsView extends Size {
  picture: Picture;
  corner: [row: number, column: number];
  summary: string;
  /** Whether it visits every cell, and whether the checker then accepts it. */
  isFull: boolean;
  isTour: boolean;
}

export type MapMark = "free" | "obstacle" | "start" | "end";

export interface MapCell {
  name: string;
  mark: MapMark;
}

/** The kind of tour that is wanted. */
export interface Wish {
  goal: "most" | "fewest";
  is_closed: boolean;
  may_leave_out: boolean;
  effort: number;
}

export interface MapAnswer {
  /** The tour, or the cells that keep the map from having one. */
  picture?: Picture;
  summary: string;
  /** Whether a longer search could add nothing. */
  isOptimal: boolean;
  /** Whether there is no tour even if cells are left out. */
  isFinal?: boolean;
  tour?: {
    numbered: Picture;
    cells: number[];
    /** As CSV. */
    corners: string;
    leftOut: number;
    leftOutBound: number;
  };
}

type On<More = unknown> = { game: Game } & More;

/** Each request's question and reply. A reply that is a string is a puzzle or progress. */
interface Requests {
  "path.read": [{ text: string }, Read];
  "path.generate": [Size & { difficulty: string; seed: number }, string];
  "path.blank": [Size, string];
  "path.place": [On<{ part: PathPart; cell: number }>, string];
  "path.count": [On<{ counts: (number | null)[] }>, string];
  "path.resize": [On<Size>, string];
  "path.play": [On, Game];
  "path.view": [On<{ look: number[]; wrong: number[]; blank: boolean }>, PathView];
  "path.describe": [On<{ cell: number }>, PathCell];
  "path.mark": [On<{ tool: PathTool; cells: number[] }>, string];
  "path.finish": [On<{ line: number }>, string];
  "path.grade": [On, PathGrade];
  "path.slips": [On, Slips | null];
  "path.hint": [On, Hint];
  "path.solve": [On, string];
  "knights.read": [{ text: string; goal: string }, Read];
  "knights.generate": [{ distance: number; seed: number }, string];
  "knights.shuffle": [On<{ seed: number }>, string];
  "knights.paint": [On<{ content: Content; cells: number[]; goal: boolean }>, string];
  "knights.resize": [On<Size>, string];
  "knights.view": [On<{ lift?: number }>, KnightsView];
  "knights.describe": [On<{ cell: number; goal: boolean }>, KnightsCell];
  "knights.solve": [On, { position: string; jump: Jump }[] | null];
  "map.read": [On<{ text: string }>, string];
  "map.paint": [On<{ mark: MapMark; cells: number[] }>, string];
  "map.resize": [On<Size>, string];
  "map.wish": [On<{ wish: Wish }>, string];
  "map.view": [On, { picture: Picture; ends: number[]; wish: Wish; text: string }];
  "map.describe": [On<{ cell: number }>, MapCell];
  "map.tour": [On, MapAnswer];
  "text.translate": [{ language: string; text: string }, string];
  "turns.read": [{ text: string }, Read];
  "turns.view": [On<{ corner: [row: number, column: number]; numbered: boolean }>, TurnsView];
  "turns.describe": [On<{ row: number; column: number }>, { name: string; step: string | null }];
  "turns.draw": [On<{ cells: number[] }>, string];
}

export type Name = keyof Requests;
export type Question<N extends Name> = Requests[N][0];
export type Reply<N extends Name> = Requests[N][1];

type Excerpt = [before: string, fault: string, after: string];

/** A problem to show to the player. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly excerpt: Excerpt | null = null,
  ) {
    super(message);
  }
}

export function encode<N extends Name>(name: N, question: Question<N>): string {
  const [puzzle = "", verb = ""] = name.split(".");
  return JSON.stringify({ [puzzle]: { [verb]: question } });
}

export function decode<N extends Name>(text: string): Reply<N> {
  const outcome: { reply: Reply<N> } | { refusal: { message: string; excerpt: Excerpt | null } } =
    JSON.parse(text);
  if ("refusal" in outcome) throw new Refusal(outcome.refusal.message, outcome.refusal.excerpt);
  return outcome.reply;
}
