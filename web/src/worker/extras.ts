// What the engine fetches apart from itself: the solver's weights, the generated puzzles, and the languages.

import { getNow } from "./fetching";

const held = new Map<string, Uint8Array>();

/** A failure here is met again when the file is needed. */
async function prefetch(file: string): Promise<void> {
  const keep = async (response: Response): Promise<unknown> =>
    response.ok && held.set(file, new Uint8Array(await response.arrayBuffer()));
  await fetch(file)
    .then(keep)
    .catch(() => undefined);
}

/** The engine cannot wait for a promise, so what has not come yet is fetched on the spot. */
function take(file: string | undefined): Uint8Array | undefined {
  return file === undefined ? undefined : (held.get(file) ?? getNow(file));
}

export function prefetchParts(): void {
  for (const file of Object.values(PART_FILES)) prefetch(file);
}

export async function prefetchLocale(code: string): Promise<void> {
  const file = LANGUAGE_FILES[code];
  if (file !== undefined) await prefetch(file);
}

export function part(name: string): Uint8Array {
  const bytes = take(PART_FILES[name]);
  if (bytes === undefined) throw new Error(`the part \`${name}\` could not be fetched`);
  return bytes;
}

export function locale(code: string): Uint8Array | undefined {
  return take(LANGUAGE_FILES[code]);
}
