// A puzzle as the fragment of an address, which a browser never sends to a server.

import { Refusal } from "./requests";

export const KINDS = ["path", "knights", "turns"] as const;
export type Kind = (typeof KINDS)[number];

export interface Link {
  kind: Kind;
  puzzle: string;
  progress?: string;
}

const VERSION = "1";

/** 32-bit FNV-1a. Without it, a link that lost its end could pass for another puzzle. */
function checksum({ kind, puzzle, progress = "" }: Link): string {
  const bytes = new TextEncoder().encode([kind, puzzle, progress].join("\n"));
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x0100_0193), 0x811c_9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function writeLink(link: Link): string {
  const fields = new URLSearchParams({ v: VERSION, [link.kind]: link.puzzle });
  if (link.progress) fields.set("progress", link.progress);
  fields.set("sum", checksum(link));
  // Chat programs take a star for emphasis; the other three are clearer as they are.
  return `#${fields}`.replaceAll("*", "%2A").replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v");
  if (version !== VERSION && /^\d{1,4}$/.test(version ?? "")) {
    throw new Refusal(`it has version ${version}, and this page reads version ${VERSION}`);
  }
  const kind = KINDS.find((kind) => fields.has(kind));
  const progress = fields.get("progress") ?? "";
  const link = kind && { kind, puzzle: fields.get(kind) ?? "", progress };
  if (!link || version !== VERSION || fields.get("sum") !== checksum(link)) {
    throw new Refusal("it is damaged or cut short; ask for it again");
  }
  return link;
}
