// What the page reads off a program's text.

import { VOID_MAIN } from "../../tools/gcc";

export type Language = "c" | "cpp" | "python";

/** A language that the page cannot run is tested by hand. */
export type Choice = Language | "other";

const SIGNS: [RegExp, Choice][] = [
  [/\bstatic\s+void\s+[mM]ain\b|^\s*(fn|func|fun) main\(|^\s*end\.\s*$/m, "other"],
  [/\busing\s+namespace\b|\bstd::|#\s*include\s*<(\w+|bits.stdc\+\+\.h)>/, "cpp"],
  [/^\s*#\s*include\s*[<"]/m, "c"],
  [/\b(input|print|open)\s*\(|^\s*(import|def|print)\s/m, "python"],
];

export function guessLanguage(source: string): Choice | undefined {
  return SIGNS.find(([sign]) => sign.test(source))?.[1];
}

/** Dev-C++ and Notepad save Chinese as GBK. */
export function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/** Without comments, which may speak of anything. */
function code(source: string): string {
  return source.replace(/\/\/[^\n]*|\/\*.*?\*\//gs, " ");
}

export const hasVoidMain = (source: string): boolean => VOID_MAIN.test(code(source));

export const catches = (source: string): boolean => /\bcatch\s*\(/.test(code(source));

/** Such a `long` has 32 bits here, and 64 on most judges. */
export const hasPlainLong = (source: string): boolean =>
  /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)/.test(code(source));
