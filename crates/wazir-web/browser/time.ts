// For `bench/web.py`. Reads a JSON list of requests, has a new worker of the built page answer them
// in turn, and prints the seconds that took and the replies.

import { text } from "node:stream/consumers";
import type { News, Order } from "../page/worker";
import { openSite } from "./site";

const requests: unknown[] = JSON.parse(await text(process.stdin));
const site = await openSite();
try {
  const page = await site.visit();
  const result = await page.evaluate(async (requests) => {
    const module = await WebAssembly.compileStreaming(fetch("puzzles.wasm"));
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage(module satisfies Order);
    // The page too starts its worker while the player reads.
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    const replies: unknown[] = [];
    for (const request of requests) {
      const response = await new Promise<string>((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<News>) => {
          if ("response" in data) resolve(data.response);
          if ("crash" in data) reject(new Error(data.crash));
        };
        worker.postMessage(JSON.stringify(request) satisfies Order);
      });
      replies.push(JSON.parse(response).reply);
    }
    return { seconds: (performance.now() - start) / 1000, replies };
  }, requests);
  console.log(JSON.stringify(result));
} finally {
  await site.close();
}
