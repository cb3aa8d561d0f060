// The worker that runs Python, with Pyodide.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";
import type { Job, Outcome } from "./protocol";
import { serve } from "./service";
import { isStackOverflow, Streams } from "./streams";

const SIGINT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const POLLS_PER_LOOK = 64;

/** The Emscripten module under Pyodide. */
interface Machine {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

let pyodide: PyodideAPI;
let callHarness: () => void;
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
  pyodide = await loadPyodide({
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
  pyodide.FS.writeFile("harness.py", harness);
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  limitMemory();
  return null;
}

/**
 * Recursion through built-ins can fill the browser's stack, which leaves the interpreter in ruins.
 * Pyodide would then refuse all further work, so the call goes past it, and the memory is put back.
 */
function recoverable(code: string): () => void {
  const machine = (pyodide as unknown as { _module: Machine })._module;
  const address = machine.stringToNewUTF8(code);
  const [memory, stack] = [machine.HEAPU8.slice(), machine.stackSave()];
  return () => {
    try {
      machine._PyRun_SimpleString(address);
    } catch (error) {
      machine.HEAPU8.set(memory);
      machine.stackRestore(stack);
      throw error;
    }
  };
}

async function load(source: unknown): Promise<{ errors: string }> {
  const errors = pyodide.pyimport("harness").load(source);
  callHarness = recoverable("import harness; harness.run()");
  return { errors };
}

async function run(job: Job): Promise<Outcome> {
  pyodide.FS.writeFile("/input", job.input);
  pyodide.FS.writeFile("/status", "1");
  const streams = new Streams(job);
  current = { job, streams, isInterrupted: false };
  try {
    callHarness();
    const status = Number(pyodide.FS.readFile("/status", { encoding: "utf8" }));
    return streams.outcome(current.isInterrupted ? "time" : { status });
  } catch (error) {
    // Unwinding a very deep recursion overflows too.
    if (current.isInterrupted) return streams.outcome("time");
    if (!isStackOverflow(error)) return streams.outcome("abort");
    return { ...streams.outcome("bad-address"), obstacle: "stack" };
  } finally {
    current = undefined;
  }
}

serve({ start, load, run });
