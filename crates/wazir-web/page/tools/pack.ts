// Builds `dist/tools`: each tool's files, compressed and cut into parts that any host takes.
// A part is named after its content, so a browser may keep it for ever.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { buildSync } from "esbuild";
import type { Manifest, Tool } from "./protocol";

const FOLDER = "dist/tools";
/** Before compression. Hosts refuse files from 20 MB up, and browsers' caches large ones. */
const PART_BYTES = 16 << 20;

const CLANG = ["-resources.tar", ".core.wasm", ".core2.wasm", ".core3.wasm", ".core4.wasm"];
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const stale = new Set(existsSync(FOLDER) ? readdirSync(FOLDER) : []);

async function store(part: Uint8Array): Promise<[string, number]> {
  const name = `${createHash("sha256").update(part).digest("hex").slice(0, 20)}.bin`;
  const file = `${FOLDER}/${name}`;
  if (!stale.delete(name)) writeFileSync(file, await promisify(gzip)(part));
  return [name, readFileSync(file).length];
}

function cut(bytes: Uint8Array): Promise<[string, number][]> {
  const starts = Array.from(
    { length: Math.ceil(bytes.length / PART_BYTES) },
    (_, it) => it * PART_BYTES,
  );
  return Promise.all(starts.map((start) => store(bytes.subarray(start, start + PART_BYTES))));
}

/** A classic script, as Chromium starts no module worker in a frame without an origin. */
function script(tool: Tool): Uint8Array {
  const { outputFiles } = buildSync({
    entryPoints: [`page/tools/${tool}.ts`],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    external: ["node:*", "ws"],
    loader: { ".h": "text", ".py": "text" },
    // Pyodide takes `importScripts` for the sign of a worker in which it cannot load its parts.
    define: { "import.meta.url": '"tool:/"', "globalThis.importScripts": "undefined" },
    logLevel: "error",
  });
  return outputFiles[0]?.contents as Uint8Array;
}

async function pack(tool: Tool, paths: string[]): Promise<Manifest[Tool]> {
  const files: Manifest[Tool] = { "worker.js": await cut(script(tool)) };
  for (const path of paths) files[basename(path)] = await cut(readFileSync(`node_modules/${path}`));
  return files;
}

mkdirSync(FOLDER, { recursive: true });
const manifest: Manifest = {
  clang: await pack(
    "clang",
    CLANG.map((ending) => `@yowasp/clang/gen/llvm${ending}`),
  ),
  wasi: await pack("wasi", []),
  python: await pack(
    "python",
    PYODIDE.map((name) => `pyodide/${name}`),
  ),
};
for (const name of stale) rmSync(`${FOLDER}/${name}`);
writeFileSync(`${FOLDER}/manifest.json`, JSON.stringify(manifest));
copyFileSync("page/tools/sandbox.html", `${FOLDER}/sandbox.html`);
