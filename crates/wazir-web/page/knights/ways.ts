// The fewest moves from the board to its goal, and playing them.
//
// One job does both, so a search that is under way serves Best move and Watch as well.

import { foreground, type Job } from "../jobs";
import { ask } from "../library";
import { type Game, type Jump, wordsOf } from "../requests";
import { session } from "../session";
import { jobs } from "../words";

const MILLISECONDS_PER_MOVE = 700;

/** The fewest moves to the goal and the first of them, or null if none lead there. */
type Way = { left: number; next?: Jump } | null;

const ways = new Map<string, Way>();
/** How many moves the running job has yet to play. */
let movesToPlay = 0;

export function wayFrom(position: string): Way | undefined {
  const [start, goal] = position.split(" ");
  return start === goal ? { left: 0 } : ways.get(position);
}

export function after(game: Game, jump: Jump): Partial<Game> {
  return { progress: [...wordsOf(game), jump.word].join(" ") };
}

export function isWatching(): boolean {
  return foreground.running === jobs.count && movesToPlay > 1;
}

/** Goes by the board as it is after each wait, as the player may have moved meanwhile. */
async function pursue(job: Job): Promise<void> {
  for (;;) {
    const { game } = session;
    const { position } = ask("knights.view", { game });
    const way = wayFrom(position);
    if (way === undefined) {
      const steps = await job.ask("knights.solve", { game });
      if (!steps) ways.set(position, null);
      steps?.forEach(({ position, jump }, made) => {
        ways.set(position, { left: steps.length - made, next: jump });
      });
    } else if (way?.next && movesToPlay > 0) {
      const rest = way.left > 1 ? movesToPlay - 1 : 0;
      session.change(after(game, way.next));
      movesToPlay = rest;
      session.redraw();
      if (rest > 0) await job.pause(MILLISECONDS_PER_MOVE);
    } else {
      return;
    }
  }
}

/** Counts the moves to go, and plays up to `moves` of them in place of any planned before. */
export function playBest(moves: number): void {
  movesToPlay = moves;
  if (foreground.running !== jobs.count) {
    foreground.start(jobs.count, pursue).finally(() => session.redraw());
  }
  session.redraw();
}
