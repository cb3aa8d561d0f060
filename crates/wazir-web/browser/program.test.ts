// "Test my program". With ALL_PROGRAMS=1, every example and every lesson's solution is tested.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { ready } from "./site";
import { site } from "./suite";

const EXAMPLES = "../../examples/programs";
const FEW_EXAMPLES = [
  "path/wrong_answer/swapped_axes.cpp",
  "knights/wrong_answer/high_estimate.c",
  "turns/wrong_answer/one_short.py",
];
const VERDICTS: Record<string, RegExp> = {
  accepted: /^(Passed|Correct)/,
  wrong_answer: /^Wrong answer/,
  time_limit_exceeded: /^Time limit exceeded/,
};

async function open(query = ""): Promise<Page> {
  const page = await site.newPage();
  await page.goto(`${site.address}learn.html${query}#test`);
  await ready(page);
  return page;
}

/** Most tests share one visit, as starting Clang takes longer than they do. */
const page = await open();
const problems: string[] = [];
page.on("pageerror", (error) => problems.push(`${error}`));
after(() => assert.deepEqual(problems, []));

async function result(on = page): Promise<string> {
  await on.getByRole("button", { name: "Test", exact: true }).click();
  await on.locator("#result .said").first().waitFor();
  return on.locator("#result").innerText();
}

async function report(task: string, source: string, on = page): Promise<string> {
  await on.selectOption("#test-task", task);
  await on.fill("#source", source);
  return result(on);
}

function everyProgram(): [string, string, string][] {
  const examples = process.env.ALL_PROGRAMS
    ? readdirSync(EXAMPLES, { recursive: true, encoding: "utf8" })
    : FEW_EXAMPLES;
  const solutions = (process.env.ALL_PROGRAMS ? ["path", "knights", "turns"] : []).flatMap((task) =>
    ["cpp", "py"].map((ending): [string, string, string] => [
      `../wazir-judge/assets/${task}/solution.${ending}`,
      task,
      "accepted",
    ]),
  );
  const runnable = examples.filter((file) => /\.(c|cpp|py)$/.test(file));
  return [
    ...runnable.map((file): [string, string, string] => {
      const [task = "", verdict = ""] = file.split("/");
      return [`${EXAMPLES}/${file}`, task, verdict];
    }),
    ...solutions,
  ];
}

for (const [file, task, verdict] of everyProgram()) {
  test(`${file.replaceAll("../", "")} gets its verdict`, async () => {
    assert.match(await report(task, readFileSync(file, "utf8")), VERDICTS[verdict] as RegExp);
  });
}

test("a report draws both routes and links its advice to the lesson", async () => {
  const text = await report("path", 'print(*([0] if input() == "1" else [0, 1, 3]))');
  assert.match(text, /Your output\s+0 1 3\s+\^ first difference\s+The right answer\s+0 2 3/);
  const ways = await page
    .locator(".boards .way")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  assert.match(ways.join(), /^M20 20L20 20 60 20M.*,M20 20L20 20 20 60M/);
  assert.match(await report("path", "print 0"), /^Compile error: line 1: Missing.*Python 2/s);
  await page.getByRole("link", { name: "See the lesson" }).click();
  await page.locator(".sought #python-2").waitFor({ state: "attached" });
  await page.goBack();
});

