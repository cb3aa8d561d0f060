// The game on the page: its undo history, its place in the address bar and in the store.

import { type Kind, writeLink } from "./link";
import { DRAFT, type Game } from "./requests";
import { save, savedGames } from "./store";
import { runner } from "./work";

class Session {
  kind: Kind = "path";
  game: Game = { puzzle: "", progress: "" };
  #past: Game[] = [];
  #future: Game[] = [];
  /** Draws a game, and throws before any effect if the game is damaged. */
  draw: (kind: Kind, game: Game) => void = () => {};
  onChange: () => void = () => {};

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Opens a puzzle where the player left it. The browser's Back button returns to the last one. */
  open(kind: Kind, puzzle: string): void {
    const isIt = (game: Game): boolean => game.puzzle === puzzle && game.progress !== DRAFT;
    this.start(kind, savedGames(kind).find(isIt) ?? { puzzle, progress: "" });
  }

  start(kind: Kind, game: Game, entry: "pushState" | "replaceState" = "pushState"): void {
    this.draw(kind, game);
    runner.cancel();
    [this.kind, this.#past, this.#future] = [kind, [], []];
    this.#settle(game, entry);
    // On a phone, the controls that open a puzzle lie below the board.
    scrollTo({ top: 0 });
  }

  /** Makes a change that can be undone. */
  change(change: Partial<Game>): void {
    const game = { ...this.game, ...change };
    this.draw(this.kind, game);
    if (game.puzzle === this.game.puzzle && game.progress === this.game.progress) return;
    this.#past.push(this.game);
    this.#future = [];
    this.#settle(game);
  }

  redraw(): void {
    this.draw(this.kind, this.game);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.draw(this.kind, game);
    this.#settle(game);
  }

  #settle(game: Game, entry: "pushState" | "replaceState" = "replaceState"): void {
    this.game = game;
    save(this.kind, game);
    const fragment = writeLink({ kind: this.kind, puzzle: game.puzzle });
    if (fragment !== location.hash) history[entry](null, "", fragment);
    this.onChange();
  }
}

export const session = new Session();
