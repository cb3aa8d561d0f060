// Run by the build: turns the Markdown in `docs/lessons` into the HTML in `dist/lessons`.
//
// Beside plain Markdown, a lesson has `<a id>` anchors, `<!-- stepper -->` where the stepper starts,
// and fences marked `text try`, whose input it can take. Words after `try` are switches to flip.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import highlighter from "highlight.js/lib/common";
import { Marked } from "marked";

const SOURCES = "../../docs/lessons";

function render(name: string, source: string): string {
  const contents: string[] = [];
  const marked = new Marked({
    renderer: {
      heading({ depth, tokens }) {
        if (depth !== 2) return false;
        const [id, title] = [`part-${contents.length + 1}`, this.parser.parseInline(tokens)];
        contents.push(`<a href="#${name}/${id}">${title.replace(/<a .*<\/a>/, "")}</a>`);
        return `<h2 id="${id}">${title}</h2>\n`;
      },
      code({ text, lang = "" }) {
        const [language = "text", mark, ...flipped] = lang.split(" ");
        const code = highlighter.highlight(`${text}\n`, { language }).value;
        const role = mark === "try" ? ` data-try="${flipped.join(" ")}"` : "";
        return `<pre${language === "text" ? role : ' class="program"'}>${code}</pre>\n`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const [, lesson, anchor] = /^(\w+)\.\w+\.md(?:#(.*))?$/.exec(href) ?? [];
        if (lesson) return `<a href="#${lesson}${anchor ? `/${anchor}` : ""}">${text}</a>`;
        // The rest of the manual is not on the page.
        return `${text} (<code>${href.replace("..", "docs")}</code>)`;
      },
    },
  });
  const prepared = source
    // The link to the other language gives way to the page's own switch.
    .replace(/^\[.*\]\(.*\)$/m, "<!-- contents -->")
    // An anchor above a heading moves into it, to be shown with it.
    .replace(/^(<a id=.*<\/a>)\n\n(#+) /gm, "$2 $1")
    // A formula such as N − 2 stays on one line.
    .replaceAll(" − ", "\u00a0−\u00a0")
    .replace("<!-- stepper -->", '<div id="stepper"></div>');
  const html = marked.parse(prepared, { async: false });
  return html.replace("<!-- contents -->", `<p class="contents">${contents.join("")}</p>`);
}

mkdirSync("dist/lessons", { recursive: true });
for (const file of readdirSync(SOURCES)) {
  const [name = "", language] = file.split(".");
  const source = readFileSync(`${SOURCES}/${file}`, "utf8").replaceAll("\r\n", "\n");
  writeFileSync(`dist/lessons/${name}.${language}.html`, render(name, source));
}