test("a contest's C++ compiles, from a file with GBK comments", async () => {
  const source = String.raw`#include <bits/stdc++.h>
    using namespace std; // ${"\xbc\xf4\xd6\xa6"}
    #define int long long
    main() {
      char line[99]; gets(line); int n = atoi(line), first; scanf("%lld", &first);
      bool seen[n] = {0}, more[n][n] = {0};
      printf("%lld %.1Lf\n", __gcd(12 * n, 18 * first) + __lg(8) + seen[0] + more[0][0], 0.5L);
      system("pause"); return clock() < 0;
    }`;
  await page.selectOption("#test-task", "path");
  const file = { name: "a.cpp", mimeType: "text/plain", buffer: Buffer.from(source, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("剪枝"));
  assert.match(await result(), /Your output\s+9 0\.5\n/);
});

test("a name is free if GCC leaves it free", async () => {
  const source =
    "#include <algorithm>\n#include <iostream>\nint y1 = 7; int main() { std::cout << y1; }";
  assert.match(await report("path", source), /Your output\s+7\n/);
});

test("a compile error leads to its line", async () => {
  const text = await report("path", "#include <stdio.h>\nint main() {\n  return missing;\n}\n");
  assert.match(text, /^Compile error: line 3: use of undeclared identifier 'missing'/s);
  await page.getByRole("button", { name: "program:3:10" }).click();
  const selected = await page
    .locator("#source")
    .evaluate((box: HTMLTextAreaElement) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.equal(selected, "  return missing;");
});

const c = (body: string): string => `#include <stdio.h>\n#include <stdlib.h>\n${body}`;
test("the line that overruns an array is named", async () => {
  const main = 'int main() {\n  int n; scanf("%d", &n); cells[n << 26] = 1; return cells[0]; }';
  const text = await report("path", c(`volatile int cells[9]; ${main}`));
  assert.match(
    text,
    /^Crash.*index 67108864 out of bounds for type 'volatile int\[9\]', at\s+program:4/s,
  );
});

const RUNAWAYS: [string, string, RegExp][] = [
  ["a loop in C", c("int main() { for (;;); }"), /^Time limit exceeded/],
  ["a flood in C", c('int main() { for (;;) puts("0"); }'), /^Output limit exceeded/],
  [
    "recursion in C",
    c("volatile int v; void f() { f(); v++; } int main() { f(); }"),
    /^Crash.*the browser's stack/s,
  ],
  [
    "allocation in C",
    c("char *volatile p; int main() { for (;;) *(p = malloc(1 << 24)) = 1; }"),
    /^Memory limit exceeded/,
  ],
  ["a loop in Python", "input()\nwhile True: pass", /^Time limit exceeded/],
  ["a flood in Python", "while True: print(0)", /^Output limit exceeded/],
  ["recursion in Python", "def f(): f()\nf()", /^Crash.*line 1.*RecursionError/s],
  [
    "recursion through Python's built-ins",
    "import sys\nsys.setrecursionlimit(10**7)\ndef f(_): return any(map(f, [0]))\nprint(0) if input() == '1' else f(0)",
    /^Crash.*the browser's stack.*Copy\s+2\n/s,
  ],
  ["allocation in Python", "print(len([0] * 10**8))", /^Memory limit exceeded/],
];

for (const [name, source, verdict] of RUNAWAYS) {
  test(`${name} gets its verdict`, async () => assert.match(await report("path", source), verdict));
}

test("Stop ends a test, and the page answers meanwhile", async () => {
  await page.fill("#source", c("int main() { for (;;); }"));
  await page.getByRole("button", { name: "Test", exact: true }).click();
  await page.getByText("Run 1:").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.locator("#result").innerText(), "");
  assert.equal(await page.locator("iframe").count(), 1, "only Clang is left");
});

test("a program reaches neither the network nor storage", async (context) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    "connection",
    () => connections++,
  );
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const source = `import js, pyodide.code
print(hasattr(js, "XMLHttpRequest"), flush=True)
pyodide.code.run_js("import('${address}')")`;
  assert.match(await report("path", source), /^Crash.*Your output\s+False\n/s);

  // Even a program that got hold of its worker's JavaScript is refused by the browser.
  await report("path", c("int main() {}"));
  const worker = page.workers().find((it) => it.url().startsWith("blob:null"));
  const outcomes = await worker?.evaluate(async (address) => {
    const scope = self as unknown as { importScripts(address: string): void };
    const attempts = [
      () => Object.getPrototypeOf(self).fetch.call(self, address, { mode: "no-cors" }),
      () => scope.importScripts(address),
      () =>
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(address.replace("http", "ws")), { onopen, onerror }),
        ),
      () => indexedDB.open("any"),
      () => caches.keys(),
      () => navigator.storage.getDirectory(),
    ];
    const settled = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return [self.origin, ...new Set(settled.map(({ status }) => status))];
  }, address);
  assert.deepEqual(outcomes, ["null", "rejected"]);
  assert.equal(connections, 0);
});

test("a tool is fetched once and only when needed, and the program outlasts a reload", async () => {
  const visit = await site.newPage();
  const fetched: string[] = [];
  visit.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await visit.goto(`${site.address}learn.html#test`);
  await ready(visit);
  const size = (file: string): number => gzipSync(readFileSync(`dist${file}`)).length;
  assert.ok(fetched.reduce((sum, file) => sum + size(file), 0) <= 600_000);

  await visit.route("**/*.bin", (route) => route.fulfill({ body: "a captive portal" }));
  assert.match(await report("turns", "print(", visit), /^Not tested: a download failed/);
  await visit.unroute("**/*.bin");
  assert.match(await result(visit), /^Compile error/);

  await visit.reload();
  fetched.length = 0;
  assert.match(await result(visit), /^Compile error.*print\(/s);
  assert.equal(await visit.inputValue("#test-task"), "turns");
  assert.deepEqual(
    fetched.filter((file) => file.endsWith(".bin")),
    [],
  );
  await visit.context().close();
});

test("no file is too large for a static host", () => {
  for (const file of readdirSync("dist/tools")) {
    assert.ok(statSync(`dist/tools/${file}`).size < 10e6, file);
  }
});

test("a report is in the reader's language", async () => {
  const visit = await open("?lang=zh");
  await visit.selectOption("#test-task", "path");
  await visit.fill("#source", c('int main() { puts("1"); }'));
  await visit.getByRole("button", { name: "开始对拍" }).click();
  await visit.locator("#result .said").first().waitFor();
  assert.doesNotMatch(await visit.locator("#result").innerText(), /[a-z]{3}/i);
  await visit.context().close();
});

test("Java is tested by hand", async () => {
  await page.selectOption("#test-task", "path");
  await page.fill("#source", "class Main { public static void main(String[] a) {} }");
  const check = async (output: string, reply: string): Promise<void> => {
    await page.fill("#output", output);
    await page.getByRole("button", { name: "Check" }).click();
    await page.locator(".by-hand").getByText(reply).waitFor();
  };
  await page.getByText("Input 1 of").waitFor();
  await check("0", "Input 2 of");
  await check("0 3", "Wrong answer");
  assert.equal(await page.locator(".by-hand figure").count(), 2);
});
