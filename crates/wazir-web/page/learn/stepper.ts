// A classic method on a board, to step through or play.

import { make } from "../dom";
import { language, words } from "../language";
import type { Drawing } from "./boards/drawing";
import { drawKnights } from "./boards/knights";
import { drawPath } from "./boards/path";
import { drawTurns } from "./boards/turns";
import { BadInput, type Frame, Judge, type Problem, type Run } from "./judge";
import { Switches } from "./switches";

/** Steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000];
const MAX_FRAMES_A_SECOND = 25;
const MAX_INPUT_LENGTH = 100_000;

const judge = new Judge("lessons");

function draw({ board, positions }: Frame): Drawing {
  if (board.problem === "path") return drawPath(board, positions);
  return board.problem === "knights" ? drawKnights(board, positions) : drawTurns(board);
}

export class Stepper {
  readonly element = make("section", { className: "stepper" });
  readonly #problem: Problem;
  readonly #switches: Switches;
  readonly #picture = make("div", { className: "picture" });
  readonly #figures = make("dl", {});
  readonly #sentence = make("p", { className: "sentence", role: "status" });
  readonly #input = make("textarea", { spellcheck: false, maxLength: MAX_INPUT_LENGTH });
  readonly #complaint = make("p", { className: "complaint", role: "alert" });
  readonly #case = make("input", { type: "number", min: "1", value: "1" });
  readonly #caseLabel = make("label", { hidden: true }, words("stepper-case"), this.#case);
  readonly #speed = make("input", { type: "range", max: `${SPEEDS.length - 1}`, value: "1" });
  readonly #buttons = {
    restart: this.#button("restart", () => this.#jump(0)),
    back: this.#button("back", () => this.#jump(this.#step - 1)),
    play: this.#button("play", () => (this.#isPlaying ? this.#jump(this.#step) : this.#play())),
    step: this.#button("step", () => this.#jump(this.#step + 1)),
    end: this.#button("end", () => this.#jump(Number.MAX_SAFE_INTEGER)),
  };

  /** The step that is shown, or on its way. */
  #step = 0;
  #lastStep = Number.POSITIVE_INFINITY;
  #isPlaying = false;
  /** These drop the replies that a later action has outdated. */
  #showing = new AbortController();
  #counting = new AbortController();

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#switches = new Switches(problem);
    this.#input.rows = { path: 3, knights: 5, turns: 1 }[problem];
    this.#buttons.play.className = "primary";
    const speed = make("span", {});
    this.#speed.oninput = () => {
      speed.textContent = words("stepper-speed", { speed: this.#stepsASecond });
    };
    this.#speed.dispatchEvent(new Event("input"));
    this.#input.oninput = () => this.#start(1);
    this.#case.oninput = () => this.#case.validity.valid && this.#start();
    this.#switches.element.onchange = () => this.#start();
    const buttons = make("div", { className: "buttons" }, ...Object.values(this.#buttons));
    this.element.append(
      make("div", {}, this.#picture, this.#figures, this.#sentence, buttons),
      make(
        "div",
        {},
        make("label", {}, speed, this.#speed),
        this.#switches.element,
        make("label", {}, words("stepper-input"), this.#input),
        this.#caseLabel,
        this.#complaint,
      ),
    );
  }

  load(input: string, flipped: string[]): void {
    this.#input.value = input.trimEnd();
    this.#switches.reset(flipped);
    void this.#start(1);
  }

  pause(): void {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#setPlaying(false);
  }

  get #stepsASecond(): number {
    return SPEEDS[this.#speed.valueAsNumber] ?? 1;
  }

  get #run(): Run {
    const [input, number] = [this.#input.value, this.#case.valueAsNumber || 1];
    return { problem: this.#problem, input, case: number - 1, switches: this.#switches.on };
  }

  #button(name: string, action: () => unknown): HTMLButtonElement {
    return make("button", { type: "button", onclick: action }, words(`stepper-${name}`));
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#buttons.play.textContent = words(isPlaying ? "stepper-pause" : "stepper-play");
    // A screen reader cannot keep up with playing.
    this.#sentence.ariaLive = isPlaying ? "off" : "polite";
  }

  async #start(caseNumber?: number): Promise<void> {
    if (caseNumber) this.#case.valueAsNumber = caseNumber;
    this.#lastStep = Number.POSITIVE_INFINITY;
    this.#counting.abort();
    this.#counting = new AbortController();
    // The frame reports whatever is wrong with the run.
    this.#switches.count(this.#run, this.#counting.signal).catch(() => this.#switches.clear());
    await this.#jump(0);
  }

  async #jump(step: number): Promise<void> {
    this.pause();
    await this.#show(step);
  }

  async #play(): Promise<void> {
    this.pause();
    const { signal } = this.#showing;
    this.#setPlaying(true);
    let step = this.#step >= this.#lastStep ? 0 : this.#step + 1;
    while (!signal.aborted && (await this.#show(step))?.state === "running") {
      const stride = Math.ceil(this.#stepsASecond / MAX_FRAMES_A_SECOND);
      await new Promise((resume) => setTimeout(resume, (1000 * stride) / this.#stepsASecond));
      step += stride;
    }
    if (!signal.aborted) this.pause();
  }

  async #show(step: number): Promise<Frame | undefined> {
    this.#step = Math.max(0, Math.min(step, this.#lastStep));
    try {
      const question = { run: this.#run, step: this.#step };
      const frame = await judge.ask("frame", question, this.#showing.signal);
      this.#step = frame.step;
      if (frame.state !== "running") this.#lastStep = frame.step;
      this.#paint(frame);
      return frame;
    } catch (error) {
      const advice = error instanceof BadInput ? `stepper-bad-${this.#problem}` : "stepper-failed";
      const detail = error instanceof Error ? error.message : `${error}`;
      this.#complaint.replaceChildren(words(advice), make("small", { lang: "en" }, detail));
      this.#sentence.textContent = words(advice);
      this.element.dataset.state = "refused";
      return undefined;
    }
  }

  #paint(frame: Frame): void {
    const { picture, sentence, figures } = draw(frame);
    const { state, positions, cases } = frame;
    this.element.dataset.state = state;
    this.#picture.replaceChildren(picture);
    this.#sentence.textContent =
      state === "stopped" ? words("stepper-stopped", { positions }) : sentence;
    const figure = ([name, value]: [string, number]): HTMLElement => {
      const shown = make("dd", {}, value.toLocaleString(language));
      return make("div", {}, make("dt", {}, words(`figure-${name}`)), shown);
    };
    this.#figures.replaceChildren(...Object.entries(figures).map(figure));
    this.#complaint.replaceChildren();
    this.#case.max = `${cases}`;
    this.#caseLabel.hidden = cases === 1;
    const { restart, back, step, end } = this.#buttons;
    restart.ariaDisabled = back.ariaDisabled = `${frame.step === 0}`;
    step.ariaDisabled = end.ariaDisabled = `${state !== "running"}`;
  }
}
