// The player's games, in the browser's local storage.
//
// Each game has a key of its own, so that neither another window nor a damaged entry can take a
// second game with it. A game that the player has touched is never dropped to make room.

import { KINDS, type Kind } from "./link";
import { type Game, isSame } from "./requests";

export interface Saved extends Game {
  id: string;
  kind: Kind;
  /** When it was last on the board, in milliseconds since 1970. */
  time: number;
  /** Whether it holds any of the player's work. Otherwise it lasts until the next of its kind. */
  kept: boolean;
}

const PREFIX = "wazir/2/";

/** Games that the browser refused to store. They last as long as the page. */
const refused = new Map<string, string>();

export const newId = (): string => Math.random().toString(36).slice(2);

/** Where storage is turned off, even naming it throws. */
function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isGame(value: unknown): value is Game & Partial<Saved> {
  const { puzzle, progress } = (value ?? {}) as Partial<Game>;
  return typeof puzzle === "string" && typeof progress === "string";
}

export function ids(): string[] {
  const keys = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...refused.keys()])];
}

function textOf(id: string): string | undefined {
  return refused.get(id) ?? attempt((storage) => storage.getItem(PREFIX + id)) ?? undefined;
}

/** Nothing, if the game is missing or damaged. */
export function read(id: string): Saved | undefined {
  const value = parse(textOf(id) ?? "");
  if (!isGame(value)) return undefined;
  const { puzzle, progress, time, kept } = value;
  const kind = KINDS.find((kind) => kind === value.kind);
  return kind && { id, kind, puzzle, progress, time: Number(time) || 0, kept: kept !== false };
}

/** The latest first. */
export function all(): Saved[] {
  return ids()
    .flatMap((id) => read(id) ?? [])
    .sort((one, other) => other.time - one.time);
}

function put(id: string, text: string): boolean {
  refused.set(id, text);
  // Room that has come free goes to every game that lacked it.
  for (const [id, text] of refused) {
    attempt((storage) => {
      storage.setItem(PREFIX + id, text);
      refused.delete(id);
    });
  }
  return !refused.has(id);
}

/** Says whether the browser took it. */
export function write({ id, ...game }: Saved): boolean {
  return put(id, JSON.stringify(game));
}

/** Whether the browser holds all of the player's work. */
export function isUpToDate(): boolean {
  return [...refused.keys()].every((id) => !read(id)?.kept);
}

/** Gives the way to put it back. */
export function remove(id: string): () => void {
  const text = textOf(id);
  refused.delete(id);
  attempt((storage) => storage.removeItem(PREFIX + id));
  return () => text !== undefined && put(id, text);
}

/** Calls `listener` when another window may have written, also while this one was asleep. */
export function watch(listener: () => void): void {
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, listener);
}

/**
 * Moves in the games of version 1, which kept a list for each kind with the current game first.
 * Says whether all could be read. What cannot is moved as it is, for the player to delete.
 */
export function migrate(): boolean {
  let [isWhole, time] = [true, Date.now()];
  for (const kind of KINDS) {
    const key = `wazir/1/${kind}`;
    const text = attempt((storage) => storage.getItem(key));
    if (!text) continue;
    const list = parse(text);
    const known = all().filter((game) => game.kind === kind);
    // Storage may have no room for both versions.
    localStorage.removeItem(key);
    const left = (Array.isArray(list) ? list : [text]).filter((entry: unknown) => {
      time -= 1;
      if (!isGame(entry)) {
        isWhole = false;
        return !put(newId(), JSON.stringify(entry));
      }
      const { puzzle, progress } = entry;
      if (known.some((game) => isSame(game, entry))) return false;
      return !write({ id: newId(), kind, puzzle, progress, time, kept: true });
    });
    if (left.length > 0) attempt((storage) => storage.setItem(key, JSON.stringify(left)));
  }
  return isWhole;
}
