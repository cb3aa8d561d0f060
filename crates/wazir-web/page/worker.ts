// Answers requests that may take long, off the page's thread.

import { type Engine, startEngine } from "./engine";

/** A module, or a request to the last one. */
export type Order = WebAssembly.Module | string;

export type News = { steps: number } | { response: string } | { crash: string };

const MILLISECONDS_BETWEEN_REPORTS = 100;

const tell = (news: News): void => postMessage(news);
let engine: Promise<Engine>;
let lastReport = 0;

function report(steps: number): void {
  if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  tell({ steps });
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  try {
    if (typeof data === "string") tell({ response: (await engine)(data) });
    else engine = startEngine(data, report);
  } catch (error) {
    tell({ crash: String(error) });
  }
});
