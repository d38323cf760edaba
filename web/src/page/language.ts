// The page's side of the language. The engine chooses it, and until then the page guesses.

import type { Label } from "../../generated/label";
import type { Frame } from "../frame";
import { labelled, learnLabels, relabel } from "./labels";
import { recall, remember } from "./memory";

/** The last that was used, or else the first of the browser's that the site has. */
export function guessLanguage(): string {
  const offered = Object.keys(LANGUAGES);
  const base = (code: string): string | undefined => code.toLowerCase().split("-")[0];
  const closest = (code: string): string | undefined =>
    offered.find((own) => own === code) ?? offered.find((own) => base(own) === base(code));
  const liked = [recall("localStorage", "language") ?? [], navigator.languages].flat();
  const guess = liked.map(closest).find((code) => code !== undefined) ?? "en";
  document.documentElement.lang = guess;
  learnLabels(LANGUAGES[guess]?.splash ?? {});
  for (const own of document.querySelectorAll("[data-label]"))
    labelled(own, own.getAttribute("data-label") as Label);
  return guess;
}

export function followLanguage({ language, labels }: Frame): void {
  if (labels !== null) learnLabels(labels);
  if (labels === null && document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  relabel();
  remember("localStorage", "language", language);
  keepLanguage();
}

/** The service worker stores a language's file as it passes through. */
export function keepLanguage(): void {
  const file = LANGUAGES[document.documentElement.lang]?.file;
  if (file && navigator.serviceWorker?.controller) fetch(file).catch(() => undefined);
}
