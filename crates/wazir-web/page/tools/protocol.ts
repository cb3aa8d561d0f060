// What the page and the workers of its tools say to each other.

export type Tool = "clang" | "wasi" | "python";

/** A tool's files by name. Its worker's script is `worker.js`. */
export type Files = Record<string, Blob>;

/** For each tool, each file's parts: their names, and their sizes as compressed. */
export type Manifest = Record<Tool, Record<string, [string, number][]>>;

export interface Job {
  input: string;
  milliseconds: number;
  mebibytes: number;
  maxOutput: number;
}

/** An exit status, a kind of crash, or the limit that was passed. */
export type Ending =
  | { status: number }
  | "bad-address"
  | "arithmetic"
  | "abort"
  | "unreachable"
  | "time"
  | "memory"
  | "output";

export interface Outcome {
  ending: Ending;
  stdout: string;
  stderr: string;
  milliseconds: number;
  /** What ended the program here, and need not on a judge. */
  obstacle?: "stack" | "exception";
  /** What a sanitized build ran into, and where. */
  sanitizer?: [string, string];
}

/** The text of Python or the module of C and C++, or why there is none. */
export type Built = { program: string | Uint8Array<ArrayBuffer> } | { errors: string };

export interface ClangRequests {
  compile: [{ source: string; standard: string; isSanitized: boolean }, Built];
}

export interface RunnerRequests {
  load: [string | Uint8Array<ArrayBuffer>, { errors?: string }];
  run: [Job, Outcome];
}

export type Requests = ClangRequests & RunnerRequests & { start: [Files, null] };

export type Order = { [Name in keyof Requests]: [Name, Requests[Name][0]] }[keyof Requests];

/** Output is also sent ahead of the reply, as a program may never end. */
export type News = { reply: unknown } | { failure: string } | { printed: string };

/** The name under which compilers and tracebacks know the program. */
export const SOURCE_NAME = "program";
