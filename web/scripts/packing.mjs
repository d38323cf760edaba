// Text files as the engine takes them: see `unpacked` in src/loading.rs.

import { readdirSync, readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

/**
 * Comments are left out, and so are a translation's stamps, which a test has held current.
 * @type {(folder: string) => Uint8Array}
 */
export function packed(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const wanted = names.filter((name) => /\.(ftl|toml)$/.test(name)).sort();
  const text = (/** @type {string} */ name) => readFileSync(`${folder}/${name}`, "utf8");
  const files = wanted.map((name) => [name, text(name).replace(/^(#|source = \{).*\n/gm, "")]);
  return deflateRawSync(JSON.stringify(files), { level: 9, memLevel: 9 });
}
