// The pages of docs/ that a teacher with nothing installed needs, as HTML.

import { readFileSync } from "node:fs";
import { Marked } from "marked";

export const MANUAL = ["sharing", "format", "class", "sgf", "translating"];

const markdown = new Marked({
  renderer: {
    // A link to a page that is not on the site is left as its words.
    link({ href, tokens }) {
      const [words, page] = [this.parser.parseInline(tokens), href.split(/\.md|#/)[0] ?? ""];
      const isHere = page === "" || MANUAL.includes(page);
      return isHere ? `<a href="${href.replace(".md", ".html")}">${words}</a>` : words;
    },
    heading({ depth, text, tokens }) {
      const id = text
        .toLowerCase()
        .replace(/[^a-z0-9 -]/g, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

/** @type {(name: string) => {title: string, content: string}} */
export function manualPage(name) {
  const source = readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
  const title = markdown.parseInline(source.slice(2, source.indexOf("\n")), { async: false });
  return { title, content: markdown.parse(source, { async: false }) };
}
