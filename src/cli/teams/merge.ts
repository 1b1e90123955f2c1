import { spawnSync } from 'node:child_process';
import { FormatError } from '../../formats';
import { sameBytes } from '../../level/bytes';
import { extensionOf, type ProjectPath } from '../../level/paths';
import { type DocumentKind, documentKind } from '../../project/merging/document';
import { mergeFiles } from '../../project/merging/mergeFiles';
import type { Side } from '../../project/merging/settling';
import { diskPath, projectPath, readFromDisk, shownPath, writeToDisk } from '../disk';
import { FALLS_SHORT, tell } from '../messages';
import { readTypes, tiledProjectsAbove } from '../tiledProject';
import { listConflicts, orRefused } from './conflicts';

/** Other programs use `.tsx`, `.json` and `.xml` too. */
const KIND_BY_EXTENSION = new Map<string, DocumentKind>([
  ['tmx', 'map'],
  ['tmj', 'map'],
  ['tsj', 'tileset'],
]);

function bytesOf(argument: string): Uint8Array {
  const bytes = readFromDisk(projectPath(argument));
  if (!bytes) throw new FormatError(projectPath(argument), 'there is no such file');
  return bytes;
}

/** As git would have merged it without us. */
function mergeLines(path: ProjectPath, base: string, ours: string, theirs: string, take?: Side): void {
  const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
  const files = [ours, base, theirs].map((file) => diskPath(projectPath(file)));
  const words = ['merge-file', '--stdout', ...labels, ...(take ? [`--${take}`] : []), ...files];
  const { status, stdout } = spawnSync('git', words, { maxBuffer: Infinity });
  // Up to 127, the status counts conflicts.
  if (status === null || status > 127)
    throw new FormatError(path, 'this is no map or tileset, and git cannot merge it line by line');
  writeToDisk(projectPath(ours), stdout);
  if (status === 0) return;
  tell(`${shownPath(path)}: this is no map or tileset, so its conflicts are marked in its text`);
  process.exitCode = FALLS_SHORT;
}

export function merge(
  baseFile: string,
  ourFile: string,
  theirFile: string,
  { path: name, take }: { readonly path?: string; readonly take?: Side },
): void {
  const path = projectPath(name ?? ourFile);
  const [base, ours, theirs] = [bytesOf(baseFile), bytesOf(ourFile), bytesOf(theirFile)];
  const kind =
    [ours, theirs, base].map(documentKind).find(Boolean) ?? KIND_BY_EXTENSION.get(extensionOf(path));
  if (!kind && name === undefined) throw new FormatError(path, 'this is not a Tiled map or tileset');
  if (!kind) {
    mergeLines(path, baseFile, ourFile, theirFile, take);
    return;
  }
  const types = readTypes(tiledProjectsAbove(path));
  const { bytes, notes, conflicts } = orRefused(path, () =>
    mergeFiles({ kind, path, base, ours, theirs, types, take, files: readFromDisk }),
  );
  if (!sameBytes(bytes, ours)) writeToDisk(projectPath(ourFile), bytes);
  for (const note of notes) tell(`${shownPath(path)}: ${note}`);
  listConflicts(path, conflicts);
}
