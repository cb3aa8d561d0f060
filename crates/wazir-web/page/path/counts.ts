// The controls that lie over the counts: fields in a draft, and buttons during play.
// On a zoomed board they stay in sight.

import { board } from "../board";
import { find, make } from "../dom";
import { ask } from "../library";
import type { Count } from "../requests";
import { session } from "../session";
import { clause, path as words } from "../words";

type Control = HTMLInputElement | HTMLButtonElement;

const controls = (): Control[] => [...find("#counts").querySelectorAll<Control>("input, button")];
const fields = (): HTMLInputElement[] => [...find("#counts").querySelectorAll("input")];

/**
 * Spreads `text` over the fields from `line` on, and gives the field where typing goes on.
 *
 * The focus moves only when a digit does not fit or a separator comes, never ahead of the typist.
 * So Backspace, Tab and Space mean what they do in any form.
 */
function spread(text: string, line: number, values: string[]): number {
  const { width, height } = board.picture;
  let [at, digits] = [line, ""];
  for (const character of text) {
    const isDigit = /\d/.test(character);
    const most = at < width ? height : width;
    const fits = isDigit && digits !== "0" && Number(digits + character) <= most;
    if (digits !== "" && !fits) [at, digits] = [at + 1, ""];
    if (at === values.length) return at - 1;
    if (!isDigit) continue;
    digits += character;
    values[at] = digits;
  }
  return at;
}

function enter(input: HTMLInputElement, line: number): void {
  const text = input.value.normalize("NFKC");
  const values = fields().map(({ value }) => value);
  // A separator by itself changes nothing.
  values[line] = text === "" ? "" : input.defaultValue;
  const next = fields()[spread(text, line, values)];
  const counts = values.map((value) => (value === "" ? null : Number(value)));
  session.change({ puzzle: ask("path.count", { game: session.game, counts }) });
  next?.focus();
  if (/\d$/.test(text)) next?.setSelectionRange(next.value.length, next.value.length);
}

function countField(line: number): HTMLInputElement {
  const input = make("input", { inputMode: "numeric", autocomplete: "off", enterKeyHint: "next" });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("click", () => input.select());
  input.addEventListener("input", () => enter(input, line));
  input.addEventListener("keydown", (event) => {
    const step = event.key === "Enter" ? 1 : event.key === "Backspace" && !input.value ? -1 : 0;
    if (step === 0) return;
    // Backspace then goes on to clear the count before.
    if (step > 0) event.preventDefault();
    fields()[line + step]?.focus();
  });
  return input;
}

function countButton(line: number): HTMLButtonElement {
  const onclick = (): void =>
    session.change({ progress: ask("path.finish", { game: session.game, line }) });
  return make("button", { type: "button", tabIndex: -1, title: words.countTip, onclick });
}

export function showCounts(counts: Count[], isDraft: boolean): void {
  const { width, viewBox } = board.picture;
  const [columns, rows] = [find("#column-counts"), find("#row-counts")];
  const isResized = columns.children.length !== width || controls().length !== counts.length;
  // Keeping the elements keeps the focus.
  if (isResized || fields().length > 0 !== isDraft) {
    const made = counts.map((_, line) => (isDraft ? countField : countButton)(line));
    columns.replaceChildren(...made.slice(0, width));
    rows.replaceChildren(...made.slice(width));
  }
  const [left, top, across] = viewBox;
  board.measure("left-margin", -left);
  board.measure("top-margin", -top);
  board.measure("above-counts", (counts[0]?.centre[1] ?? 0) - top);
  board.measure("beyond-counts", left + across - (counts[width]?.centre[0] ?? 0));
  controls().forEach((control, line) => {
    const { name = "", value = null, status = "" } = counts[line] ?? {};
    const text = `${value ?? ""}`;
    control.ariaLabel = isDraft ? clause(name) : words.count(name, value);
    if (control instanceof HTMLInputElement) control.value = control.defaultValue = text;
    else if (control.textContent !== text) control.textContent = text;
    control.className = isDraft ? "" : status;
  });
}
