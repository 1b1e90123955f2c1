// Which release each open tab runs. A tab says so by holding a lock named after its own script.
import { newestWith, PAGE, releaseCaches, SCOPE } from './release';

declare const self: ServiceWorkerGlobalScope;

async function runningScripts(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(`${SCOPE}assets/`) ? [name] : []));
}

export async function dropUnusedReleases(): Promise<void> {
  const [names, tabs, scripts] = await Promise.all([
    releaseCaches(),
    self.clients.matchAll(),
    runningScripts(),
  ]);
  // A newer release is being stored, or a tab has yet to say which it runs.
  if (self.registration.installing || tabs.length > scripts.length) return;
  const used = await Promise.all([PAGE, ...scripts].map(newestWith));
  await Promise.all(names.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}
