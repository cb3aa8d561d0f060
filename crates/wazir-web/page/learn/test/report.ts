// A report, and a compiler's errors, as elements. What a program wrote stays text.

import { make } from "../../dom";
import { words } from "../../language";
import { SOURCE_NAME } from "../../tools/protocol";
import type { Advice, Block, Report } from "../judge";
import { offerCopy } from "../lesson";
import { drawBoards } from "./boards";

/** Clang's `program:3:5`, and Python's `"program", line 3`. */
const PLACE = new RegExp(`(\\b${SOURCE_NAME}(?::\\d+(?::\\d+)?|", line \\d+))`);
const MAX_ERROR_LINES = 60;

export type GoToLine = (line: number) => void;

export function paragraph(tone: string, heading: string, ...text: (Node | string)[]): HTMLElement {
  const title = make("strong", {}, words("test-heading", { heading }));
  return make("p", { className: `said ${tone}` }, title, ...text);
}

function advise(heading: string, { text, lesson, id }: Advice, goToLine?: GoToLine): HTMLElement {
  const link = make("a", { href: `#${lesson}/${id}` }, words("test-lesson"));
  return paragraph("advice", heading, ...linked(text, goToLine), " ", link);
}

const lineOf = (place: string): number => Number(/\d+/.exec(place)?.[0]);

/** Each place in the program that `text` names leads there. */
function linked(text: string, goToLine?: GoToLine): (Node | string)[] {
  return text.split(PLACE).map((piece, place) => {
    if (place % 2 === 0 || !goToLine) return piece;
    const onclick = (): void => goToLine(lineOf(piece));
    return make("button", { type: "button", className: "place", onclick }, piece);
  });
}

function listing(heading: string, ...text: (Node | string)[]): HTMLElement {
  return make("section", {}, make("h3", {}, heading), make("pre", { tabIndex: 0 }, ...text));
}

export function inputListing(heading: string, text: string): HTMLElement {
  const section = listing(heading, text);
  offerCopy(section.lastElementChild as HTMLElement);
  section.className = "input";
  return section;
}

function show(block: Block, goToLine?: GoToLine): HTMLElement {
  switch (block.kind) {
    case "paragraph":
      return paragraph(block.tone, block.heading, block.text);
    case "input":
      return inputListing(block.heading, block.text);
    case "advice":
      return advise(block.heading, block.advice, goToLine);
    case "excerpt": {
      const lines = block.lines.flatMap(([text, isOwn]) =>
        isOwn ? linked(`${text}\n`, goToLine) : [make("em", {}, `${text}\n`)],
      );
      return listing(block.heading, ...lines);
    }
  }
}

/** The verdict and the advice come first, as a phone shows little more. */
export function showReport(report: Report, doubts: string[], goToLine?: GoToLine): HTMLElement[] {
  const all = (kind: Block["kind"]): HTMLElement[] =>
    report.blocks.filter((it) => it.kind === kind).map((it) => show(it, goToLine));
  return [
    ...all("paragraph"),
    ...all("advice"),
    ...doubts.map((doubt) => paragraph("mixed doubt", words("test-doubt"), doubt)),
    ...all("input"),
    ...(report.boards ? [drawBoards(report.boards)] : []),
    make("div", { className: "outputs" }, ...all("excerpt")),
  ];
}

/** Scrolls each output that is shown in `report` to the token that its `^` points at. */
export function revealPointers(report: HTMLElement): void {
  for (const note of report.querySelectorAll<HTMLElement>("pre em")) {
    const { parentElement: box, textContent, offsetWidth } = note;
    if (box && textContent?.includes("^")) box.scrollLeft = offsetWidth - 0.9 * box.clientWidth;
  }
}

/** The line of the first error, if it is in the program. */
export function errorLine(errors: string): number | undefined {
  const lines = errors.split("\n").filter((line) => PLACE.test(line));
  const place = PLACE.exec(lines.find((line) => line.includes("error")) ?? lines[0] ?? "");
  return place ? lineOf(place[0]) : undefined;
}

export function showErrors(errors: string, advice: Advice[], goToLine: GoToLine): HTMLElement[] {
  const line = errorLine(errors);
  const shown = errors.split("\n").slice(0, MAX_ERROR_LINES).join("\n");
  const error = /(?:error|Error): (.*)/.exec(errors)?.[1] ?? "";
  const where = line ? words("test-error-line", { line: `${line}`, error }) : error;
  return [
    paragraph("bad", words("test-compile-error"), where),
    ...advice.map((it) => advise(words("test-mistake"), it)),
    listing(words("test-compiler-says"), ...linked(shown, goToLine)),
  ];
}
