import assert from "node:assert/strict";
import { test } from "node:test";
import {
  control,
  device,
  drop,
  host,
  offer,
  open,
  PHONE,
  point,
  sees,
  showMe,
  site,
} from "./support/site.mjs";

/** @type {(context: import("./support/site.mjs").Device) => Set<string>} */
function languagesFetched(context) {
  const codes = new Set();
  context.on("request", (request) => {
    const code = request.url().match(/\/language-(.+)-[0-9a-f]+\.bin$/)?.[1];
    if (code !== undefined) codes.add(code);
  });
  return codes;
}

test("the browser's language is spoken, and no other is fetched", async (t) => {
  for (const [locale, start, fetched] of /** @type {const} */ ([
    ["es-MX", "Empezar", ["es"]],
    ["ja", "始める", ["ja"]],
    ["fr", "Start", []],
  ])) {
    const context = await device(t, { locale });
    const codes = languagesFetched(context);
    const page = await open(context);
    await sees(page, start, ".hero");
    await page.evaluate(() => navigator.serviceWorker.ready);
    assert.deepEqual([...codes], fetched);
    assert.equal(await page.locator("html").getAttribute("lang"), fetched[0] ?? "en");
  }
});

test("a language chosen on the first screen lasts, works offline, and keeps the step", async (t) => {
  const [own, context] = [await host(), await device(t)];
  const page = await open(context, own.url);
  await page.getByLabel("Language").selectOption("Español");
  await sees(page, "Sin cuenta", "footer");
  await page.locator(".hero .tile").click();
  await showMe(page);
  await offer(page, "confirm").click();
  await sees(page, "Paso 2 de 12", ".place");
  await page.goto(`${own.url}#/settings`);
  await page.getByLabel("Idioma").selectOption("日本語");
  await sees(page, "言語");
  const isKept = async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().some(({ url }) => url.includes("language-ja"));
  };
  while (!(await page.evaluate(isKept))) await page.waitForTimeout(50);
  own.close();
  const again = await open(context, own.url);
  await again.locator(".hero .tile").click();
  await sees(again, "ステップ2/12", ".place");
  await again.getByRole("grid", { name: "碁盤" }).waitFor();
});

test("a language that cannot be fetched leaves English, and says so", async (t) => {
  const context = await device(t, { locale: "es", serviceWorkers: "block" });
  await context.route(/language-es/, (route) => route.abort());
  const page = await open(context);
  await sees(page, "could not be fetched", ".warning");
  await sees(page, "For teachers", "footer");
});

const ADDRESSES = [
  "",
  "lesson/liberties/3",
  "lesson/whole-game/4",
  "theme/status",
  "puzzle/long-ladder",
  "?words",
  "?help",
  "?progress",
  "puzzles",
  "puzzles/ladder",
  "settings",
  "profiles",
  "play",
  "files",
];
const ENGLISH = {
  es: /\b(the|and|of|to|your?|with|black|white|stones?|moves?|board|steps?|home)\b/i,
  ja: /\b(?!twoeyes|English|Espa|ol\b|SGF|TOML|zip|Enter|Esc|Space|Pg|Ctrl|Tromp|Taylor|AI)[A-Za-z]{2,}/,
};

for (const [locale, english] of Object.entries(ENGLISH)) {
  test(`in ${locale}, no screen has English left or is cut off on a phone`, async (t) => {
    const page = await open(await device(t, { ...PHONE, locale, reducedMotion: "reduce" }));
    /** @type {string[]} */
    const findings = [];
    const look = async (/** @type {string} */ name) => {
      const { text, cut } = await page.evaluate(() => {
        const shown = [...document.body.querySelectorAll("*")].filter((own) =>
          own.checkVisibility(),
        );
        const names = shown.map((own) => own.getAttribute("aria-label") ?? own.getAttribute("alt"));
        const nodes = shown.flatMap((own) => [...own.childNodes]);
        const words = nodes.filter((own) => own instanceof Text).map((own) => own.data);
        const isCut = (/** @type {Element} */ own) =>
          own instanceof HTMLElement &&
          own.closest(".unseen") === null &&
          (own.getBoundingClientRect().right > innerWidth + 1 ||
            (own.clientWidth > 0 && own.scrollWidth > own.clientWidth + 1) ||
            (own.matches(".in-step .actions button") &&
              own.getBoundingClientRect().bottom > innerHeight));
        return {
          text: [document.title, ...words, ...names].join("\n"),
          cut: shown.filter(isCut).map((own) => `${own.tagName} ${own.textContent?.slice(0, 30)}`),
        };
      });
      const left = text.split("\n").filter((line) => english.test(line));
      findings.push(...[...left, ...cut].map((finding) => `${name}: ${finding}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${locale}-${name.replace(/\W/g, "-")}.png`,
        });
    };
    for (const address of ADDRESSES) {
      await page.goto("about:blank");
      await page.goto(`${site.url}#/${address}`);
      await page.locator(".tutor .body > *").waitFor();
      await page.locator('[data-phase="working"]').waitFor({ state: "detached" });
      await look(address);
      if (address !== "puzzle/long-ladder") continue;
      await point(page, "J1").tap();
      await point(page, "J1").tap();
      await page.locator(".verdict").waitFor();
      await look("wrong");
      await showMe(page);
      await look("solved");
    }
    assert.deepEqual(findings, []);
  });
}

test("a teacher prints a worksheet in the pupils' language", async (t) => {
  const page = await open(await device(t), "teach.html");
  const puzzle = "goal = 'kill'\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''";
  await drop(page, [{ name: "week.toml", buffer: Buffer.from(puzzle) }]);
  await control(page, "Worksheet").click();
  await sees(page, "Black to play", ".paper");
  await page.getByLabel("Language").selectOption("Español");
  await sees(page, "Juega Negro", ".paper");
});
