// Reads the languages in `locales`.

import { readdirSync, readFileSync } from "node:fs";

const TOP = new URL("../../locales/", import.meta.url);

/** @type {(code: string, name: string) => string} */
const text = (code, name) => readFileSync(new URL(`${code}/${name}`, TOP), "utf8");

export const CODES = readdirSync(TOP);

/** The messages of a file in which each is one line. @type {(code: string, name: string) => [string, string][]} */
export function labelsIn(code, name) {
  const lines = [...text(code, name).matchAll(/^([a-z-]+) = (.*)$/gm)];
  return lines.map(([, id = "", words = ""]) => [id, words]);
}
