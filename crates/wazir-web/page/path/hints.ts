// Hints that give away more with each request: where to look, the rule, the move.

import { board } from "../board";
import { make } from "../dom";
import { say } from "../messages";
import type { Game, Hint } from "../requests";
import { session } from "../session";
import { work } from "../work";

const LAST_STAGE = 2;

/** The hint holds for its game only. */
let given: { game: Game; hint: Hint; stage: number } | undefined;

interface Shown {
  tone: "plain" | "bad";
  content: Node[];
  look: number[];
  wrong: number[];
  targets: number[];
}

function hintFor({ puzzle, progress }: Game): typeof given {
  return given?.game.puzzle === puzzle && given.game.progress === progress ? given : undefined;
}

/** What to show of the hint for `game`, if one has been asked for. */
export function currentHint(game: Game): Shown | undefined {
  const current = hintFor(game);
  if (!current?.hint.stages) return undefined;
  const { right, verdict, trial, look, changed } = current.hint;
  const isLast = current.stage === LAST_STAGE;
  const sentences = current.hint.stages.slice(0, current.stage + 1);
  const content: Node[] = [...(right ? [] : [verdict]), ...sentences].map((it) =>
    make("p", {}, it),
  );
  if (isLast && trial.length > 0) {
    const steps = make("ol", {}, ...trial.map((step) => make("li", {}, step)));
    content.push(make("details", {}, make("summary", {}, "Step by step"), steps));
  }
  const offer = right ? "make the move" : "remove them";
  content.push(make("small", {}, `Press Hint again ${isLast ? `to ${offer}` : "for more"}.`));
  return {
    tone: right ? "plain" : "bad",
    content,
    look,
    wrong: !right && current.stage > 0 ? changed : [],
    targets: right && isLast ? changed : [],
  };
}

export async function nextHint(): Promise<void> {
  const { game } = session;
  const current = hintFor(game);
  if (current?.stage === LAST_STAGE) {
    given = undefined;
    return session.change({ progress: current.hint.progress });
  }
  if (current) {
    current.stage += 1;
  } else {
    const hint = await work("Looking for a hint", "path.hint", { game });
    if (!hint.stages) return tell(game, hint);
    given = { game, hint, stage: 0 };
    board.moveCursor(hint.look[0] ?? board.cursor);
    board.revealCursor();
  }
  session.redraw();
}

export async function check(): Promise<void> {
  const { game } = session;
  tell(game, await work("Checking", "path.hint", { game }));
}

function tell(game: Game, { right, verdict }: Hint): void {
  if (game === session.game) say(right ? "good" : "bad", verdict);
}
