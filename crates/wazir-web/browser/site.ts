// The built page, served on a free port of this machine and opened in Chromium.

import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { context } from "esbuild";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export interface Site {
  address: string;
  /** A blank page of a new visitor. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** The page as a new visitor sees it. */
  visit(fragment?: string, options?: BrowserContextOptions): Promise<Page>;
  close(): Promise<void>;
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

/** Tests wait for what they expect and never for a time, so only a failure takes this long. */
export const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 60) * 1000;

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program `name` on `PATH`, unless the variable `setting` gives another. */
export function findProgram(setting: string, name: string): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, name));
  const program = process.env[setting] ?? onPath.find(isProgram);
  if (!program) throw new Error(`put ${name} on PATH, or set ${setting} to its path`);
  return program;
}

export async function serve(): Promise<{ address: string; close(): Promise<void> }> {
  const server = await context({});
  const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1", port: 0 });
  return { address: `http://127.0.0.1:${port}/`, close: () => server.dispose() };
}

export async function ready(page: Page): Promise<void> {
  await page.locator("body[aria-busy=false]").waitFor();
}

export async function openSite(): Promise<Site> {
  const browser = await chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium") });
  const server = await serve();
  const { address } = server;
  const newPage: Site["newPage"] = async (options) => {
    const visitor = await browser.newContext(options);
    visitor.setDefaultTimeout(PATIENCE_MILLISECONDS);
    return visitor.newPage();
  };
  return {
    address,
    newPage,
    async visit(fragment = "", options = {}) {
      const page = await newPage(options);
      await page.goto(address + fragment);
      await ready(page);
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
