// An instance of a WebAssembly module. Its side of the boundary is `../modules/exports.rs`.

const modules = new Map<string, Promise<WebAssembly.Module>>();

/** Fetches a module at its first use, and again if that failed. */
export function compiled(address: string): Promise<WebAssembly.Module> {
  const module = modules.get(address) ?? WebAssembly.compileStreaming(fetch(address));
  modules.set(address, module);
  module.catch(() => modules.delete(address));
  return module;
}

interface Exports {
  memory: WebAssembly.Memory;
  message(length: number): number;
  respond(): number;
}

export type Engine = (request: string) => string;

export async function startEngine(
  module: WebAssembly.Module,
  progress: (steps: number) => void,
): Promise<Engine> {
  const instance = await WebAssembly.instantiate(module, { page: { progress } });
  const exports = instance.exports as unknown as Exports;
  const message = (length: number): Uint8Array => {
    // Making room may replace the buffer, and addresses past 2 GB arrive as negative numbers.
    const address = exports.message(length) >>> 0;
    return new Uint8Array(exports.memory.buffer, address, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    message(bytes.length).set(bytes);
    return new TextDecoder().decode(message(exports.respond()));
  };
}
