import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import {
  control,
  device,
  downloaded,
  drop,
  host,
  offer,
  open,
  point,
  scratch,
  sees,
  showMe,
  site,
  tile,
} from "./support/site.mjs";
import { PROJECT, program } from "./support/terminal.mjs";

/** @typedef {import("./support/site.mjs").Page} Page */

const [twoeyes, home] = [program(), mkdtempSync(join(scratch, "home-"))];

/** @type {(page: Page) => Promise<string>} */
async function shared(page) {
  await control(page, "Share").click();
  return page.getByLabel("The link", { exact: true }).inputValue();
}

/** Reads the code from the screen with a reader that is not the writer's. @type {(page: Page) => Promise<string | undefined>} */
async function scanned(page) {
  const png = (await page.locator(".qr").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return { pixels: [...(canvas?.getImageData(0, 0, width, height).data ?? [])], width, height };
  }, png);
  return createRequire(import.meta.url)("jsqr")(new Uint8ClampedArray(pixels), width, height)?.data;
}

test("a lesson is written, mended, shared, taken, handed in and reported on", async (t) => {
  const desk = await open(await device(t), "teach.html");
  await control(desk, "New lesson").click();
  await sees(desk, "Select every liberty", ".say");
  const area = desk.getByLabel("The file's text");
  const text = (await area.inputValue()).replace("My lesson", "Week one");
  await area.fill(text.replace("hint =", "hnit ="));
  await sees(desk, /lesson.toml:22:1.*did you mean `hint`/, ".fault");
  assert.equal(await desk.locator(".backdrop .error mark").textContent(), "hnit");
  await control(desk, "Share").click();
  await sees(desk, "unknown key", "dialog");
  await control(desk, "Close").click();
  await area.fill(text);
  await sees(desk, "No faults found", ".check");
  await desk.reload();
  assert.equal(await area.inputValue(), text);

  const { name, buffer } = await downloaded(desk, () => control(desk, "Download").click());
  writeFileSync(join(home, name), buffer);
  const link = await shared(desk);
  assert.equal(twoeyes(home, ["share", name, "--site", site.url]).trim(), link);
  assert.equal(await scanned(desk), link);
  await control(desk, "Close").click();

  const handedIn = [];
  for (const pupil of ["Ana", "Ben"]) {
    const page = await open(await device(t), link);
    await sees(page, "Week one", "h1");
    await point(page, "D4").click();
    await offer(page, "confirm").click();
    await sees(page, "Not yet", ".verdict");
    if (pupil === "Ana") await showMe(page);
    await offer(page, "leave").click();
    await tile(page, "Save or hand in").click();
    await tile(page, "Hand in your work").click();
    await page.getByLabel("Name").fill(pupil);
    handedIn.push(await downloaded(page, () => page.keyboard.press("Enter")));
  }
  await drop(desk, handedIn);
  const report = desk.frameLocator("iframe");
  await report.getByText("Commonest wrong answer: D4 (2 pupils)").waitFor();
  assert.deepEqual(await report.locator(".grid tbody tr").allInnerTexts(), [
    "Ana\tS\t·",
    "Ben\t✗\t·",
  ]);
  assert.equal(
    await report.locator("h1").evaluate((own) => getComputedStyle(own).marginBottom),
    "0px",
  );
  const sheet = await downloaded(desk, () => control(desk, "Download for a spreadsheet").click());
  assert.match(String(sheet.buffer), /\nAna,.*,shown,\r?\nBen,.*,stuck,/);
});

test("a puzzle is drawn on the board, judged by the solver, and printed", async (t) => {
  const desk = await open(await device(t), "teach.html");
  await control(desk, "New puzzle").click();
  await desk.getByRole("tab", { name: "Board editor" }).click();
  await sees(desk, "Right: B1.", ".survey");
  await control(desk, "White").click();
  await point(desk, "B1").click();
  await sees(desk, "There is no solution", ".survey");
  assert.match(await desk.getByLabel("The file's text").inputValue(), /\n\. O \. O X/);
  await desk.locator(".fault.error").waitFor();
  await control(desk, "Undo").click();
  await sees(desk, "No faults found", ".check");

  await control(desk, "Worksheet").click();
  await desk.getByRole("tab", { name: "Answers" }).click();
  await desk.emulateMedia({ media: "print" });
  await sees(desk, "Black 1 at B1", ".paper");
  assert.ok(
    await desk
      .locator(".paper img:visible")
      .first()
      .evaluate((own) => own.clientWidth > 100),
  );
  assert.equal(await desk.locator("textarea:visible, button:visible").count(), 0);
});

