// Makes web/dist from the sources, and from the engine that `web/build` has put in web/generated.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { CODES, labelsIn } from "./locales.mjs";
import { MANUAL, manualPage } from "./manual.mjs";
import { packed } from "./packing.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** The oldest that have WebAssembly SIMD, container queries and `:has`. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

/** @type {Map<string, string | Uint8Array>} */
const site = new Map();

/** @type {(content: string | Uint8Array, encoding?: "hex" | "base64") => string} */
const hash = (content, encoding = "hex") => createHash("sha256").update(content).digest(encoding);

/**
 * A name that changes with the content, so that no cache can mix two versions.
 * @type {(stem: string, ending: string, content: string | Uint8Array) => string}
 */
function addHashed(stem, ending, content) {
  const name = `${stem}-${hash(content).slice(0, 10)}.${ending}`;
  site.set(name, content);
  return name;
}

/** @type {(entry: string, constants?: Record<string, unknown>) => string} */
function bundled(entry, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = {
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    target: BROWSERS,
    external: ["#*"],
    define,
  };
  return buildSync({ entryPoints: [entry], write: false, ...options }).outputFiles[0]?.text ?? "";
}

/** @type {(path: string) => string} */
const text = (path) => readFileSync(path, "utf8");

const labels = new Map(["page.ftl", "desk.ftl"].flatMap((name) => labelsIn("en", name)));
const ids = [...labels.keys()];
writeFileSync(
  "generated/label.ts",
  `export type Label = ${ids.map((id) => `"${id}"`).join(" | ")};\n`,
);
const unused = new Set(ids);

/** @type {(id: string) => string} */
function label(id) {
  const words = labels.get(id);
  if (words === undefined) throw new Error(`locales/en has no label ${id}`);
  unused.delete(id);
  return words;
}

/** @type {(template: string, parts?: Record<string, string>) => string} */
function filled(template, parts = {}) {
  const escaped = (/** @type {string} */ words) =>
    words.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return template.replace(/\{\{([a-z-]+)\}\}/g, (_, id) => parts[id] ?? escaped(label(id)));
}

const engine = addHashed(
  "engine",
  "bin",
  execFileSync(
    "xz",
    ["--stdout", "--check=crc32", "--lzma2=preset=6e,lc=4,pb=0", "generated/engine_bg.wasm"],
    {
      maxBuffer: 1 << 26,
    },
  ),
);
const WEIGHTS = "../src/solver/engine/guide/weights";
const weights = readdirSync(WEIGHTS)
  .sort()
  .map((file) => file.replace(/\.bin$/, ""))
  .map((name) => [name, addHashed(name, "bin", readFileSync(`${WEIGHTS}/${name}.bin`))]);
const puzzles = addHashed("puzzles", "bin", packed("../puzzles/generated"));
const LANGUAGE_FILES = Object.fromEntries(
  CODES.filter((code) => code !== "en").map((code) => [
    code,
    addHashed(`language-${code}`, "bin", packed(`../locales/${code}`)),
  ]),
);
const inHtml = text("static/page.html") + text("static/footer.html");
const LANGUAGES = Object.fromEntries(
  CODES.map((code) => {
    const splash = labelsIn(code, "page.ftl").filter(([id]) =>
      inHtml.includes(`data-label="${id}"`),
    );
    return [code, { file: LANGUAGE_FILES[code], splash: Object.fromEntries(splash) }];
  }),
);
const worker = addHashed(
  "worker",
  "js",
  bundled("src/worker/main.ts", {
    PART_FILES: { puzzles, ...Object.fromEntries(weights) },
    LANGUAGE_FILES,
  }),
);

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // The hash is that of the class report's style sheet.
  `style-src 'self' 'sha256-${hash(text("../src/authoring/report/page.css"), "base64")}'`,
  "img-src 'self' data:",
  "connect-src 'self' blob:",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const PAGES = [
  {
    file: "index.html",
    stem: "learn",
    title: "{{site-name}}",
    above: "",
    below: text("static/footer.html"),
  },
  {
    file: "teach.html",
    stem: "teach",
    title: "{{desk-title}}",
    above: text("static/desk-header.html"),
    below: "",
  },
];
for (const { file, stem, title, above, below } of PAGES) {
  const script = bundled(`src/page/${stem}.ts`, {
    ENGINE_FILE: engine,
    WORKER_FILE: worker,
    LANGUAGES,
  });
  for (const id of ids.filter((own) => script.includes(`"${own}"`))) unused.delete(id);
  const parts = {
    policy: POLICY,
    engine,
    script: addHashed(stem, "js", script),
    style: addHashed(stem, "css", bundled(`styles/${stem}.css`)),
    title: filled(title),
    above: filled(above),
    below: filled(below),
  };
  site.set(file, filled(text("static/page.html"), parts));
}
const style = addHashed("guide", "css", bundled("styles/guide.css"));
for (const name of MANUAL) {
  site.set(
    `${name}.html`,
    filled(text("static/guide.html"), { policy: POLICY, style, ...manualPage(name) }),
  );
}
if (unused.size > 0) throw new Error(`no page uses these labels: ${[...unused].join(", ")}`);

for (const name of readdirSync("static").filter((own) => own.startsWith("icon"))) {
  site.set(name, readFileSync(`static/${name}`));
}
const manifest = {
  name: label("site-name"),
  description: label("site-about"),
  start_url: ".",
  display: "standalone",
  background_color: "#f7f3ea",
  theme_color: "#f7f3ea",
  icons: [192, 512].map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  })),
};
site.set("manifest.json", JSON.stringify(manifest));

const version = hash([...site.values()].map((content) => hash(content)).join()).slice(0, 10);
const SITE_FILES = [...site.keys()].filter((name) => !Object.values(LANGUAGE_FILES).includes(name));
site.set(
  "offline.js",
  bundled("src/worker/offline.ts", { SITE_FILES, SITE_VERSION: version, LANGUAGE_FILES }),
);

// Only the last build's own files go, since a teacher's courses may lie beside them.
mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist").filter((own) =>
  /^[A-Za-z-]+-[0-9a-f]{10}\.(js|css|bin)$/.test(own),
)) {
  rmSync(`dist/${name}`);
}
let gzipped = 0;
for (const [name, content] of site) {
  writeFileSync(`dist/${name}`, content);
  gzipped += gzipSync(content).length;
}
console.log(
  `Built web/dist: ${(gzipped / 1e6).toFixed(2)} MB gzipped. To serve it here, run web/serve.`,
);
