// Respells, line for line, what contest programs do that GCC takes and Clang does not.

import { SOURCE_NAME } from "./protocol";

export const VOID_MAIN = /\bvoid(\s+main\s*\()/;
/** At the start of a declaration. */
const UNTYPED_MAIN = /^[ \t]*(?=main\s*\([^()]*\)\s*\{)(?<=(?:[;}/]|^[ \t]*#.*|\/\/.*)\s*)/m;
const ZEROED_ARRAY = /\b(\w+)\s*((?:\[[^[\]]+\]\s*)+)=\s*\{\s*(?:0|false)?\s*\}/g;

/** `signed`, since `int` is often a macro. */
export function withTypedMain(source: string): string {
  return source.replace(VOID_MAIN, "signed$1").replace(UNTYPED_MAIN, "signed ");
}

/** Clears by hand each array of variable length whose `= {0}` is among the `errors`. */
export function withClearedArrays(source: string, errors: string): string {
  const clear = "$1$2, __cleared_$1 = (__builtin_memset($1, 0, sizeof $1), 0)";
  const isRefused = (line: number): boolean =>
    new RegExp(`^${SOURCE_NAME}:${line}:\\d+: error: variable-sized object`, "m").test(errors);
  const lines = source.split("\n");
  return lines
    .map((it, place) => (isRefused(place + 1) ? it.replace(ZEROED_ARRAY, clear) : it))
    .join("\n");
}

/** Renames a global such as `y1`, which is a function in a header that only libc++ brings along. */
export function withoutMathNames(source: string, errors: string): string {
  const isGccsToo = /#\s*include\s*<(cmath|math\.h|bits.stdc\+\+\.h)>/.test(source);
  const isRefused = /error: redefinition of '[jy][01n]' as different kind/.test(errors);
  return isRefused && !isGccsToo ? source.replace(/\b[jy][01n]\b/g, "$&__") : source;
}