test("an SGF file is opened, and gives the link that the terminal gives", async (t) => {
  const path = `${PROJECT}/tests/sgf/labels.sgf`;
  const desk = await open(await device(t), "teach.html");
  await drop(desk, [{ name: "labels.sgf", buffer: readFileSync(path) }]);
  await desk.getByRole("grid").waitFor();
  assert.equal(await shared(desk), twoeyes(home, ["share", path, "--site", site.url]).trim());
});

test("a course is zipped, put beside the site, and opened by its address, online and off", async (t) => {
  const desk = await open(await device(t), "teach.html");
  for (const name of ["New lesson", "New puzzle", "Make it a course"])
    await control(desk, name).click();
  await desk.locator('input[value="course.toml"]').waitFor();
  const own = await host();
  writeFileSync(
    join(own.folder, "club.zip"),
    (await downloaded(desk, () => control(desk, "Download").click())).buffer,
  );

  const page = await open(await device(t), `${own.url}#/course/club.zip`);
  await tile(page, "Start: My lesson").click();
  await showMe(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  own.close();
  await page.reload();
  await offer(page, "leave").click();
  await tile(page, "Continue: My lesson").waitFor();
});

test("of two files asked for at once, neither is lost", async (t) => {
  const desk = await open(await device(t), "teach.html");
  await control(desk, "New lesson").evaluate((lesson) => {
    for (const own of [lesson, document.querySelector('[data-key="puzzle"]')])
      own?.dispatchEvent(new MouseEvent("click"));
  });
  await desk.locator('input[value="puzzle.toml"]').waitFor();
  assert.equal(await desk.locator("option", { hasText: "lesson.toml" }).count(), 1);
});

test("a download holds the file that was still being added", async (t) => {
  const desk = await open(await device(t), "teach.html");
  await control(desk, "New lesson").click();
  const { buffer } = await downloaded(desk, () =>
    control(desk, "Download").evaluate((download) => {
      for (const own of [document.querySelector('[data-key="puzzle"]'), download])
        own?.dispatchEvent(new MouseEvent("click"));
    }),
  );
  assert.ok(buffer.includes("lesson.toml") && buffer.includes("puzzle.toml"));
});

test("two tabs have the same files open, so that neither undoes the other", async (t) => {
  const context = await device(t);
  const first = await open(context, "teach.html");
  await control(first, "New lesson").click();
  await sees(first, "No faults found", ".check");
  const second = await open(context, "teach.html");
  await control(second, "New puzzle").click();
  await first.locator('input[value="puzzle.toml"]').waitFor();
  await second.close();
  await first.getByLabel("The file's text").press("Enter");
  await first.reload();
  await sees(first, /lesson.toml.*puzzle.toml/, "select");
});

test("a link that is cut short says so", async (t) => {
  const link = readFileSync(`${PROJECT}/tests/formats/link-1.txt`, "utf8").trim();
  const page = await open(await device(t), link.slice(0, -9));
  await sees(page, "This link is damaged", ".warning");
});

test("markup in a file stays text in the preview, the worksheet, the link and the report", async (t) => {
  const trap = "<img class=trap src=x onerror=alert(1)></svg><script>alert(1)</script>";
  const board = 'board = """\n. . .\n. X .\n. . .\n"""';
  const text = `title = "${trap}"\nsummary = "${trap}"\n[[step]]\nsay = "${trap}"\n${board}\ncount = { liberties = "B2" }\n`;
  const context = await device(t);
  const desk = await open(context, "teach.html");
  /** @type {(page: Page, within: string) => Promise<void>} */
  const isText = async (page, within) => {
    await sees(page, trap, within);
    assert.equal(await page.locator(".trap").count(), 0);
  };
  await drop(desk, [{ name: "<b class=trap>.toml", buffer: Buffer.from(text) }]);
  await isText(desk, ".say");
  await control(desk, "Worksheet").click();
  await isText(desk, ".paper");
  await control(desk, "Close").click();

  const page = await open(context, await shared(desk));
  await isText(page, "h1");
  await showMe(page);
  await offer(page, "leave").click();
  await isText(page, ".tile");
  await tile(page, "Save or hand in").click();
  await control(desk, "Close").click();
  await drop(desk, [await downloaded(page, () => tile(page, "Save your progress").click())]);
  await desk.frameLocator("iframe").getByRole("heading", { name: trap }).first().waitFor();
  assert.equal(await desk.frameLocator("iframe").locator(".trap, script").count(), 0);
});
