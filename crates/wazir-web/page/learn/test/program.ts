// From a student's text to something that runs jobs.

import type { Built, Files, Job, Outcome } from "../../tools/protocol";
import type { OtherStandard } from "../judge";
import { download, type OnDownload } from "./download";
import { Overdue, Remote } from "./remote";
import type { Language } from "./source";

/** Judges offer several standards, and none takes every program. The usual one comes first. */
const STANDARDS = {
  c: { C11: "gnu11", C23: "gnu23", "C++17": "gnu++17" },
  cpp: { "C++17": "gnu++17", "C++11": "gnu++11", "C++20": "gnu++20" },
};

const MILLISECONDS_TO_COMPILE = 120_000;
/** Beyond the time limit: a worker times a run itself, and Python also stops one itself. */
const SPARE_MILLISECONDS = { c: 150, cpp: 150, python: 1000 };

export class CompileError extends Error {}

export interface Watcher {
  signal: AbortSignal;
  onDownload: OnDownload;
  onCompile(): void;
}

/** It is kept, as Clang is much faster from its second program on. */
let clang: Remote | undefined;

type Code = Extract<Built, { program: unknown }>["program"];

/** Errors are those of the usual standard. */
async function compile(
  source: string,
  standards: Record<string, string>,
  isSanitized: boolean,
  { signal, onDownload, onCompile }: Watcher,
): Promise<[Code, OtherStandard?]> {
  const files = await download("clang", signal, onDownload);
  onCompile();
  if (!clang || clang.isEnded) clang = await Remote.start(files, signal);
  let first: { usual: string; errors: string } | undefined;
  for (const [used, standard] of Object.entries(standards)) {
    const built = await clang.ask(
      "compile",
      { source, standard, isSanitized },
      MILLISECONDS_TO_COMPILE,
      signal,
    );
    if ("program" in built) return [built.program, first && { used, usual: first.usual }];
    first ??= { usual: used, errors: built.errors };
  }
  throw new CompileError(first?.errors);
}

export class Program {
  #remote: Remote | undefined;

  private constructor(
    readonly source: string,
    readonly language: Language,
    readonly standard: OtherStandard | undefined,
    private readonly code: Code,
    private readonly files: Files,
    private readonly watcher: Watcher,
  ) {
    watcher.signal.addEventListener("abort", () => this.#remote?.end());
  }

  /** It lives until the watcher's signal aborts. */
  static async build(
    source: string,
    language: Language,
    watcher: Watcher,
    isSanitized = false,
  ): Promise<Program> {
    const { signal, onDownload } = watcher;
    const [code, standard] =
      language === "python"
        ? [source]
        : await compile(source, STANDARDS[language], isSanitized, watcher);
    const files = await download(language === "python" ? "python" : "wasi", signal, onDownload);
    watcher.onCompile();
    const program = new Program(source, language, standard, code, files, watcher);
    await program.#ready();
    return program;
  }

  async run(job: Job): Promise<Outcome> {
    const remote = await this.#ready();
    const patience = job.milliseconds + SPARE_MILLISECONDS[this.language];
    try {
      return await remote.ask("run", job, patience, this.watcher.signal);
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
      const { milliseconds } = job;
      return { ending: "time", stdout: error.printed, stderr: "", milliseconds };
    }
  }

  /** The same with checks that name the line of an overrun, if its language has them. */
  async sanitized(): Promise<Program | undefined> {
    if (this.language === "python") return undefined;
    return Program.build(this.source, this.language, this.watcher, true).catch((error) => {
      // Without the optimizer a program may not link, and then there is only no advice.
      if (error instanceof CompileError) return undefined;
      throw error;
    });
  }

  async #ready(): Promise<Remote> {
    if (this.#remote && !this.#remote.isEnded) return this.#remote;
    this.#remote = await Remote.start(this.files, this.watcher.signal);
    const { errors } = await this.#remote.ask(
      "load",
      this.code,
      MILLISECONDS_TO_COMPILE,
      this.watcher.signal,
    );
    if (errors) throw new CompileError(errors);
    return this.#remote;
  }
}
