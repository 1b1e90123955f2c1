import { exportedHashes, isAsExported } from '../../formats/exportList/ledger';
import { LIMITS } from '../../level/limits';
import type { Entry } from './entry';

/** The entries that are as an export left them. One that is listed by its name alone is judged by that. */
export async function exportedAmong(
  entries: readonly Entry[],
  ledgers: readonly Entry[],
): Promise<Set<Entry>> {
  const known = exportedHashes(
    await Promise.all(ledgers.map(async (entry) => [entry.path, await entry.read()] as const)),
  );
  const exported = new Set<Entry>();
  for (const entry of entries) {
    const hashes = known.get(entry.path.normalize());
    if (!hashes) continue;
    // Reading fails if an export has rewritten the file since it was listed.
    const bytes = entry.size <= LIMITS.fileBytes ? await entry.read().catch(() => undefined) : undefined;
    if (!bytes || (await isAsExported(entry.path, bytes, hashes))) exported.add(entry);
  }
  return exported;
}
