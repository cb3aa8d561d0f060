// The one place where the page speaks: a job's progress, a notice, and the state of the game.

import { find, make } from "./dom";
import { Refusal } from "./requests";
import { sentence } from "./words";

export interface Message {
  tone?: "good" | "bad";
  content: (Node | string)[];
  action?: { label: string; run(): void };
}

function fill(box: HTMLElement, { tone, content, action }: Message): void {
  const button = action && make("button", { type: "button", className: "action" }, action.label);
  const wanted = make("div", {}, button ?? "", ...content);
  box.className = tone ?? "";
  // A screen reader would read the same words out again after every move.
  if (box.textContent !== wanted.textContent) {
    if (box.contains(document.activeElement)) find("#board").focus({ preventScroll: true });
    box.replaceChildren(...wanted.childNodes);
    find("#status").scrollTop = 0;
  }
  const shown = box.querySelector("button");
  if (shown && action) shown.onclick = action.run;
}

/** What holds for the game on the board. Each drawing of the game replaces it. */
export function showState(message: Message): void {
  fill(find("#message"), message);
}

/** What has just happened. It lasts until the player does something else. */
export function notify(message: Message | string): void {
  fill(find("#notice"), typeof message === "string" ? { content: [message] } : message);
  find("#status").scrollIntoView({ block: "nearest" });
}

export function clearNotice(): void {
  find("#notice").replaceChildren();
}

export function showProgress(text: string | undefined): void {
  const busy = find("#busy");
  if (!text && busy.contains(document.activeElement)) find("#board").focus({ preventScroll: true });
  if (text && busy.hidden) find("#status").scrollIntoView({ block: "nearest" });
  find("#progress").textContent = text ?? "";
  busy.hidden = !text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A problem as a sentence, over the line at fault if there is one. */
export function explanation(error: unknown): Node[] {
  const text = make("p", {}, sentence(messageOf(error)));
  if (!(error instanceof Refusal && error.excerpt)) return [text];
  const [before, fault, after] = error.excerpt;
  return [text, make("pre", {}, before, make("mark", {}, fault || " "), after)];
}
