// Serves the site offline. A new release counts once it is stored, but only pages that load from then on run it:
// an open tab keeps getting the files of its own. Workbox's precache would delete those.
import { dropUnusedReleases } from './openTabs';
import { cached, isOwnFile, newestWith, PAGE, SCOPE, storeRelease } from './release';

declare const self: ServiceWorkerGlobalScope;

async function stored(address: string, request: Request): Promise<Response | undefined> {
  // These names hold a hash, so any release's copy is the right one.
  if (address.startsWith(`${SCOPE}assets/`)) return cached(address);
  // Not simply this worker's own release: Chromium may keep its successor waiting for minutes.
  const cacheName = await newestWith(request.headers.get('Tilewalk-Script') ?? PAGE);
  return cacheName === undefined ? undefined : cached(address, cacheName);
}

async function tidy(): Promise<void> {
  // Another app on this host may have cleared every cache.
  if (!(await newestWith(PAGE))) await storeRelease();
  await dropUnusedReleases();
}

self.addEventListener('install', (event) => event.waitUntil(storeRelease().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page reports in once it has loaded.
self.addEventListener('message', (event) => event.waitUntil(tidy()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === SCOPE ? PAGE : origin + pathname;
  // Other pages below this folder, such as another copy of the site, are none of our business.
  if (request.method !== 'GET' || !address.startsWith(SCOPE)) return;
  if (request.mode === 'navigate' && !isOwnFile(address)) return;
  event.respondWith(
    stored(address, request)
      .catch(() => undefined)
      .then((response) => response ?? fetch(request)),
  );
});
