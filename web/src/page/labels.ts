// The pages' fixed words, which come from the engine's catalogue.

import type { Label } from "../../generated/label";

export type Labels = Partial<Record<Label, string>>;

let labels: Labels = {};

export function learnLabels(some: Labels): void {
  labels = { ...labels, ...some };
}

/** Gives the latest words to what has been marked by `labelled`, or in the HTML. */
export function relabel(): void {
  for (const element of document.querySelectorAll<HTMLElement | SVGElement>("[data-label]")) {
    const [id, attribute] = (element.dataset.label ?? "").split(" ");
    const words = labels[id as Label];
    if (words === undefined) continue;
    if (attribute === undefined) element.textContent = words;
    else element.setAttribute(attribute, words);
  }
}

export function label(id: Label): string {
  return labels[id] ?? id;
}

/** The attributes of an element that is made once, and must follow a change of language. */
export function labelled(id: Label, attribute?: "alt" | "aria-label"): Record<string, string> {
  if (attribute === undefined) return { "data-label": id };
  return { "data-label": `${id} ${attribute}`, [attribute]: label(id) };
}
