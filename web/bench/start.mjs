// From asking for the site to the first lesson's board, on a slow line and with nothing cached.

import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { spread } from "./spread.mjs";

const BYTES_A_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PACKET = 4096;
const RUNS = 10;

/**
 * A relay on which all connections share one line. The browser's own throttle misses the workers.
 * @type {(port: number) => Promise<import("node:net").Server>}
 */
function slowLine(port) {
  let freeAt = 0;
  const relay = createServer({ noDelay: true }, async (browser) => {
    const host = connect(port, "127.0.0.1");
    let answeredAt = 0;
    // What is still owed to a page that has closed must not take the line from the next visit.
    for (const event of ["error", "close"]) browser.on(event, () => host.destroy());
    browser.pipe(host);
    browser.on("data", () => {
      answeredAt = performance.now() + ROUND_TRIP_MS;
    });
    try {
      for await (const chunk of host) {
        await sleep(Math.max(0, answeredAt - performance.now()));
        for (let at = 0; at < chunk.length && !browser.destroyed; at += PACKET) {
          const packet = chunk.subarray(at, at + PACKET);
          // A timer that wakes a little late does not slow the line.
          freeAt =
            Math.max(freeAt, performance.now() - 20, answeredAt) + packet.length / BYTES_A_MS;
          if (freeAt > performance.now()) await sleep(freeAt - performance.now());
          browser.write(packet);
        }
      }
    } catch {
      // The browser has hung up.
    }
    browser.end();
  });
  return new Promise((resolve) => relay.listen(0, "127.0.0.1", () => resolve(relay)));
}

/** @type {(browser: import("playwright-core").Browser, url: string, locale: string) => Promise<string>} */
export async function start(browser, url, locale) {
  const relay = await slowLine(Number(new URL(url).port));
  const { port } = /** @type {import("node:net").AddressInfo} */ (relay.address());
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ locale });
    // It presses Start as soon as that is there, and notes when the board has been painted.
    await page.addInitScript(() => {
      let isPressed = false;
      const watch = new MutationObserver(() => {
        const tile = document.querySelector(".hero .tile");
        if (tile instanceof HTMLElement && !isPressed) tile.click();
        isPressed ||= tile !== null;
        if (document.querySelector("[data-point]") === null) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
      });
      watch.observe(document, { childList: true, subtree: true });
    });
    const [line] = await Promise.all([
      page.waitForEvent("console"),
      page.goto(`http://localhost:${port}/`),
    ]);
    times.push(Number(line.text()));
    await page.close();
    await sleep(1000);
  }
  relay.close();
  return spread(times);
}
