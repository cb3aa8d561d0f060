// The controls that lie over the counts: fields in a draft, and buttons during play.

import { board } from "../board";
import { find, make } from "../dom";
import { ask } from "../library";
import type { PathView } from "../requests";
import { session } from "../session";

const layer = find("#counts");
const fields = (): HTMLInputElement[] => [...layer.querySelectorAll("input")];

function countField(line: number): HTMLInputElement {
  const input = make("input", { inputMode: "numeric", maxLength: 3, autocomplete: "off" });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => {
    const digits = input.value.normalize("NFKC").replace(/\D/g, "");
    input.value = digits;
    const counts = fields().map(({ value }) => (value === "" ? null : Number(value)));
    session.change({ puzzle: ask("path.count", { game: session.game, counts }) });
    const { width, height } = board.picture;
    const isWhole = digits === "0" || Number(digits) * 10 > (line < width ? height : width);
    if (isWhole) fields()[line + 1]?.focus();
  });
  return input;
}

function countButton(line: number): HTMLButtonElement {
  const title = "Once this count is met, cross out the rest of its line";
  const onclick = (): void =>
    session.change({ progress: ask("path.finish", { game: session.game, line }) });
  return make("button", { type: "button", tabIndex: -1, title, onclick });
}

export function showCounts({ counts }: PathView, isDraft: boolean): void {
  // Keeping the elements keeps the focus.
  if (layer.children.length !== counts.length || fields().length > 0 !== isDraft) {
    layer.replaceChildren(...counts.map((_, line) => (isDraft ? countField : countButton)(line)));
  }
  counts.forEach(({ name, value, centre }, line) => {
    const control = layer.children[line] as HTMLInputElement | HTMLButtonElement;
    control.ariaLabel = isDraft ? name : `${name}: ${value ?? "no count"}`;
    control.value = `${value ?? ""}`;
    board.pin(control, centre);
  });
}
