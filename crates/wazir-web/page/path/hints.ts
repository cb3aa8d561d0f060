// Hints that give away more with each request: where to look, the rule, the move.

import { board } from "../board";
import { make } from "../dom";
import { foreground } from "../jobs";
import { type Game, type Hint, isSame } from "../requests";
import { session } from "../session";
import { clearNotice, type Message, notify } from "../status";
import { jobs, path as words } from "../words";

const LAST_STAGE = 2;

/** The hint holds for its game only. */
let given: { game: Game; hint: Hint; stage: number } | undefined;

/** Words about the board, with the cells that they point at. */
export interface Remark extends Message {
  look?: number[];
  wrong?: number[];
  targets?: number[];
}

const hintFor = (game: Game): typeof given =>
  given && isSame(given.game, game) ? given : undefined;

/** What to show of the hint for `game`, if one has been asked for. */
export function currentHint(game: Game): Remark | undefined {
  const current = hintFor(game);
  if (!current?.hint.stages) return undefined;
  const { hint, stage } = current;
  const { right, verdict, trial, look, changed } = hint;
  const isLast = stage === LAST_STAGE;
  const sentences = current.hint.stages.slice(0, stage + 1);
  if (!right) sentences[0] = `${verdict} ${sentences[0]}`;
  // A small screen shows only the latest.
  const content: Message["content"] = sentences.map((text, place) =>
    make("p", { className: place < stage ? "earlier" : "latest" }, text),
  );
  const offer = !isLast ? words.hintAgain : right ? words.hintToPlay : words.hintToRemove;
  content.push(" ", make("small", {}, offer));
  if (isLast && trial.length > 0) {
    const steps = make("ol", {}, ...trial.map((step) => make("li", {}, step)));
    content.push(make("details", {}, make("summary", {}, words.stepByStep), steps));
  }
  return {
    tone: right ? undefined : "bad",
    content,
    look,
    wrong: !right && stage > 0 ? changed : [],
    targets: right && isLast ? changed : [],
  };
}

function tell({ right, verdict }: Hint): void {
  notify({ tone: right ? "good" : "bad", content: [verdict] });
}

/** Asks about the marks on the board, and drops the reply if they change meanwhile. */
function examine(label: string, use: (hint: Hint) => void): void {
  const { game } = session;
  foreground.start(label, async (job) => {
    const hint = await job.ask("path.hint", { game });
    if (isSame(game, session.game)) use(hint);
  });
}

export function nextHint(): void {
  const current = hintFor(session.game);
  clearNotice();
  if (current?.stage === LAST_STAGE) {
    given = undefined;
    session.change({ progress: current.hint.progress });
  } else if (current) {
    current.stage += 1;
    session.redraw();
  } else {
    examine(jobs.hint, (hint) => {
      if (!hint.stages) return tell(hint);
      given = { game: session.game, hint, stage: 0 };
      session.redraw();
      board.moveCursor(hint.look[0] ?? board.cursor);
      board.revealCursor();
    });
  }
}

export function check(): void {
  examine(jobs.check, tell);
}
