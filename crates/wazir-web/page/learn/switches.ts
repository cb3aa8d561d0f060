// A switch for each cut, with the positions that it saves while the others stay as they are.

import { make } from "../dom";
import { words } from "../language";
import { Judge, type Problem, type Progress, type Run } from "./judge";

/** Cuts and parts of a method start on, and mistakes off. Only cuts save positions. */
const SWITCHES: Record<Problem, Record<string, "cut" | "part" | "mistake">> = {
  path: { counts: "cut", walls: "cut" },
  knights: { bound: "cut", "no-take-back": "cut", parity: "cut", "count-empty": "mistake" },
  turns: { caps: "part" },
};

/** A worker of its own, so that counting never holds up a step. */
const counter = new Judge("lessons");

function saving(on: Progress, off: Progress): string {
  const [saved, without] = [off.positions - on.positions, off.positions];
  const kind = on.state === "stopped" ? "unknown" : off.state === "stopped" ? "over" : "exact";
  return words(`saving-${kind}`, { saved, without, with: on.positions });
}

export class Switches {
  readonly element = make("div", { className: "switches" });
  readonly #all;

  constructor(problem: Problem) {
    this.#all = Object.entries(SWITCHES[problem]).map(([name, kind]) => {
      const [box, note] = [make("input", { type: "checkbox" }), make("small", {})];
      const text = make("span", {}, words(`switch-${name}`), note);
      this.element.append(make("label", { className: "tick" }, box, text));
      return { name, kind, box, note };
    });
  }

  get on(): string[] {
    return this.#all.filter(({ box }) => box.checked).map(({ name }) => name);
  }

  /** Sets each as it starts, or the other way if it is `flipped`. */
  reset(flipped: string[]): void {
    for (const { name, kind, box } of this.#all) {
      box.checked = (kind === "mistake") === flipped.includes(name);
    }
  }

  clear(): void {
    for (const { note } of this.#all) note.textContent = "";
  }

  async count(run: Run, signal: AbortSignal): Promise<void> {
    const cuts = this.#all.filter(({ kind }) => kind === "cut");
    if (cuts.length === 0) return;
    for (const { note } of cuts) note.textContent = words("saving-counting");
    const now = await counter.ask("count", run, signal);
    for (const { name, note } of cuts) {
      const isOn = run.switches.includes(name);
      const switches = isOn ? run.switches.filter((it) => it !== name) : [...run.switches, name];
      const flipped = await counter.ask("count", { ...run, switches }, signal);
      note.textContent = isOn ? saving(now, flipped) : saving(flipped, now);
    }
  }
}
