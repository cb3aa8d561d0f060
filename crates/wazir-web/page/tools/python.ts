// The worker that runs Python, with Pyodide.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";
import type { Job, Outcome } from "./protocol";
import { serve } from "./service";
import { isStackOverflow, Streams } from "./streams";

const SIGINT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const POLLS_PER_LOOK = 64;

let python: { load(source: string): string; run(input: string): number };
let current: { job: Job; streams: Streams; isInterrupted: boolean } | undefined;
/** The size of the interpreter's memory before any program. */
let idleBytes = 0;
let polls = 0;

/** Stopping a program from within saves starting Python again. The page stops one that resists. */
const signals = {
  get 0(): number {
    if (++polls % POLLS_PER_LOOK || !current || current.isInterrupted) return 0;
    const { job, streams } = current;
    current.isInterrupted = streams.isFlooded || streams.milliseconds > job.milliseconds;
    return current.isInterrupted ? SIGINT : 0;
  },
  set 0(_: number) {},
};

/** Past the limit an allocation fails, which Python reports as a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    idleBytes ||= this.buffer.byteLength;
    const wanted = this.buffer.byteLength + pages * 2 ** 16 - idleBytes;
    if (current && wanted > current.job.mebibytes * 2 ** 20) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

async function start(): Promise<null> {
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "tool:/",
    env: { ONLINE_JUDGE: "1" },
    jsglobals: {},
  });
  const sink = (name: "print" | "complain") => ({
    write(bytes: Uint8Array): number {
      current?.streams[name](bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(sink("print"));
  pyodide.setStderr(sink("complain"));
  pyodide.runPython(harness);
  python = { load: pyodide.globals.get("load"), run: pyodide.globals.get("run") };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  limitMemory();
  return null;
}

async function run(job: Job): Promise<Outcome> {
  const streams = new Streams(job);
  current = { job, streams, isInterrupted: false };
  try {
    return streams.outcome({ status: python.run(job.input) });
  } catch (error) {
    if (current.isInterrupted) return streams.outcome("time");
    const obstacle = isStackOverflow(error) ? "stack" : undefined;
    const outcome = streams.outcome(obstacle ? "bad-address" : "abort");
    return { ...outcome, obstacle, isSpent: true };
  } finally {
    current = undefined;
  }
}

serve({ start, load: async (source) => ({ errors: python.load(source as string) }), run });
