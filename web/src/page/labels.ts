// The pages' fixed words, which come from the engine's catalogue.

import type { Label } from "../../generated/label";

export type Labels = Partial<Record<Label, string>>;

let labels: Labels = {};

export function learnLabels(some: Labels): void {
  labels = { ...labels, ...some };
}

export function label(id: Label): string {
  return labels[id] ?? id;
}

const writers: (() => void)[] = [];

/** For an element that is made once. Its text, or this attribute, follows any change of language. */
export function labelled<E extends Element>(
  element: E,
  id: Label,
  attribute?: "alt" | "aria-label",
): E {
  const write = (): void => {
    const words = labels[id];
    if (words === undefined) return;
    if (attribute === undefined) element.textContent = words;
    else element.setAttribute(attribute, words);
  };
  writers.push(write);
  write();
  return element;
}

export function relabel(): void {
  for (const write of writers) write();
}
