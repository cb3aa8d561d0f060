// Whatever goes on after the player's action has returned: searches, and moves that play themselves.

import { Runner } from "./library";
import type { Name, Question, Reply } from "./requests";
import { showProgress } from "./status";
import { jobs as words } from "./words";

/** A report that comes and goes faster than this is only a flicker. */
const QUIET_MILLISECONDS = 200;

export class Cancelled extends Error {}

/** The only ways for a job to wait. Both throw once it is cancelled, so it can do no more. */
export interface Job {
  ask<N extends Name>(name: N, question: Question<N>): Promise<Reply<N>>;
  pause(milliseconds: number): Promise<void>;
}

/** Runs one job at a time. A new one cancels the last. */
class Lane {
  #runner = new Runner();
  #job: { label: string; end: AbortController } | undefined;

  constructor(private readonly report: (progress: string | undefined) => void) {}

  /** The label of the job that is running. */
  get running(): string | undefined {
    return this.#job?.label;
  }

  async start(label: string, body: (job: Job) => Promise<void>): Promise<void> {
    this.cancel();
    const job = { label, end: new AbortController() };
    const { signal } = job.end;
    this.#job = job;
    try {
      await body({
        ask: (name, question) => this.#ask(label, signal, name, question),
        async pause(milliseconds) {
          await new Promise((resolve) => setTimeout(resolve, milliseconds));
          signal.throwIfAborted();
        },
      });
    } finally {
      if (this.#job === job) this.#job = undefined;
    }
  }

  cancel(): void {
    this.#job?.end.abort(new Cancelled());
    this.#job = undefined;
  }

  async #ask<N extends Name>(
    label: string,
    signal: AbortSignal,
    name: N,
    question: Question<N>,
  ): Promise<Reply<N>> {
    const start = performance.now();
    let steps = 0;
    const tick = (): void =>
      this.report(words.progress(label, (performance.now() - start) / 1000, steps));
    const ticker = setInterval(tick, QUIET_MILLISECONDS);
    try {
      return await this.#runner.ask(name, question, signal, (done) => {
        steps = done;
      });
    } finally {
      clearInterval(ticker);
      this.report(undefined);
    }
  }
}

/** What the player is waiting for, with its progress and its Cancel button. */
export const foreground = new Lane(showProgress);
/** What nobody asked for. */
export const background = new Lane(() => {});
