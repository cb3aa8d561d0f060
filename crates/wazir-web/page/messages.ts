// What the page tells the player.

import { find, make } from "./dom";
import { Refusal } from "./requests";

type Tone = "plain" | "good" | "bad";

/** Replaces the message beside the board. */
export function say(tone: Tone, ...content: (Node | string)[]): void {
  const [shown, wanted] = [find("#message"), make("div", {}, ...content)];
  shown.className = tone;
  // A screen reader would read the same words out again after every move.
  if (shown.textContent !== wanted.textContent) shown.replaceChildren(...wanted.childNodes);
}

/** Shows a problem above the page until it is dismissed. */
export function warn(text: string): void {
  find("#notice p").textContent = text;
  find("#notice").hidden = false;
}

export function setHeading(title: string, detail: string): void {
  find("#title").textContent = title;
  find("#detail").textContent = detail;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A problem as a sentence, over the line at fault if there is one. */
export function explanation(error: unknown): Node[] {
  const message = messageOf(error);
  // A cell's name, such as r1c2, keeps its small letter.
  const sentence = make("p", {}, `${message.replace(/^[a-z](?!\d)/, (it) => it.toUpperCase())}.`);
  if (!(error instanceof Refusal && error.excerpt)) return [sentence];
  const [before, fault, after] = error.excerpt;
  return [sentence, make("pre", {}, before, make("mark", {}, fault || " "), after)];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
