// "Test my program": the form, and the course of a test from the download to the report.

import { make } from "../../dom";
import { language as spoken, words } from "../../language";
import { Judge, type Task } from "../judge";
import type { View } from "../lesson";
import { ByHand } from "./by-hand";
import { DownloadFailure } from "./download";
import { Editor } from "./editor";
import { hunt, Unsupported } from "./hunt";
import { CompileError, Program } from "./program";
import { errorLine, paragraph, revealPointers, showErrors, showReport } from "./report";
import { type Choice, decode, guessLanguage, type Language } from "./source";

const KEY = "wazir/1/program";
const TASKS: Task[] = ["path", "knights", "uva", "turns"];
const CHOICES: Choice[] = ["cpp", "c", "python", "other"];
/** Many times what a judge takes. */
const MAX_SOURCE_BYTES = 1 << 20;

function menu(name: string, values: string[]): HTMLSelectElement {
  const option = (value: string): HTMLElement =>
    make("option", { value }, words(`${name}-${value}`));
  return make("select", { id: `test-${name}` }, ...values.map(option));
}

function button(id: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, words(id));
}

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

class Form {
  readonly #judge = new Judge("tester");
  readonly #task = menu("task", ["none", ...TASKS]);
  readonly #language = menu("language", CHOICES);
  readonly #editor = new Editor(() => this.#edited());
  readonly #byHand = new ByHand();
  readonly #file = make("input", { type: "file", hidden: true, onchange: () => this.#openFile() });
  readonly #start = button("test-start", () => this.#test(), "primary");
  readonly #stop = button("test-stop", () => this.#end());
  readonly #bar = make("progress", { ariaLabel: words("test-start") });
  readonly #doing = make("span", {});
  readonly #progress = make("div", { className: "progress" }, this.#bar, this.#doing);
  readonly #unsaved = make("p", { className: "complaint", hidden: true }, words("test-unsaved"));
  readonly #result = make("div", { id: "result", role: "status" });
  readonly #automatic = make(
    "div",
    {},
    this.#editor.element,
    this.#unsaved,
    make(
      "div",
      { className: "actions" },
      this.#start,
      this.#stop,
      button("test-open", () => this.#file.click()),
      this.#file,
    ),
    this.#progress,
    this.#result,
  );
  readonly element = make(
    "article",
    { className: "test" },
    make("h1", {}, words("lesson-test")),
    make("p", {}, words("test-intro")),
    make(
      "div",
      { className: "menus" },
      make("label", {}, words("test-task"), this.#task),
      make("label", {}, words("test-language"), this.#language),
    ),
    this.#automatic,
    this.#byHand.element,
  );
  #guess: Choice | undefined;
  #testing = new AbortController();

  constructor() {
    this.#restore();
    this.#task.onchange = this.#language.onchange = () => {
      this.#chosen();
      this.#save();
    };
    this.#chosen();
  }

  #restore(): void {
    try {
      const { task, language, source } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      if (TASKS.includes(task)) this.#task.value = task;
      if (CHOICES.includes(language)) this.#language.value = language;
      this.#editor.text = source ?? "";
    } catch {
      // Without storage, the first change says that it is not saved.
    }
    this.#guess = guessLanguage(this.#editor.text);
  }

  #save(): void {
    const kept = {
      task: this.#task.value,
      language: this.#language.value,
      source: this.#editor.text,
    };
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
      this.#unsaved.hidden = true;
    } catch {
      this.#unsaved.hidden = false;
    }
  }

  /** The language follows the text, but a choice stands until the text looks like another. */
  #edited(): void {
    const guess = guessLanguage(this.#editor.text);
    if (guess && guess !== this.#guess && guess !== this.#language.value) {
      this.#language.value = guess;
      this.#chosen();
    }
    this.#guess = guess;
    this.#save();
  }

  #chosen(): void {
    this.#end();
    this.#result.replaceChildren();
    const isByHand = this.#language.value === "other" && this.#task.value !== "none";
    this.#automatic.hidden = isByHand;
    this.#byHand.element.hidden = !isByHand;
    if (isByHand) void this.#byHand.open(this.#task.value as Task);
  }

  async #openFile(): Promise<void> {
    const [file] = this.#file.files ?? [];
    // The same file may be opened again once it is mended.
    this.#file.value = "";
    if (!file) return;
    const text = file.size <= MAX_SOURCE_BYTES ? decode(await file.arrayBuffer()) : undefined;
    if (text === undefined || text.includes("\0")) return this.#refuse("test-not-source");
    this.#editor.text = text;
    this.#guess = undefined;
    this.#edited();
    this.#chosen();
  }

  #refuse(id: string, reason = ""): void {
    this.#result.replaceChildren(paragraph("bad", words("test-not-tested"), words(id, { reason })));
  }

  /** Without a share that is done, the bar only shows life. */
  #tell(doing: string, share?: number): void {
    this.#doing.textContent = doing;
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  #showTesting(isTesting: boolean): void {
    this.#start.disabled = isTesting;
    this.#stop.hidden = this.#progress.hidden = !isTesting;
  }

  #end(): void {
    this.#testing.abort();
    this.#showTesting(false);
  }

  async #test(): Promise<void> {
    if (this.#task.value === "none") return this.#refuse("test-no-task");
    if (!this.#editor.text.trim()) return this.#refuse("test-empty");
    this.#testing = new AbortController();
    const { signal } = this.#testing;
    this.#showTesting(true);
    this.#result.replaceChildren();
    this.#editor.mark(undefined);
    this.#tell(words("test-preparing"));
    try {
      this.#result.replaceChildren(...(await this.#examine(signal)));
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Unsupported) this.#refuse("test-exceptions");
      else if (error instanceof DownloadFailure) this.#refuse("test-not-loaded", error.message);
      else this.#refuse("test-broken", `${error}`);
    }
    this.#end();
    revealPointers(this.#result);
    this.#result.firstElementChild?.scrollIntoView({ block: "center" });
  }

  async #examine(signal: AbortSignal): Promise<HTMLElement[]> {
    const goToLine = (line: number): void => this.#editor.select(line);
    try {
      const program = await Program.build(this.#editor.text, this.#language.value as Language, {
        signal,
        onDownload: (done, all) =>
          this.#tell(
            words("test-downloading", { done: megabytes(done), all: megabytes(all) }),
            done / all,
          ),
        onCompile: () => this.#tell(words("test-compiling")),
      });
      const onRun = (phase: string, runs: number): void =>
        this.#tell(words("test-running", { phase, runs }));
      const { report, doubts } = await hunt(
        this.#judge,
        this.#task.value as Task,
        program,
        signal,
        onRun,
      );
      const { tests, slowest, limit } = report;
      const tally = words("test-tally", { tests, slowest: slowest.toFixed(2), limit });
      const last =
        report.failure && !report.failure.isHard ? [] : [make("p", { className: "tally" }, tally)];
      return [...showReport(report, doubts, goToLine), ...last];
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.#editor.mark(errorLine(error.message));
      return showErrors(
        error.message,
        await this.#judge.ask("explain", { errors: error.message, language: spoken }, signal),
        goToLine,
      );
    }
  }
}

/** A test goes on while its student reads a lesson. */
export function openTest(): View {
  return { element: new Form().element, leave() {} };
}
