// The service worker: it keeps one whole version of the site, and serves that.

declare const self: ServiceWorkerGlobalScope;

const scope = self.registration.scope;
/** Several copies of the site may share an origin. */
const family = `twoeyes ${scope} `;
const own = family + SITE_VERSION;

const LANGUAGE = /^language-(.+)-[0-9a-f]{10}\.bin$/;

/** This version's files for the languages that an earlier one has been used in. */
async function languagesInUse(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const codes = kept.flat().map(({ url }) => url.slice(scope.length).match(LANGUAGE)?.[1]);
  return Object.entries(LANGUAGE_FILES).flatMap(([code, file]) =>
    codes.includes(code) ? [file] : [],
  );
}

async function install(): Promise<void> {
  const files = [...SITE_FILES, ...(await languagesInUse())];
  const requests = files.map((file) => new Request(scope + file, { cache: "no-cache" }));
  await (await caches.open(own)).addAll(requests);
  await self.skipWaiting();
}

/** The version before stays, for a page that was loading as this one arrived. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const kept = (await caches.match(file, { cacheName: own })) ?? (await caches.match(file));
  // Some hosts redirect `teach.html` to `teach`, and a browser takes no redirected page from here.
  if (kept !== undefined) return new Response(kept.body, kept);
  const response = await fetch(request);
  if (response.ok && LANGUAGE.test(file.slice(scope.length))) {
    // With no room, the language still works while the browser is online.
    await (await caches.open(own)).put(file, response.clone()).catch(() => undefined);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname;
  const page = SITE_FILES.find((file) => scope + file === `${asked}.html`);
  const name = asked === scope ? "index.html" : (page ?? asked.slice(scope.length));
  const isOurs = SITE_FILES.includes(name) || /^[A-Za-z-]+-[0-9a-f]{10}\.(js|css|bin)$/.test(name);
  if (isOurs && asked.startsWith(scope)) event.respondWith(answer(event.request, scope + name));
});

export {};
