// The two ways to ask the library: at once, or in a worker that can be stopped.

import address from "../../../target/wasm/wasm32-unknown-unknown/web/wazir_web.wasm";
import { startEngine } from "./engine";
import { decode, encode, type Name, type Question, Refusal, type Reply } from "./requests";
import type { Job, News } from "./worker";

const module = await WebAssembly.compileStreaming(fetch(address));
const engine = await startEngine(module, () => {});

/** For requests that never search. */
export function ask<N extends Name>(name: N, question: Question<N>): Reply<N> {
  return decode(engine(encode(name, question)));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

export class Cancelled extends Error {}

/** Runs one request at a time. A new one cancels the last. */
export class Runner {
  /** Started ahead of need, as that takes longer than most searches. */
  #worker: Worker | undefined = this.#start();
  #reject: ((why: Error) => void) | undefined;

  get isBusy(): boolean {
    return this.#reject !== undefined;
  }

  async ask<N extends Name>(
    name: N,
    question: Question<N>,
    onProgress?: (steps: number) => void,
  ): Promise<Reply<N>> {
    this.cancel();
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const response = await new Promise<string>((resolve, reject) => {
      this.#reject = reject;
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ("steps" in data) return onProgress?.(data.steps);
        if ("crash" in data) {
          return this.#stop(new Refusal(`the search failed, perhaps out of memory: ${data.crash}`));
        }
        this.#reject = undefined;
        resolve(data.response);
      };
      worker.postMessage(encode(name, question) satisfies Job);
    });
    return decode(response);
  }

  cancel(): void {
    if (this.isBusy) this.#stop(new Cancelled());
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onerror = () => this.#stop(new Refusal("the solver did not load; reload the page"));
    worker.postMessage(module satisfies Job);
    return worker;
  }

  #stop(why: Error): void {
    this.#worker?.terminate();
    this.#reject?.(why);
    this.#worker = this.#reject = undefined;
  }
}
