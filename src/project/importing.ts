import { type Adopted, adoptingArt } from '../edit/autoLayers/adopting';
import { Progress } from '../edit/autoLayers/work';
import type { Imported, Reader, ReadRequest } from '../formats/format';
import type { Level } from '../level/level';
import { someNames } from '../level/wording';
import { fileName, type ProjectPath, withoutExtension } from '../level/paths';

const STEPS_AT_A_TIME = 32;

/** What `reader` reads, with its auto layers drawn by their rules wherever that leaves the picture as it is. */
export async function readImport(reader: Reader, request: ReadRequest): Promise<Imported> {
  const imported = await reader.read(request);
  const [levels, differing] = [new Map<ProjectPath, Level>(), [] as string[]];
  for (const [path, level] of imported.levels) {
    const work = new Progress(adoptingArt(level));
    let adopted: Adopted | undefined;
    do {
      if (level.ruleSets.length > 0) await request.pause?.(levels.size / imported.levels.size);
    } while (!(adopted = work.advance(STEPS_AT_A_TIME)));
    levels.set(path, adopted.level);
    differing.push(...adopted.differing.map((name) => `${name} in ${withoutExtension(fileName(path))}`));
  }
  if (differing.length === 0) return { ...imported, levels };
  const text = `These layers have other tiles than their rules give, and keep them until you paint their values: ${someNames(differing)}.`;
  return { ...imported, levels, notes: [...imported.notes, { text }] };
}
