// Reads the languages in `locales`.

import { readdirSync, readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

const TOP = new URL("../../locales/", import.meta.url);

/** @type {(code: string, name: string) => string} */
const text = (code, name) => readFileSync(new URL(`${code}/${name}`, TOP), "utf8");

export const CODES = readdirSync(TOP);

/** The messages of a file in which each is one line. @type {(code: string, name: string) => [string, string][]} */
export function labelsIn(code, name) {
  const lines = [...text(code, name).matchAll(/^([a-z-]+) = (.*)$/gm)];
  return lines.map(([, id = "", words = ""]) => [id, words]);
}

/** As `src/web/speech.rs` reads it. The stamps are left out, since a test has held them current. @type {(code: string) => Uint8Array} */
export function packed(code) {
  const names = readdirSync(new URL(code, TOP), { recursive: true, encoding: "utf8" });
  const wanted = names.filter((name) => /\.(ftl|toml)$/.test(name)).sort();
  const files = wanted.map((name) => [name, text(code, name).replace(/^(#|source = \{).*\n/gm, "")]);
  return deflateRawSync(JSON.stringify(files), { level: 9 });
}
