// The Firefox and the WebKitGTK of a distribution, which Playwright cannot drive, through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Spot } from "./player";
import { PATIENCE_MILLISECONDS } from "./site";

/** Repeats `attempt` until it no longer throws. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface Driver {
  /** A command of the WebDriver standard, by its path below the session. */
  send<T>(path: string, body?: object, method?: string): Promise<T>;
  /** Runs `script` in the page. */
  run<A, T>(script: (argument: A) => T, argument?: A): Promise<T>;
  drag(spots: Spot[]): Promise<void>;
  type(keys: string): Promise<void>;
  close(): Promise<void>;
}

export async function openDriver(program: string): Promise<Driver> {
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => server.kill());
  const request = async <T>(path: string, body?: object, method = "POST"): Promise<T> => {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await eventually(() => request("/status", undefined, "GET"));
  const { sessionId } = await request<{ sessionId: string }>("/session", { capabilities: {} });
  const send: Driver["send"] = (path, body, method) =>
    request(`/session/${sessionId}${path}`, body, method);
  const act = (type: string, actions: object[]): Promise<void> =>
    send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    send,
    run: (script, argument) =>
      send("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    drag(spots) {
      const [first = {}, ...rest] = spots.map(({ x, y }) => ({
        type: "pointerMove",
        x: Math.round(x),
        y: Math.round(y),
      }));
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act("pointer", [first, down ?? {}, ...rest, up ?? {}]);
    },
    type: (keys) =>
      act(
        "key",
        [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async close() {
      await send("", undefined, "DELETE");
      server.kill();
    },
  };
}
