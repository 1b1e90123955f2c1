import { type ZipOptions, zipSync } from 'fflate';
import { isAbsolute, fileName, type ProjectPath, resolvePath } from '../../level/paths';
import type { Files } from '../../project/project';

/** Without zip64, which fflate does not write. */
const MOST_FILES = 2 ** 16 - 1;

/** Plain files from Unix. Info-ZIP's `unzip` takes the names from any DOS system for its code page, even marked as UTF-8. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** These kinds are packed already. Packing them again takes long and gains next to nothing. */
const optionsFor = (name: string): ZipOptions =>
  /\.(png|jpe?g|webp|gif|ogg|mp3)$/i.test(name) ? { level: 0 } : {};

/** Windows would take `C:` for a drive, and `.. ` for `..`. */
const harmless = (path: string): string =>
  path.replace(/^([a-z]):/i, '$1-').replace(/(?<=^|\/)[. ]+(?=\/|$)/g, '-');

/**
 * Packs files at their project paths. Paths that lead out of the project's root get as many folders round
 * the root as they climb, so references still hold and no name in the archive leaves its folder.
 */
export function packZip(files: Files, mtime?: Date): Uint8Array {
  if (files.size > MOST_FILES)
    throw new Error(
      `A zip holds at most ${MOST_FILES.toLocaleString('en')} files. Save to a folder instead.`,
    );
  const plain = (path: ProjectPath): string =>
    resolvePath('', `./${isAbsolute(path) ? fileName(path) : path}`);
  const climbs = [...files.keys()].map((path) => plain(path).split('/').lastIndexOf('..') + 1);
  const root = 'maps/'.repeat(climbs.reduce((most, steps) => Math.max(most, steps), 0));
  const entries = new Map<string, [Uint8Array, ZipOptions]>();
  // A file from an absolute path gives way to one whose references count on its name.
  for (const [path, bytes] of [...files].sort(([a], [b]) => Number(isAbsolute(a)) - Number(isAbsolute(b)))) {
    const wanted = harmless(resolvePath(`${root}.`, `./${plain(path)}`));
    // fflate keeps names as an object's keys.
    let name = wanted === '__proto__' ? `./${wanted}` : wanted;
    for (let number = 2; entries.has(name); number++) name = wanted.replace(/(\.[^./]+)?$/, `-${number}$1`);
    entries.set(name, [bytes, optionsFor(name)]);
  }
  return zipSync(Object.fromEntries(entries), { ...FROM_UNIX, mtime });
}
