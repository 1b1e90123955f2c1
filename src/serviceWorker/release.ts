// The files of the build that this worker belongs to, and the caches of all releases.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  __WB_MANIFEST: readonly { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;

export const SCOPE = self.registration.scope;
export const PAGE = `${SCOPE}index.html`;

/** Caches belong to the whole host. The space keeps the copy at `/a/` apart from the one at `/a/b/`. */
const CACHE_PREFIX = `tilewalk ${SCOPE} `;

const ownCache: Promise<string> = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode(JSON.stringify(FILES)))
  .then((digest) => CACHE_PREFIX + new DataView(digest).getBigUint64(0).toString(36));

export const isOwnFile = (address: string): boolean => FILES.some(({ url }) => SCOPE + url === address);

export const cached = (address: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true });

/** The newest first. */
export const releaseCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX)).reverse();

/** The cache of the newest whole release that has this file. */
export async function newestWith(address: string): Promise<string | undefined> {
  for (const name of await releaseCaches())
    if ((await cached(PAGE, name)) && (await cached(address, name))) return name;
  return undefined;
}

async function download(address: string, isHashed: boolean): Promise<Response> {
  const response =
    (isHashed ? await cached(address) : undefined) ??
    (await fetch(address, { cache: isHashed ? 'default' : 'reload' }));
  if (!response.ok) throw new Error(`${address} could not be loaded (HTTP ${response.status}).`);
  const body = await response.blob();
  if (address === PAGE) checkPage(await body.text());
  // A copy forgets any redirect, such as from index.html to its folder, which a page may not be answered with.
  return new Response(body, { headers: response.headers });
}

/** In the middle of an upload a host may still give the old page, whose script this release lacks. */
function checkPage(html: string): void {
  const assets = html.match(/(?<="\.\/)assets\/[^"]+/g);
  if (!assets?.every((path) => isOwnFile(SCOPE + path)))
    throw new Error('The page belongs to another release.');
}

/** Stores nothing unless every file arrives. */
export async function storeRelease(): Promise<void> {
  const files = await Promise.all(
    FILES.map(async ({ url, revision }) => [SCOPE + url, await download(SCOPE + url, !revision)] as const),
  );
  // Caches are listed in the order of their making, and a release that comes back must count as the newest.
  await caches.delete(await ownCache);
  const cache = await caches.open(await ownCache);
  // The page goes in last, and so marks the release as whole.
  for (const isPage of [false, true]) {
    const batch = files.filter(([address]) => (address === PAGE) === isPage);
    await Promise.all(batch.map(([address, response]) => cache.put(address, response)));
  }
}
