// Games kept in the browser, the latest first.

import type { Kind } from "./link";
import { messageOf, warn } from "./messages";
import { DRAFT, type Game } from "./requests";

/** It is part of the key, so that no version of the page writes over another's games. */
const VERSION = 1;
const MAX_GAMES = 50;
/** Browsers give a site about five million characters, and there are three lists. */
const MAX_CHARACTERS = 1_500_000;

const key = (kind: Kind): string => `wazir/${VERSION}/${kind}`;

function isGame(value: Partial<Game> | null): value is Game {
  return typeof value?.puzzle === "string" && typeof value.progress === "string";
}

export function savedGames(kind: Kind): Game[] {
  try {
    const games: unknown = JSON.parse(localStorage.getItem(key(kind)) ?? "[]");
    if (Array.isArray(games) && games.every(isGame)) return games;
    throw new Error("it is no list of games");
  } catch (error) {
    warn(`Your saved progress cannot be read: ${messageOf(error)}.`);
    return [];
  }
}

/** Keeps `game`, and the other games that have been started. */
export function save(kind: Kind, game: Game): void {
  const isReplaced = (old: Game): boolean => old.puzzle === game.puzzle && game.progress !== DRAFT;
  const isStarted = (old: Game): boolean => old.progress !== "" && old.progress !== DRAFT;
  const others = savedGames(kind).filter((old) => isStarted(old) && !isReplaced(old));
  const games = [game, ...others].slice(0, MAX_GAMES);
  while (games.length > 1 && JSON.stringify(games).length > MAX_CHARACTERS) games.pop();
  try {
    localStorage.setItem(key(kind), JSON.stringify(games));
  } catch {
    warn(
      "This browser does not let the page save your progress. Share makes a link that holds it.",
    );
  }
}
