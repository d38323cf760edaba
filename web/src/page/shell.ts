// What both pages do: start up, give notices, and stay usable offline.

import type { Label } from "../../generated/label";
import { button, byId, type Child, html } from "./dom";
import { Engine } from "./engine";
import { label } from "./labels";

const notices = new Map<string, { text: Label; element: HTMLElement }>();

/** Shows a notice in place of the last on its topic, or with no text takes that away. */
export function notify(topic: string, text: Label | null, ...controls: Child[]): void {
  if ((notices.get(topic)?.text ?? null) === text) return;
  notices.get(topic)?.element.remove();
  notices.delete(topic);
  if (text === null) return;
  const close = button({ class: "quiet" }, () => element.remove(), label("site-close"));
  const element = html("div", { class: "notice" }, html("p", {}, label(text)), controls, close);
  notices.set(topic, { text, element });
  byId("notices").append(element);
}

function offerReload(topic: string, text: Label): void {
  notify(
    topic,
    text,
    button({}, () => location.reload(), label("site-reload")),
  );
}

export function startEngine(language = "en"): Promise<Engine> {
  return Engine.start(language, () => {
    reveal();
    offerReload("crash", "site-crashed");
  });
}

export function reveal(): void {
  byId("splash").hidden = true;
}

/** A new version is used from the next reload on, so nothing in hand is disturbed. */
export function keepOffline(): void {
  // It is missing where the site is served without HTTPS.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  let hadVersion = workers?.controller != null;
  workers?.addEventListener("controllerchange", () => {
    if (hadVersion) offerReload("version", "site-new-version");
    hadVersion = true;
  });
  // A browser that refuses storage refuses this too, and the page then works only online.
  const registered = workers?.register("offline.js").catch(() => undefined);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) await (await registered)?.update().catch(() => undefined);
  });
}

export function run(page: () => Promise<void>): void {
  page().catch((error: unknown) => {
    console.error(error);
    byId("loading").hidden = true;
    byId("failed").hidden = false;
  });
}
