// Answers requests that may take long, off the page's thread.

import { type Engine, startEngine } from "./engine";

export interface Job {
  module: WebAssembly.Module;
  request: string;
}

export type News = { steps: number } | { response: string } | { crash: string };

const MILLISECONDS_BETWEEN_REPORTS = 100;

const tell = (news: News): void => postMessage(news);
let engine: Engine | undefined;
let lastReport = 0;

function report(steps: number): void {
  if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  tell({ steps });
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    engine ??= await startEngine(data.module, report);
    tell({ response: engine(data.request) });
  } catch (error) {
    tell({ crash: String(error) });
  }
});
