import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, labels, Parcel, Tutor } from "../generated/engine.js";
import { DIST } from "../scripts/server.mjs";
import { cargo } from "./support/terminal.mjs";

/** @type {(stem: string) => Buffer} */
const built = (stem) =>
  readFileSync(join(DIST, readdirSync(DIST).find((name) => name.startsWith(`${stem}-`)) ?? stem));

test("the same inputs give the same screens natively and in WebAssembly", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "twoeyes-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "walk.jsonl");
  cargo(["test", "--quiet", "--locked", "--lib", "a_walk_is_written_down", "--", "--ignored"], {
    TWOEYES_WALK: file,
  });
  const [nativeLabels = "", ...walk] = readFileSync(file, "utf8").trimEnd().split("\n");
  assert.ok(walk.length > 2000, `only ${walk.length} screens`);

  let time = 0;
  const host = {
    now: () => time,
    secondsEast: () => 0,
    lookIn() {},
    fetchBeside() {},
    part: built,
    locale: (/** @type {string} */ code) => built(`language-${code}`),
  };
  Object.assign(globalThis, { twoeyesHost: host });
  initSync({
    module: execFileSync("xz", ["--decompress"], { input: built("engine"), maxBuffer: 1 << 26 }),
  });
  assert.deepEqual(JSON.parse(labels()), JSON.parse(nativeLabels));
  const tutor = Tutor.open();
  for (const [index, line] of walk.entries()) {
    const { now, message, frame } = JSON.parse(line);
    time = now;
    tutor.send(JSON.stringify(message), new Parcel());
    for (let job = tutor.takeJob(); job !== undefined; job = tutor.takeJob())
      tutor.finish(job.run());
    assert.deepEqual(
      { index, message, ...JSON.parse(tutor.frame()) },
      { index, message, ...frame },
    );
  }
  t.diagnostic(`${walk.length} screens`);
});
