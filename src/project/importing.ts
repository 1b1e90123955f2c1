import type { Imported, Reader, ReadRequest } from '../formats/format';
import type { Level } from '../level/level';
import { fileName, type ProjectPath, withoutExtension } from '../level/paths';
import { withArtAdopted } from '../edit/autoLayers/adopting';

const MOST_NAMES = 4;

/** What `reader` reads, with its auto layers drawn by their rules wherever that leaves the picture as it is. */
export async function readImport(reader: Reader, request: ReadRequest): Promise<Imported> {
  const imported = await reader.read(request);
  const [levels, differing] = [new Map<ProjectPath, Level>(), [] as string[]];
  for (const [path, level] of imported.levels) {
    if (level.ruleSets.length > 0) await request.pause?.(levels.size / imported.levels.size);
    const adopted = withArtAdopted(level);
    levels.set(path, adopted.level);
    differing.push(...adopted.differing.map((name) => `${name} in ${withoutExtension(fileName(path))}`));
  }
  if (differing.length === 0) return { ...imported, levels };
  const more = differing.length > MOST_NAMES ? ` and ${differing.length - MOST_NAMES} more` : '';
  const names = differing.slice(0, MOST_NAMES).join(', ') + more;
  const text = `These layers have other tiles than their rules give, and keep them until you paint their values: ${names}.`;
  return { ...imported, levels, notes: [...imported.notes, { text }] };
}
