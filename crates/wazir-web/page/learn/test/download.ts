// A tool's files, from the browser's cache or else from the site. `tools/pack.ts` made them.

import type { Files, Manifest, Tool } from "../../tools/protocol";

export type OnDownload = (doneBytes: number, totalBytes: number) => void;

export class DownloadFailure extends Error {}

const address = (name: string): string => new URL(`tools/${name}`, location.href).href;

async function get(name: string, options: RequestInit): Promise<Response> {
  const response = await fetch(address(name), options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Plain HTTP and some private windows have none. There, the HTTP cache must do. */
async function openCache(manifest: Manifest): Promise<Cache | undefined> {
  const cache = await globalThis.caches?.open(address("")).catch(() => undefined);
  const parts = Object.values(manifest).flatMap((files) => Object.values(files).flat());
  const current = parts.map(([name]) => address(name));
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!current.includes(url)) await cache?.delete(url);
  }
  return cache;
}

/** This also checks the part, so that a broken one is never kept. */
function unpack(part: Blob): Promise<Blob> {
  return new Response(part.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function gather(tool: Tool, signal: AbortSignal, onDownload: OnDownload): Promise<Files> {
  const manifest: Manifest = await (
    await get("manifest.json", { signal, cache: "no-cache" })
  ).json();
  const cache = await openCache(manifest);
  let [done, total] = [0, 0];
  const part = async ([name, bytes]: [string, number]): Promise<Blob> => {
    const kept = await cache?.match(address(name));
    if (kept) return unpack(await kept.blob());
    total += bytes;
    const { body } = await get(name, { signal, cache: cache ? "no-store" : "force-cache" });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onwards) {
        done += chunk.length;
        onDownload(done, total);
        onwards.enqueue(chunk);
      },
    });
    const packed = await new Response(body?.pipeThrough(counter)).blob();
    const unpacked = await unpack(packed);
    // A full cache only means another download.
    await cache?.put(address(name), new Response(packed)).catch(() => {});
    return unpacked;
  };
  const files = Object.entries(manifest[tool]).map(async ([name, parts]) => [
    name,
    new Blob(await Promise.all(parts.map(part))),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

const gathered: Partial<Record<Tool, Files>> = {};

export async function download(
  tool: Tool,
  signal: AbortSignal,
  onDownload: OnDownload,
): Promise<Files> {
  try {
    gathered[tool] ??= await gather(tool, signal, onDownload);
    return gathered[tool];
  } catch (error) {
    signal.throwIfAborted();
    throw new DownloadFailure(`${error}`);
  }
}
