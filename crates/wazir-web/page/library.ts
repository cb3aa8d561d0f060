// The two ways to ask the library: at once, or in a worker that can be stopped.

import puzzles from "../../../target/wasm/wasm32-unknown-unknown/web/examples/puzzles.wasm";
import tours from "../../../target/wasm/wasm32-unknown-unknown/web/examples/tours.wasm";
import { compiled, startEngine } from "./engine";
import { words } from "./language";
import { decode, encode, type Name, type Question, Refusal, type Reply } from "./requests";
import type { News, Order } from "./worker";

const module = await compiled(puzzles);
const engine = await startEngine(module, () => {});

/** For requests that never search. */
export function ask<N extends Name>(name: N, question: Question<N>): Reply<N> {
  return decode(engine(encode(name, question)));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** A worker that answers one request at a time. */
export class Runner {
  /** The one that the worker has. */
  #module: WebAssembly.Module | undefined;
  /** Started ahead of need, as that takes longer than most searches. */
  #worker: Worker | undefined = this.#start();

  async ask<N extends Name>(
    name: N,
    question: Question<N>,
    signal: AbortSignal,
    onProgress: (steps: number) => void,
  ): Promise<Reply<N>> {
    signal.throwIfAborted();
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const response = await new Promise<string>((resolve, reject) => {
      const stop = (why: unknown): void => {
        signal.onabort = worker.onmessage = null;
        worker.terminate();
        this.#worker = undefined;
        reject(why);
      };
      signal.onabort = () => stop(signal.reason);
      const fail = (): void => {
        if (this.#worker === worker) stop(new Refusal(words("job-not-loaded")));
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ("steps" in data) return onProgress(data.steps);
        if ("crash" in data) return stop(new Refusal(words("job-crashed", { why: data.crash })));
        signal.onabort = null;
        resolve(data.response);
      };
      compiled(name === "map.tour" ? tours : puzzles).then((wanted) => {
        if (signal.aborted) return;
        this.#load(worker, wanted);
        worker.postMessage(encode(name, question) satisfies Order);
      }, fail);
    });
    return decode(response);
  }

  #start(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onerror = () => {
      this.#worker = undefined;
    };
    this.#module = undefined;
    this.#load(worker, module);
    return worker;
  }

  #load(worker: Worker, wanted: WebAssembly.Module): void {
    if (wanted !== this.#module) worker.postMessage(wanted satisfies Order);
    this.#module = wanted;
  }
}
