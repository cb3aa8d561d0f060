// The page's side of a tool's worker, which it can end whatever the worker is doing.

import { make } from "../../dom";
import type { Files, News, Requests } from "../../tools/protocol";

/** The worker took too long, and was ended. */
export class Overdue extends Error {
  constructor(readonly printed: string) {
    super("the worker did not answer in time");
  }
}

const MILLISECONDS_TO_START = 120_000;

export class Remote {
  readonly #channel = new MessageChannel();
  readonly #frame = make("iframe", { hidden: true, src: "tools/sandbox.html" });
  isEnded = false;

  /** The worker has no network, and no origin whose storage it could use: see `sandbox.html`. */
  static async start(files: Files, signal: AbortSignal): Promise<Remote> {
    const script = await files["worker.js"]?.text();
    const remote = new Remote();
    const frame = remote.#frame;
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [remote.#channel.port2]);
    document.body.append(frame);
    await remote.ask("start", files, MILLISECONDS_TO_START, signal);
    return remote;
  }

  /** Any failure ends the worker. */
  async ask<Name extends keyof Requests>(
    name: Name,
    question: Requests[Name][0],
    milliseconds: number,
    signal: AbortSignal,
  ): Promise<Requests[Name][1]> {
    const port = this.#channel.port1;
    const asking = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      signal.throwIfAborted();
      return await new Promise((resolve, reject) => {
        let printed = "";
        timer = setTimeout(() => reject(new Overdue(printed)), milliseconds);
        signal.addEventListener("abort", () => reject(signal.reason), { signal: asking.signal });
        port.onmessage = ({ data }: MessageEvent<News>) => {
          if ("printed" in data) printed += data.printed;
          else if ("failure" in data) reject(new Error(data.failure));
          else resolve(data.reply as Requests[Name][1]);
        };
        port.postMessage([name, question]);
      });
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearTimeout(timer);
      asking.abort();
    }
  }

  end(): void {
    this.isEnded = true;
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
