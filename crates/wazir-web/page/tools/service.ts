// A tool's side of its connection to the page.

import type { Files, News, Order, Requests } from "./protocol";

type Handlers = {
  [Name in keyof Requests]?: (question: Requests[Name][0]) => Promise<Requests[Name][1]>;
};

let port: MessagePort;
let files: Files = {};

// Clang and Pyodide fetch their parts, which the page has handed over.
globalThis.fetch = async (address) => {
  const name = `${address}`.split("/").at(-1) ?? "";
  if (!files[name]) throw new TypeError("there is no network here");
  return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
};

export function tell(news: News): void {
  port.postMessage(news);
}

export function serve(handlers: Handlers): void {
  const answer = async ({ data: [name, question] }: MessageEvent<Order>): Promise<void> => {
    try {
      if (name === "start") files = question;
      tell({ reply: await handlers[name]?.(question as never) });
    } catch (error) {
      tell({ failure: `${error}` });
    }
  };
  addEventListener("message", ({ ports }) => {
    port = ports[0] as MessagePort;
    port.onmessage = answer;
  });
}
