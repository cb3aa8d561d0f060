// How many solutions the puzzle on the board has, and where it was mistyped if it has none.

import { background } from "../jobs";
import { edit } from "../opening";
import { type Game, isDraft, type PathGrade, type Slips } from "../requests";
import { session } from "../session";
import { path as words } from "../words";
import type { Remark } from "./hints";

interface Findings {
  puzzle: string;
  grade?: PathGrade;
  /** Null if there are none. */
  slips?: Slips | null;
}

let latest: Findings = { puzzle: "" };

const findingsOn = ({ puzzle }: Game): Findings => (puzzle === latest.puzzle ? latest : { puzzle });

export function findGrade(): void {
  const { game } = session;
  const findings = findingsOn(game);
  if (isDraft(game) || findings.slips !== undefined || (findings === latest && background.running))
    return;
  latest = findings;
  background.start("grade", async (job) => {
    findings.grade ??= await job.ask("path.grade", { game });
    session.redraw();
    findings.slips = findings.grade.reason ? await job.ask("path.slips", { game }) : null;
    if (findings.slips) session.redraw();
  });
}

export function gradeOf(game: Game): string {
  const { grade } = findingsOn(game);
  return grade ? words.grade(grade) : "";
}

/** What a player should know before spending time on the puzzle. */
export function warningOf(game: Game): Remark | undefined {
  const { grade, slips } = findingsOn(game);
  const action = { label: words.edit, run: edit };
  if (grade?.reason) {
    // A likely slip is more use than the reason.
    const content = [slips ? words.likelySlips(slips.text) : words.noSolution(grade.reason)];
    return { tone: "bad", content, action, look: slips?.cells };
  }
  const isAmbiguous = grade !== undefined && grade.routes > 1 && game.progress === "";
  return isAmbiguous ? { content: [words.severalSolutions(grade)], action } : undefined;
}
