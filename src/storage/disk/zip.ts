import { zipSync } from 'fflate';
import { isAbsolute, fileName, resolvePath } from '../../level/paths';
import type { Files } from '../project';

/**
 * Packs files at their project paths. Paths that lead out of the project's root get as many folders round
 * the root as they climb, so references still hold and no name in the archive leaves its folder.
 */
export function packZip(files: Files): Uint8Array {
  const climbs = [...files.keys()].map((path) => /^(\.\.\/)*/.exec(path)?.[0].length ?? 0);
  const root = 'maps/'.repeat(climbs.reduce((most, length) => Math.max(most, length / 3), 0));
  const entries = [...files].map(
    ([path, bytes]) => [resolvePath(`${root}.`, isAbsolute(path) ? fileName(path) : path), bytes] as const,
  );
  return zipSync(Object.fromEntries(entries));
}
