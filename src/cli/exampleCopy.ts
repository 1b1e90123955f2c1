import { FormatError } from '../formats';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import type { Level } from '../level/level';
import { fileName, type ProjectPath, relativePath, resolvePath } from '../level/paths';
import { readFromDisk, shownPath, writeToDisk } from './disk';
import { type Input, loadLevel } from './input';
import { tell } from './messages';

/** Writes the files that `user` needs and the disk lacks, or none if one is there with other content. */
export function copyNeeded(files: ReadonlyMap<ProjectPath, Uint8Array>, user: string, origin: string): void {
  const lacking = [...files].filter(([copy, bytes]) => {
    const there = readFromDisk(copy);
    if (there && Buffer.compare(there, bytes) !== 0) {
      throw new FormatError(
        copy,
        `${user} needs a different file of this name; convert it into another folder`,
      );
    }
    return !there;
  });
  for (const [copy, bytes] of lacking) {
    writeToDisk(copy, bytes);
    tell(`${shownPath(copy)}: copied from ${origin}`);
  }
}

/**
 * Reads an example as if it lay beside `out`, so that the result refers to nothing inside the installed
 * package. `copyFiles` puts what it needs there, and overwrites nothing.
 */
export function exampleBeside(
  example: Input,
  out: ProjectPath,
): { level: Level; copyFiles: (embedded: boolean) => void } {
  const path = resolvePath(out, fileName(example.path));
  const used = new Map<ProjectPath, Uint8Array>();
  function files(wanted: ProjectPath): Uint8Array | undefined {
    const bytes = example.files(resolvePath(example.path, relativePath(path, wanted)));
    if (bytes && wanted !== path) used.set(wanted, bytes);
    return bytes;
  }
  const level = loadLevel({ ...example, path, files });

  function copyFiles(embedded: boolean): void {
    if (embedded) for (const { tileset } of level.tilesets) used.delete(tileset.path ?? '');
    else withRuleSets(level, files);
    copyNeeded(used, 'the example', 'the example, which needs it');
  }
  return { level, copyFiles };
}
