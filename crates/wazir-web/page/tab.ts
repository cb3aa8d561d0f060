// What the page needs from each of its tabs.

import type { Point } from "./board";
import type { Stroke } from "./board/strokes";
import type { Game, Read, Size } from "./requests";
import type { Message } from "./status";

export interface Heading {
  size: Size;
  detail: string;
}

export interface Drawn extends Heading {
  /** Chooses the controls: those whose `data-for` names it. */
  mode: string;
  message: Message;
}

export interface Tab {
  /** The puzzle for a first visit. */
  first(): string;
  /** Draws `game`, under a stroke that is still being made. Throws first if it is damaged. */
  draw(game: Game, stroke?: Stroke): Drawn;
  /** For the list of games. */
  sketch(game: Game): Heading & { svg: string };
  /** The game has changed for good, and has been drawn. */
  settled?(): void;
  /** What a finished stroke changes. */
  edit(game: Game, stroke: Stroke): Partial<Game>;
  /** If a drag only moves the picture: what to do with the cells that scrolling cannot cover. */
  slider?(game: Game): ((cells: Point) => void) | undefined;
  describe(game: Game, cell: number): string;
  read(text: string): Read;
  draft?: {
    resized(draft: Game, size: Size): string;
    finished(draft: Game): Game;
  };
  /** What letters do. */
  keys?: Record<string, () => unknown>;
}
