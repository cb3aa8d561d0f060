// What the page needs from each of the three puzzles.

import type { Game, Read } from "./requests";
import type { Stroke } from "./strokes";

export interface Tab {
  /** The puzzle for a first visit. */
  first(): string;
  /** Draws `game`, and names the mode whose controls it needs. Throws first if it is damaged. */
  draw(game: Game): string;
  /** The game has changed for good, and has been drawn. */
  settled?(): void;
  /** What a stroke changes. It has no other effect until it `isFinished`. */
  edit(game: Game, stroke: Stroke, isFinished: boolean): Partial<Game>;
  describe(game: Game, cell: number): string;
  read(text: string): Read & Partial<Game>;
  /** What letters do while the board has the focus. */
  keys?: Record<string, () => unknown>;
}
