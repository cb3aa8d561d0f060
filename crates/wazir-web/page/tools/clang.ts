// The worker that compiles C and C++ to a WASI module, as much like a judge's GCC as Clang can.

import type { Tree } from "@yowasp/clang";
import { withClearedArrays, withoutMathNames, withTypedMain } from "./gcc";
import algorithm from "./include/algorithm.h";
import everything from "./include/stdc++.h";
import stdio from "./include/stdio.h";
import { type Built, SOURCE_NAME } from "./protocol";
import { CHECKS } from "./sanitizer";
import { serve } from "./service";

const OPTIONS = [
  "-O2 -DONLINE_JUDGE -isystem include -w -ferror-limit=10 -fno-color-diagnostics",
  // A loop without end stays one.
  "-fno-finite-loops",
  // GCC only warns of these.
  "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-return-mismatch",
  "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion",
  "-Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types",
  "-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks",
  "-D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal -lc-printscan-long-double",
  // The stack lies below the data, so that it traps when it is full.
  "-Wl,--stack-first,-z,stack-size=33554432,--strip-all",
  "-Wl,--wrap=sbrk,--wrap=abort,--allow-undefined-file=imports",
].flatMap((line) => line.split(" "));

const SANITIZER = [
  "-O0",
  `-fsanitize=${Object.keys(CHECKS)}`,
  "-fno-sanitize-recover=all",
  "-fno-sanitize-link-runtime",
];

/** `wasi.ts` supplies these. */
const IMPORTS = [
  "__wrap_sbrk",
  "__wrap_abort",
  "__cxa_allocate_exception",
  "__cxa_throw",
  "system",
  ...Object.values(CHECKS).map(([name]) => name),
];

const FILES: Tree = {
  imports: IMPORTS.join("\n"),
  include: {
    bits: { "stdc++.h": everything },
    algorithm,
    "stdio.h": stdio,
  },
};

/** It keeps the `fetch` that it finds when it is loaded, so that must come after `service.ts`. */
const llvm = (): Promise<typeof import("@yowasp/clang")> => import("@yowasp/clang");

async function compile(source: string, standard: string, options: string[]): Promise<Built> {
  const { commands, Exit } = await llvm();
  const isCpp = standard.includes("++");
  const language = [`-std=${standard}`, "-x", isCpp ? "c++" : "c"];
  const decoder = new TextDecoder();
  let errors = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) errors += decoder.decode(bytes, { stream: true });
  };
  try {
    const files = await commands[isCpp ? "clang++" : "clang"](
      [...language, SOURCE_NAME, "-o", "module", ...options],
      { ...FILES, [SOURCE_NAME]: source },
      { stderr, decodeASCII: false },
    );
    return { program: files?.module as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    const respelt = withoutMathNames(withClearedArrays(source, errors), errors);
    return respelt === source ? { errors } : compile(respelt, standard, options);
  }
}

serve({
  async start() {
    const { runLLVM } = await llvm();
    await runLLVM(undefined, {}, { fetchProgress() {} });
    return null;
  },
  compile: ({ source, standard, isSanitized }) =>
    compile(withTypedMain(source), standard, isSanitized ? [...OPTIONS, ...SANITIZER] : OPTIONS),
});
