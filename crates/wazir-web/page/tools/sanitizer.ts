// Stands in for the runtime of Clang's UndefinedBehaviorSanitizer, in whose words it reports.

import { type Outcome, SOURCE_NAME } from "./protocol";

type Describe = (memory: DataView, site: number, value: number) => string;

function text(memory: DataView, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * After its file, line and column, the site has the types of the array and the index. A type is two
 * bytes of kind, two of width and sign, and its name. A value of over 32 bits comes by its address.
 */
const describeIndex: Describe = (memory, site, value) => {
  const [array, index] = [memory.getUint32(site + 12, true), memory.getUint32(site + 16, true)];
  const isWide = memory.getUint16(index + 2, true) >> 1 > Math.log2(32);
  const number = isWide ? memory.getBigInt64(value, true) : value;
  return `index ${number} out of bounds for type ${text(memory, array + 4)}`;
};

/** Each check by Clang's name, with the import that a program calls when it fails. */
export const CHECKS: Record<string, [string, Describe]> = {
  "array-bounds": ["__ubsan_handle_out_of_bounds_abort", describeIndex],
  return: [
    "__ubsan_handle_missing_return",
    () => "execution reached the end of a value-returning function without returning a value",
  ],
};

/** The imports. A violation outside the program's own lines is given as `undefined`. */
export function handlers(
  buffer: () => ArrayBuffer,
  stop: (violation?: Outcome["sanitizer"]) => never,
): WebAssembly.ModuleImports {
  const handler = (describe: Describe) => (site: number, value: number) => {
    const memory = new DataView(buffer());
    if (text(memory, memory.getUint32(site, true)) !== SOURCE_NAME) stop();
    stop([describe(memory, site, value), `${SOURCE_NAME}:${memory.getUint32(site + 4, true)}`]);
  };
  return Object.fromEntries(Object.values(CHECKS).map(([name, it]) => [name, handler(it)]));
}
