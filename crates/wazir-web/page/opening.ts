// Which game a puzzle, a link or a draft leads to. None of these writes over a game.

import type { Kind, Link } from "./link";
import { DRAFT, type Game, isDraft, isSame } from "./requests";
import { type Entry, newGame, session } from "./session";
import { notify } from "./status";
import type { Saved } from "./store";
import * as store from "./store";
import { games as words } from "./words";

function twinOf(kind: Kind, game: Game): Saved | undefined {
  return store.all().find((other) => other.kind === kind && isSame(other, game));
}

/** The latest game in which the player has made a move on a puzzle. */
function played(kind: Kind, puzzle: string): Saved | undefined {
  const isStarted = (game: Saved): boolean => game.kept && game.progress !== "" && !isDraft(game);
  return store.all().find((it) => it.kind === kind && it.puzzle === puzzle && isStarted(it));
}

/** Shows just what was asked for, and offers the player's earlier game of that puzzle. */
export function open(kind: Kind, puzzle: string, progress = "", entry?: Entry): void {
  const [game, earlier] = [{ puzzle, progress }, played(kind, puzzle)];
  const isWork = progress !== "" && !isDraft(game);
  session.start(twinOf(kind, game) ?? newGame(kind, game, isWork), entry);
  if (!earlier || isDraft(game) || earlier.id === session.game.id) return;
  const run = (): void => session.start(store.read(earlier.id) ?? earlier);
  notify({ content: [words.playedBefore], action: { label: words.resume, run } });
}

/** Shows a puzzle where the player left it. */
export function resume(kind: Kind, puzzle: string, entry?: Entry): void {
  const earlier = played(kind, puzzle);
  if (!earlier) {
    open(kind, puzzle, "", entry);
    return;
  }
  session.start(earlier, entry);
  notify(words.resumed);
}

export function openLink({ kind, puzzle, progress }: Link, entry?: Entry): void {
  if (progress) open(kind, puzzle, progress, entry);
  else resume(kind, puzzle, entry);
}

/** Makes a draft of the puzzle, which carries the progress along. A started game stays as it is. */
export function edit(): void {
  const { game } = session;
  const draft = { ...game, progress: `${DRAFT} ${game.progress}`.trim() };
  session.start(game.progress === "" ? draft : newGame(game.kind, draft));
}

/** Replaces the draft on the board with `game`, which is what it has come to. */
export function play(game: Game): void {
  const draft = session.game;
  const twin = twinOf(draft.kind, game);
  session.start(twin ? { ...twin, kept: twin.kept || draft.kept } : { ...draft, ...game });
  if (twin) store.remove(draft.id);
}
