// The box that holds the program, with numbers beside its lines.

import { make } from "../../dom";
import { words } from "../../language";

export class Editor {
  readonly #box = make("textarea", {
    id: "source",
    ariaLabel: words("test-source"),
    placeholder: words("test-source"),
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  readonly #numbers = make("div", { className: "numbers", ariaHidden: "true" });
  readonly element = make("div", { className: "editor" }, this.#numbers, this.#box);

  constructor(onChange: () => void) {
    this.#box.oninput = () => {
      this.mark(undefined);
      onChange();
    };
    this.#box.onscroll = () => {
      this.#numbers.scrollTop = this.#box.scrollTop;
    };
  }

  get text(): string {
    return this.#box.value;
  }

  set text(text: string) {
    this.#box.value = text;
    this.mark(undefined);
  }

  /** Numbers the lines anew, and makes `line` stand out. */
  mark(line: number | undefined): void {
    const numbers = this.text.split("\n").map((_, it) => `${it + 1}\n`);
    const place = (line ?? numbers.length + 1) - 1;
    const marked = make("mark", {}, numbers[place] ?? "");
    this.#numbers.replaceChildren(
      numbers.slice(0, place).join(""),
      marked,
      numbers.slice(place + 1).join(""),
    );
    if (line) this.#box.scrollTop = marked.offsetTop - this.#box.clientHeight / 2;
    this.#numbers.scrollTop = this.#box.scrollTop;
  }

  select(line: number): void {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, it) => length + it.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.mark(line);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
