// Asking `wazir-judge`, whose modules are fetched on first use. Their side is in `../../src`.

import lessons from "../../../../target/wasm/wasm32-unknown-unknown/web/examples/lessons.wasm";
import tester from "../../../../target/wasm/wasm32-unknown-unknown/web/examples/tester.wasm";
import { compiled } from "../engine";
import type { Language } from "../language";
import type { Job, Outcome } from "../tools/protocol";
import type { News } from "../worker";

export type Problem = "path" | "knights" | "turns";

/** A classic method and its input. */
export interface Run {
  problem: Problem;
  input: string;
  case: number;
  /** Those that are on. */
  switches: string[];
}

export interface Progress {
  step: number;
  positions: number;
  /** A run is stopped when it has taken too many positions. */
  state: "running" | "over" | "stopped";
}

export interface PathBoard {
  problem: "path";
  event: string;
  /** The cell that the event is about, and the line through it that caused a cut. */
  cell: number | null;
  line: "row" | "column" | null;
  /** What is left of the counts. */
  columns: number[];
  rows: number[];
  route: number[];
}

export interface KnightsBoard {
  problem: "knights";
  event: string;
  svg: string;
  wrong: number[];
  depth: number;
  made: number;
  estimate: number;
}

export interface TurnsBoard {
  problem: "turns";
  event: string;
  side: number;
  layer: number;
  end: "head" | "tail";
  /** Numbers up to this one are the head's. */
  head: number;
  /** A square window on the matrix, with 0 in the cells to come. */
  numbers: number[];
  /** The numbers that the last step wrote. */
  fresh: number[];
  turns: number;
}

export interface Frame extends Progress {
  cases: number;
  board: PathBoard | KnightsBoard | TurnsBoard;
}

/** What a program is tested on. */
export type Task = Problem | "uva";

export interface Advice {
  text: string;
  /** Its place in the lessons. */
  lesson: string;
  id: string;
}

export type Block = { heading: string } & (
  | { kind: "paragraph"; tone: "good" | "mixed" | "bad"; text: string }
  | { kind: "input"; text: string }
  /** Each line says whether it is the program's own. */
  | { kind: "excerpt"; lines: [string, boolean][] }
  | { kind: "advice"; advice: Advice }
);

/** The failing input's cases, and the outputs if they are short enough to draw. */
export interface Boards {
  cases: ({ columns: number[]; rows: number[] } | { svg: string } | { side: number })[];
  /** The case that was answered wrongly. */
  wrong: number | null;
  output: string | null;
  answer: string | null;
}

export interface Report {
  blocks: Block[];
  boards: Boards | null;
  failure: { name: string; input: string; isSlow: boolean; isHard: boolean } | null;
  isSlownessExplained: boolean;
  /** The tests that passed, the seconds of the slowest, and the seconds allowed. */
  tests: number;
  slowest: number;
  limit: number;
}

/** The standard that took the program, if the usual one did not. */
export interface OtherStandard {
  used: string;
  usual: string;
}

interface Terms {
  task: Task;
  source: string;
  timeFactor: number;
  standard?: OtherStandard;
}

type Hunting = { job: Job; phase: string; isSanitized: boolean } | { report: Report };

interface Requests {
  hunt: [{ terms: Terms; language: Language }, Hunting];
  ran: [Outcome & { now: number }, Hunting];
  explain: [{ errors: string; language: Language }, Advice[]];
  inputs: [Task, string[]];
  check: [{ task: Task; number: number; output: string; language: Language }, Report];
  frame: [{ run: Run; step: number }, Frame];
  count: [Run, Progress];
}

/** The input is not a case of the problem. */
export class BadInput extends Error {}

const MODULES = { lessons, tester };

/** A worker, started at the first request, that answers them in turn. */
export class Judge {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** `lessons` answers `frame` and `count`, and `tester` the rest. */
  constructor(private readonly module: keyof typeof MODULES) {}

  /** A request that is aborted before its reply is never answered. */
  ask<Name extends keyof Requests>(
    name: Name,
    question: Requests[Name][0],
    signal: AbortSignal,
  ): Promise<Requests[Name][1]> {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ [name]: question });
      const takeTurn = async (): Promise<void> => {
        const outcome = !signal.aborted && JSON.parse(await this.#send(request));
        if (signal.aborted) return;
        if ("refusal" in outcome) throw new BadInput(outcome.refusal.message);
        resolve(outcome.reply);
      };
      this.#last = this.#last.then(takeTurn).catch(reject);
    });
  }

  async #send(request: string): Promise<string> {
    const module = await compiled(MODULES[this.module]);
    const worker = this.#worker ?? new Worker("worker.js", { type: "module" });
    if (!this.#worker) worker.postMessage(module);
    this.#worker = worker;
    return new Promise((resolve, reject) => {
      const fail = (why: string): void => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(why));
      };
      worker.onerror = () => fail("worker.js did not load");
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ("crash" in data) fail(data.crash);
        else if ("response" in data) resolve(data.response);
      };
      worker.postMessage(request);
    });
  }
}
