// For a language that the page cannot run: inputs to copy, and a check of the pasted output.

import { make } from "../../dom";
import { language, words } from "../../language";
import { Judge, type Task } from "../judge";
import { inputListing, paragraph, revealPointers, showReport } from "./report";

export class ByHand {
  readonly #judge = new Judge("tester");
  readonly #steps = make("div", { className: "steps" });
  readonly #input = make("div", {});
  readonly #output = make("textarea", { id: "output", rows: 4, spellcheck: false, wrap: "off" });
  readonly #result = make("div", { role: "status" });
  readonly element = make(
    "div",
    { className: "by-hand" },
    make("p", {}, words("hand-intro")),
    this.#steps,
    this.#input,
    make("label", {}, words("hand-output"), this.#output),
    make(
      "button",
      { type: "button", className: "primary", onclick: () => this.#check() },
      words("hand-check"),
    ),
    this.#result,
  );
  #task: Task | undefined;
  #inputs: string[] = [];
  #number = 0;
  #loading = new AbortController();

  async open(task: Task): Promise<void> {
    if (task === this.#task) return;
    this.#loading.abort();
    this.#loading = new AbortController();
    this.#task = task;
    for (const part of [this.#steps, this.#input, this.#result]) part.replaceChildren();
    try {
      this.#inputs = await this.#judge.ask("inputs", task, this.#loading.signal);
    } catch (error) {
      this.#task = undefined;
      return this.#say("bad", "test-not-tested", "test-not-loaded", { reason: `${error}` });
    }
    const step = (_: string, number: number): HTMLElement =>
      make("button", { type: "button", onclick: () => this.#show(number) }, `${number + 1}`);
    this.#steps.append(...this.#inputs.map(step));
    this.#show(0);
  }

  #say(tone: string, heading: string, id: string, figures: Record<string, string | number>): void {
    this.#result.replaceChildren(paragraph(tone, words(heading), words(id, figures)));
  }

  #show(number: number): void {
    this.#number = number;
    [...this.#steps.children].forEach((step, it) => {
      step.ariaPressed = `${it === number}`;
    });
    const heading = words("hand-input", { number: number + 1, all: this.#inputs.length });
    this.#input.replaceChildren(inputListing(heading, this.#inputs[number] ?? ""));
    this.#output.value = "";
    this.#result.replaceChildren();
  }

  async #check(): Promise<void> {
    const [task, number, steps] = [this.#task, this.#number, [...this.#steps.children]];
    if (!task || !steps[number]) return;
    const question = { task, number, output: this.#output.value, language };
    const report = await this.#judge.ask("check", question, this.#loading.signal);
    steps[number].className = report.failure ? "failed" : "passed";
    if (report.failure) {
      const blocks = report.blocks.filter(({ kind }) => kind !== "input");
      this.#result.replaceChildren(...showReport({ ...report, blocks }, []));
      return revealPointers(this.#result);
    }
    const next = steps.findIndex((step) => step.className !== "passed");
    if (next >= 0) this.#show(next);
    this.#say("good", "hand-right", next < 0 ? "hand-done" : "hand-next", { number: number + 1 });
  }
}
