// What a program prints during one run.

import type { Ending, Job, Outcome } from "./protocol";
import { tell } from "./service";

/** Of standard error, this many characters at the end are kept. */
const MAX_ERRORS = 1 << 14;
/** Output matters in a run that never ends only if it is a short answer. */
const WRITES_SENT_AHEAD = 256;

export class Streams {
  readonly #start = performance.now();
  readonly #decoders = [new TextDecoder(), new TextDecoder()] as const;
  #stdout = "";
  #stderr = "";
  #writes = 0;
  #room: number;

  constructor(job: Job) {
    this.#room = job.maxOutput;
  }

  get isFlooded(): boolean {
    return this.#room < 0;
  }

  get milliseconds(): number {
    return performance.now() - this.#start;
  }

  print(bytes: Uint8Array): void {
    if (this.isFlooded) return;
    const printed = this.#decoders[0].decode(bytes.subarray(0, this.#room), { stream: true });
    this.#room -= bytes.length;
    this.#stdout += printed;
    if (this.#writes++ < WRITES_SENT_AHEAD) tell({ printed });
  }

  complain(bytes: Uint8Array): void {
    this.#stderr += this.#decoders[1].decode(bytes, { stream: true });
    if (this.#stderr.length > 2 * MAX_ERRORS) this.#stderr = this.#stderr.slice(-MAX_ERRORS);
  }

  outcome(ending: Ending): Outcome {
    return {
      ending: this.isFlooded ? "output" : ending,
      stdout: this.#stdout,
      stderr: this.#stderr,
      milliseconds: this.milliseconds,
    };
  }
}

/** Each browser has its own class of error for this. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|too much recursion/i.test(`${error}`);
}
