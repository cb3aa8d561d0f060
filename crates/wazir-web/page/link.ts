// A puzzle as the fragment of an address, which a browser never sends to a server.

import { Refusal } from "./requests";
import { links as words } from "./words";

export const KINDS = ["path", "knights", "turns", "map"] as const;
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
  if (version && version !== VERSION && /^\d{1,4}$/.test(version)) {
    throw new Refusal(words.otherVersion(version, VERSION));
  }
  const kind = KINDS.find((kind) => fields.has(kind));
  const progress = fields.get("progress") ?? "";
  const link = kind && { kind, puzzle: fields.get(kind) ?? "", progress };
  // The sum comes last, so the end of a sentence around the link may cling to it.
  if (!link || version !== VERSION || !fields.get("sum")?.startsWith(checksum(link))) {
    throw new Refusal(words.damaged);
  }
  return link;
}
