// The tabs, and the way from one to another.

import { knights } from "./knights";
import { type Kind, readLink } from "./link";
import { map } from "./map";
import { openLink } from "./opening";
import { path } from "./path";
import { Refusal } from "./requests";
import { type Entry, newGame, session } from "./session";
import { messageOf, notify } from "./status";
import type { Saved } from "./store";
import * as store from "./store";
import type { Tab } from "./tab";
import { turns } from "./turns";
import { games, links } from "./words";

export const tabs: Record<Kind, Tab> = { path, knights, turns, map };

export const currentTab = (): Tab => tabs[session.game.kind];

/** Says whether the game could be read. */
function tryToStart(game: Saved, entry?: Entry): boolean {
  try {
    session.start(game, entry);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Takes up the first of `candidates` that can be read, or else a first puzzle of `kind`. */
export function takeUp(kind: Kind, candidates: Saved[], entry?: Entry): void {
  const place = candidates.findIndex((game) => tryToStart(game, entry));
  if (place < 0) session.start(newGame(kind, { puzzle: tabs[kind].first(), progress: "" }), entry);
  if (place !== 0 && candidates.length > 0) notify({ tone: "bad", content: [games.damaged] });
}

export const gamesOf = (kind: Kind): Saved[] => store.all().filter((game) => game.kind === kind);

/** Shows the game of this entry in the browser's history, or else what the address asks for. */
export function followAddress(): void {
  const visited = typeof history.state === "string" ? store.read(history.state) : undefined;
  if (visited && tryToStart(visited, "replaceState")) return;
  if (location.hash === "") {
    takeUp("path", store.all(), "replaceState");
    return;
  }
  try {
    openLink(readLink(location.hash), "replaceState");
  } catch (error) {
    if (session.game.puzzle) session.showAddress();
    else takeUp("path", store.all(), "replaceState");
    notify({ tone: "bad", content: [links.refused(messageOf(error))] });
  }
}
