// A lesson's text, as `render.ts` built it, brought to life.

import { make } from "../dom";
import { language, words } from "../language";
import type { Problem } from "./judge";
import { Stepper } from "./stepper";

export const LESSONS = ["path", "knights", "turns", "judges"] as const;

/** A part of the students' page. */
export interface View {
  element: HTMLElement;
  /** It is no longer shown. */
  leave(): void;
}

export function offerCopy(listing: HTMLElement): void {
  const button = make("button", { type: "button", className: "copy" }, words("lesson-copy"));
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(listing.textContent ?? "");
      button.textContent = words("lesson-copied");
    } catch {
      // Plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(listing);
      button.textContent = words("lesson-selected");
    }
  };
  listing.before(button);
}

/** There is one stepper. It comes to the input that is tried, so the reader keeps their place. */
function offerStepper(article: HTMLElement, problem: Problem): Stepper {
  const stepper = new Stepper(problem);
  const inputs = [...article.querySelectorAll<HTMLElement>("[data-try]")];
  const offer = (after: Element, input: HTMLElement): (() => void) => {
    const button = make("button", { type: "button", className: "try" }, words("lesson-try"));
    const bring = (): void => {
      button.after(stepper.element);
      stepper.load(input.textContent ?? "", input.dataset.try?.split(" ") ?? []);
    };
    button.onclick = () => {
      bring();
      stepper.element.scrollIntoView();
      stepper.element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    };
    after.after(button);
    return bring;
  };
  for (const input of inputs) offer(input, input);
  const home = article.querySelector("#stepper");
  if (home && inputs[0]) {
    // Its module is many times the size of the lesson, so it waits until the reader comes near.
    const bring = offer(home, inputs[0]);
    const onSight: IntersectionObserverCallback = (entries) => {
      if (entries.some((it) => it.isIntersecting) && !stepper.element.parentNode) bring();
    };
    new IntersectionObserver(onSight, { rootMargin: "0px 0px 300px" }).observe(home);
  }
  return stepper;
}

export async function openLesson(name: (typeof LESSONS)[number]): Promise<View> {
  const response = await fetch(`lessons/${name}.${language}.html`);
  if (!response.ok) throw new Error(response.statusText);
  const element = make("article", { innerHTML: await response.text() });
  element.querySelectorAll<HTMLElement>("pre.program").forEach(offerCopy);
  const stepper = name === "judges" ? undefined : offerStepper(element, name);
  return { element, leave: () => stepper?.pause() };
}
