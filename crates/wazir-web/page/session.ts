// The game on the page: its undo history, its place in the address bar and in the store.
//
// Only a move changes a saved game. Whatever would replace its progress makes another game.

import { background, foreground } from "./jobs";
import { type Kind, writeLink } from "./link";
import { DRAFT, type Game, isDraft, isSame } from "./requests";
import { clearNotice, notify } from "./status";
import type { Saved } from "./store";
import * as store from "./store";
import { games as words } from "./words";

/** How a game enters the browser's history. */
export type Entry = "pushState" | "replaceState";

export function newGame(kind: Kind, { puzzle, progress }: Game, kept = false): Saved {
  return { id: store.newId(), kind, puzzle, progress, time: 0, kept };
}

class Session {
  game = newGame("path", { puzzle: "", progress: "" });
  isSaved = true;
  #past: Saved[] = [];
  #future: Saved[] = [];
  /** Draws a game, and throws before any effect if the game is damaged. */
  draw: (game: Saved) => void = () => {};
  /** The game has been drawn and saved. It `isNew` if it is not the last one played on. */
  onChange: (isNew: boolean) => void = () => {};

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Puts another game on the board. The browser's Back button returns to the last one. */
  start(game: Saved, entry: Entry = "pushState"): void {
    this.draw(game);
    foreground.cancel();
    background.cancel();
    [this.#past, this.#future] = [[], []];
    this.#settle(game, entry);
  }

  /** Makes a move, which can be undone. */
  change(change: Partial<Game>): void {
    this.#advance({ ...this.game, ...change, kept: true });
  }

  /** Goes on with other progress as a new game. Undo returns to this one, which stays saved. */
  branch(progress: string): void {
    const { kind, puzzle, kept, progress: left } = this.game;
    this.#advance(newGame(kind, { puzzle, progress }));
    if (kept && left !== "" && left !== progress) notify(words.kept);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  redraw(): void {
    this.draw(this.game);
  }

  saveAgain(): void {
    if (!this.isSaved) this.#playOn(this.game);
  }

  /** Takes over the moves that another window has made in this game. */
  catchUp(): void {
    const theirs = this.#rival();
    if (!theirs) return;
    this.draw(theirs);
    this.#past.push(this.game);
    [this.game, this.#future] = [theirs, []];
    this.showAddress();
    this.onChange(false);
    notify(words.followed);
  }

  /** The address names the puzzle, and the browser's history the game. */
  showAddress(entry: Entry = "replaceState"): void {
    const { id, kind, puzzle } = this.game;
    const fragment = writeLink({ kind, puzzle, progress: isDraft(this.game) ? DRAFT : "" });
    const isAnother = id !== history.state;
    if (isAnother || fragment !== location.hash) {
      history[isAnother ? entry : "replaceState"](id, "", fragment);
    }
  }

  /** This game as it is stored, if another window has changed it. */
  #rival(): Saved | undefined {
    const stored = store.read(this.game.id);
    return stored && !isSame(stored, this.game) ? stored : undefined;
  }

  #advance(game: Saved): void {
    this.draw(game);
    if (isSame(game, this.game)) return;
    this.#past.push(this.game);
    this.#future = [];
    this.#playOn(game);
  }

  #travel(from: Saved[], to: Saved[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.game);
    // A game that was left by a branch may have gone on in another window.
    const game = (step.id !== this.game.id && store.read(step.id)) || step;
    this.draw(game);
    this.#playOn(game);
  }

  #playOn(game: Saved): void {
    if (game.id !== this.game.id || !this.#rival()) {
      this.#settle(game);
      return;
    }
    const id = store.newId();
    const rename = (step: Saved): Saved => (step.id === game.id ? { ...step, id } : step);
    [this.#past, this.#future] = [this.#past.map(rename), this.#future.map(rename)];
    this.#settle(rename(game));
    notify(words.forked);
  }

  #settle(game: Saved, entry?: Entry): void {
    if (game.id !== this.game.id) {
      const isIdle = ({ id, kind, kept }: Saved): boolean =>
        !kept && kind === game.kind && id !== game.id;
      for (const { id } of store.all().filter(isIdle)) store.remove(id);
    }
    const wasSaved = this.isSaved;
    this.game = { ...game, time: Date.now() };
    store.write(this.game);
    this.isSaved = store.isUpToDate();
    this.showAddress(entry);
    clearNotice();
    this.onChange(entry !== undefined);
    if (wasSaved && !this.isSaved) notify({ tone: "bad", content: [words.notSaved] });
  }
}

export const session = new Session();
