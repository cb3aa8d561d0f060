// The library's hunt, with the runs made here, and what the browser leaves in doubt about it.

import { language as spoken, words } from "../../language";
import type { Outcome } from "../../tools/protocol";
import type { Judge, Report, Task } from "../judge";
import type { Program } from "./program";
import { catches, hasPlainLong, hasVoidMain, type Language } from "./source";

/** Python takes up to this many times as long in a browser. Compiled code is nearly as fast. */
const TIME_FACTOR: Record<Language, number> = { c: 1, cpp: 1, python: 3 };

const NO_RUN: Outcome = { ending: { status: 0 }, stdout: "", stderr: "", milliseconds: 0 };

export interface Findings {
  report: Report;
  /** Sentences on why a judge may find otherwise. */
  doubts: string[];
}

/** The program cannot be judged here. */
export class Unsupported extends Error {}

function doubts(report: Report, { source, language }: Program, hasOverflowed: boolean): string[] {
  const { failure, slowest, limit } = report;
  const judgesLimit = limit / TIME_FACTOR[language];
  const isNative = language !== "python";
  const applies = {
    "slow-here": failure?.isSlow && (failure.isHard || !report.isSlownessExplained),
    "near-limit": !failure && slowest > judgesLimit / 2,
    stack: hasOverflowed,
    long: failure && !failure.isSlow && isNative && hasPlainLong(source),
    "void-main": isNative && hasVoidMain(source),
  };
  const figures = { limit, judgesLimit, slowest: slowest.toFixed(2), language };
  return Object.entries(applies).flatMap(([id, it]) => (it ? [words(`doubt-${id}`, figures)] : []));
}

export async function hunt(
  judge: Judge,
  task: Task,
  program: Program,
  signal: AbortSignal,
  onRun: (phase: string, runs: number) => void,
): Promise<Findings> {
  const { source, language, standard } = program;
  const obstacles = new Map<string, Outcome["obstacle"]>();
  const terms = { task, source, timeFactor: TIME_FACTOR[language], standard };
  let state = await judge.ask("hunt", { terms, language: spoken }, signal);
  for (let runs = 1; "job" in state; runs++) {
    onRun(state.phase, runs);
    const build = state.isSanitized ? await program.sanitized() : program;
    const outcome = (await build?.run(state.job)) ?? NO_RUN;
    if (outcome.obstacle === "exception" && catches(source)) throw new Unsupported();
    if (outcome.obstacle) obstacles.set(state.job.input, outcome.obstacle);
    state = await judge.ask("ran", { ...outcome, now: performance.now() }, signal);
  }
  const { report } = state;
  const hasOverflowed = obstacles.get(report.failure?.input ?? "") === "stack";
  return { report, doubts: doubts(report, program, hasOverflowed) };
}
