// Which release each open tab runs. A tab says so by holding a lock named after its own script.
import { CACHE_PREFIX, cached, isOwnFile, ownCache, SCOPE } from './release';

declare const self: ServiceWorkerGlobalScope;

async function runningScripts(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(`${SCOPE}assets/`) ? [name] : []));
}

const releaseCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** Nothing for a release that was never stored. */
export async function cacheOfScript(script: string): Promise<string | undefined> {
  if (isOwnFile(script)) return ownCache;
  for (const name of (await releaseCaches()).reverse()) if (await cached(script, name)) return name;
  return undefined;
}

export async function dropUnusedReleases(): Promise<void> {
  const [names, tabs, scripts] = await Promise.all([
    releaseCaches(),
    self.clients.matchAll(),
    runningScripts(),
  ]);
  // A newer release is being stored, or a tab has yet to say which it runs.
  if (self.registration.installing || self.registration.waiting || tabs.length > scripts.length) return;
  const used = await Promise.all([ownCache, ...scripts.map(cacheOfScript)]);
  await Promise.all(names.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}
