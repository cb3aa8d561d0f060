// The search that the player is waiting for, with its progress and its Cancel button.

import { find } from "./dom";
import { Runner } from "./library";
import type { Name, Question, Reply } from "./requests";

/** A bar that comes and goes faster than this is only a flicker. */
const QUIET_MILLISECONDS = 200;

export const runner = new Runner();

export async function work<N extends Name>(
  label: string,
  name: N,
  question: Question<N>,
): Promise<Reply<N>> {
  const start = performance.now();
  let steps = "";
  const ticker = setInterval(() => {
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    find("#progress").textContent = `${label}… ${seconds} s${steps}`;
    find("#busy").hidden = false;
  }, QUIET_MILLISECONDS);
  try {
    return await runner.ask(name, question, (done) => {
      steps = `, ${done.toLocaleString("en", { notation: "compact" })} steps`;
    });
  } finally {
    clearInterval(ticker);
    if (find("#busy").contains(document.activeElement)) find("#board").focus();
    find("#busy").hidden = true;
  }
}
