// What the engine calls: the clock, the site's files, and a look for a stop during slow work.

import { Parcel } from "../../generated/engine";
import type { NamedBytes } from "../post";
import { locale, part } from "./extras";
import { getNow } from "./fetching";

const LOOK_EVERY_MS = 125;

let bell: string | null = null;
let watch: { due: number; look: (isStopped: boolean) => void } | null = null;

/**
 * A busy worker gets no messages, and memory can be shared only with headers that a static host
 * may not send. So the page holds out the address of a blob, and rings by revoking it.
 */
export function listenTo(url: string): void {
  bell = url;
}

/** It is heard once. */
function hasRung(): boolean {
  if (bell === null || getNow(bell) !== undefined) return false;
  bell = null;
  return true;
}

/** Runs slow work, and has `look` called now and then until it is done. */
export function watched<T>(work: () => T, look: (isStopped: boolean) => void): T {
  watch = { due: performance.now() + LOOK_EVERY_MS, look };
  try {
    return work();
  } finally {
    watch = null;
  }
}

function lookNow(): void {
  const own = watch;
  // What the look calls may ask for another.
  watch = null;
  own?.look(hasRung());
  watch = own && { ...own, due: performance.now() + LOOK_EVERY_MS };
}

export function parcel(files: NamedBytes[]): Parcel {
  const all = new Parcel();
  for (const { name, bytes } of files) all.add(name, bytes);
  return all;
}

Object.assign(globalThis, {
  twoeyesHost: {
    now: (): number => Date.now(),
    secondsEast: (at: number): number => -60 * new Date(at).getTimezoneOffset(),
    part,
    locale,
    lookIn(): void {
      if (watch !== null && performance.now() >= watch.due) lookNow();
    },
    fetchBeside(path: string): Uint8Array | undefined {
      lookNow();
      return getNow(new URL(path.split("/").map(encodeURIComponent).join("/"), location.href).href);
    },
  },
});
