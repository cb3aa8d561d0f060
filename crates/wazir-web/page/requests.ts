// What the page may ask the library. The other side of each request is in `../src`.
// A cell is its number in the picture, counting row by row from 0.

/** A puzzle and a player's progress, in the forms that `docs/web.md` describes. */
export interface Game {
  puzzle: string;
  progress: string;
}

/** The progress of a puzzle that is still being entered. */
export const DRAFT = "draft";

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  svg: string;
  viewBox: [left: number, top: number, width: number, height: number];
  cellSide: number;
}

/** The first puzzle of a text, and how many the text holds. */
export interface Read {
  puzzle: string;
  cases: number;
}

export interface PathView {
  picture: Picture;
  /** The columns', then the rows'. */
  counts: { name: string; value: number | null; centre: [x: number, y: number] }[];
  /** Once the puzzle is solved. */
  route: number[] | null;
}

export type PathTool = "track" | "empty" | "used" | "side" | "erase";
export type PathPart = "start" | "finish" | { piece: string[] };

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
  text: string;
}

export interface KnightsView {
  picture: Picture;
  goal: string;
  /** The board after the moves so far, as a puzzle of its own. */
  position: string;
  jumps: Jump[];
  mismatch: string | null;
}

export interface TurnsView extends Size {
  picture: Picture;
  corner: [row: number, column: number];
  summary: string;
  complete: boolean;
}

type On<More = unknown> = { game: Game } & More;

/** Each request's question and reply. A reply that is a string is a puzzle, progress or words. */
interface Requests {
  "path.read": [{ text: string }, Read];
  "path.generate": [Size & { difficulty: string; seed: number }, string];
  "path.blank": [Size, string];
  "path.place": [On<{ part: PathPart; cell: number }>, string];
  "path.count": [On<{ counts: (number | null)[] }>, string];
  "path.view": [On<{ look: number[]; wrong: number[]; blank: boolean }>, PathView];
  "path.describe": [On<{ cell: number }>, string];
  "path.mark": [On<{ tool: PathTool; cells: number[] }>, string];
  "path.finish": [On<{ line: number }>, string];
  "path.grade": [On, string | null];
  "path.hint": [On, Hint];
  "path.solve": [On, string];
  "knights.read": [{ text: string; goal: string }, Read];
  "knights.generate": [{ distance: number; seed: number }, string];
  "knights.shuffle": [On<{ seed: number }>, string];
  "knights.paint": [On<{ symbol: string; cells: number[] }>, string];
  "knights.view": [On, KnightsView];
  "knights.describe": [On<{ cell: number }>, string];
  "knights.solve": [On, { position: string; jump: Jump }[] | null];
  "turns.read": [{ text: string }, Game];
  "turns.view": [On<{ corner: [row: number, column: number]; numbered: boolean }>, TurnsView];
  "turns.describe": [On<{ row: number; column: number }>, string];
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
