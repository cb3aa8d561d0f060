// The worker that runs a compiled program, in a new instance for each input.

import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ending, Job, Outcome } from "./protocol";
import { handlers } from "./sanitizer";
import { serve } from "./service";
import { isStackOverflow, Streams } from "./streams";

const PAGE = 1 << 16;

/** Unwinds the program from one of its imports. */
class Stop {
  constructor(
    readonly ending: Ending,
    readonly obstacle?: Outcome["obstacle"],
  ) {}
}

/** It is no terminal, so that the C library buffers its output as on a judge. */
class Pipe extends OpenFile {
  constructor(readonly write: (bytes: Uint8Array) => void) {
    super(new File([]));
  }

  override fd_write(bytes: Uint8Array): { ret: number; nwritten: number } {
    this.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** A judge counts only the part of an array that is used. One word of each page stands for it. */
function usedBytes(memory: WebAssembly.Memory, end: number): number {
  const words = new Uint32Array(memory.buffer);
  let used = 0;
  for (let address = 0; address < end; address += PAGE) if (words[address / 4]) used += PAGE;
  return used;
}

function explain(error: unknown): Stop {
  if (error instanceof Stop) return error;
  if (isStackOverflow(error)) return new Stop("bad-address", "stack");
  if (/by zero|overflow|unrepresentable/i.test(`${error}`)) {
    return new Stop("arithmetic");
  }
  return new Stop(/unreachable/i.test(`${error}`) ? "unreachable" : "bad-address");
}

let module: WebAssembly.Module;

async function run(job: Job): Promise<Outcome> {
  const limit = job.mebibytes * 2 ** 20;
  let heap = 0;
  const print = (bytes: Uint8Array): void => {
    streams.print(bytes);
    if (streams.isFlooded) throw new Stop("output");
  };
  const system = new WASI(
    ["program"],
    ["ONLINE_JUDGE=1"],
    [
      new OpenFile(new File(new TextEncoder().encode(job.input))),
      new Pipe(print),
      new Pipe((bytes) => streams.complain(bytes)),
    ],
    { debug: false },
  );
  let sanitizer: Outcome["sanitizer"];
  const onViolation = (violation: typeof sanitizer): never => {
    sanitizer = violation;
    throw new Stop("abort");
  };
  const env = {
    ...handlers(() => memory.buffer, onViolation),
    __wrap_sbrk(bytes: number): number {
      heap += bytes >>> 0;
      if (heap > limit) throw new Stop("memory");
      return memory.grow(bytes / PAGE) * PAGE;
    },
    __wrap_abort(): never {
      throw new Stop("abort");
    },
    // This C++ library cannot unwind, so an exception ends the program, caught or not.
    __cxa_allocate_exception(): never {
      throw new Stop("abort", "exception");
    },
    __cxa_throw() {},
    /** As on Linux, where there is no `pause`. */
    system: (): number => 127 << 8,
  };
  const imports = { env, wasi_snapshot_preview1: system.wasiImport };
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };
  const { memory } = exports;
  const fixed = memory.buffer.byteLength;
  const streams = new Streams(job);
  let stop: Stop;
  try {
    stop = new Stop({ status: system.start({ exports }) & 0xff });
  } catch (error) {
    stop = explain(error);
  }
  const outcome = { ...streams.outcome(stop.ending), obstacle: stop.obstacle, sanitizer };
  const isTooLarge = fixed + heap > limit && usedBytes(memory, fixed) + heap > limit;
  return isTooLarge ? { ...outcome, ending: "memory" } : outcome;
}

serve({
  async load(program) {
    module = await WebAssembly.compile(program as Uint8Array<ArrayBuffer>);
    return {};
  },
  run,
});
