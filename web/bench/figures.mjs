// The figures of docs/performance.md: npm --prefix web run bench -- [size] [start] [solver] [replies]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CODES } from "../scripts/locales.mjs";
import { DIST, serve } from "../scripts/server.mjs";
import { launch } from "../tests/support/browser.mjs";
import { program } from "../tests/support/terminal.mjs";
import { replies } from "./replies.mjs";
import { solver } from "./solver.mjs";
import { start } from "./start.mjs";

const [site, browser] = await Promise.all([serve({}), launch()]);
const native = () => program(["build", "--release"]);

/** @type {Record<string, () => Promise<string> | string>} */
const FIGURES = {
  size() {
    const size = (/** @type {string} */ name) => gzipSync(readFileSync(join(DIST, name))).length;
    const isLanguage = (/** @type {string} */ name) => name.startsWith("language-");
    const common = readdirSync(DIST)
      .filter((name) => !isLanguage(name))
      .map(size);
    const languages = readdirSync(DIST)
      .filter(isLanguage)
      .map((name) => `${name} ${Math.round(size(name) / 1e3)} kB`);
    return [
      `${(common.reduce((sum, own) => sum + own) / 1e6).toFixed(2)} MB gzipped`,
      ...languages,
    ].join("; ");
  },
  async start() {
    const lines = [];
    for (const code of CODES) lines.push(`${code} ${await start(browser, site.url, code)}`);
    return lines.join("; ");
  },
  solver: () => solver(browser, site.url, native()),
  replies: () => replies(browser, site.url, native()),
};

const named = process.argv.slice(2);
for (const [name, measure] of Object.entries(FIGURES)) {
  if (named.length === 0 || named.includes(name)) console.log(`${name}: ${await measure()}`);
}
await browser.close();
site.close();
