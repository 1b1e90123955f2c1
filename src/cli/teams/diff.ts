import { partsOf } from '../../edit/changes/change';
import { wordsOf } from '../../edit/changes/words';
import { FormatError } from '../../formats';
import type { ProjectPath } from '../../level/paths';
import { capitalised } from '../../level/wording';
import { projectPath, shownPath } from '../disk';
import { say, sayJson, UsageError } from '../messages';
import { changeJson } from './changeJson';
import { changesBetweenFiles, kindOf, openVersion, type Version } from './versions';

/** The exit code, as `diff`'s own. */
const DIFFERENT = 1;

interface Options {
  readonly path?: string;
  readonly json?: boolean;
}

/** Prints the changes, and tells whether there are any. `file` goes into each line of JSON. */
function report(
  a: Version,
  b: Version,
  place: ProjectPath | undefined,
  json: boolean,
  file?: string,
): boolean {
  const [present, ...others] = [a, b].filter(({ bytes }) => bytes.length > 0);
  if (!present) return false;
  const kind = kindOf(present);
  for (const version of [present, ...others]) {
    const own = kindOf(version);
    if (!own) throw new FormatError(version.path, 'this is not a Tiled map or tileset');
    if (own !== kind)
      throw new FormatError(version.path, `this is a ${own}, and ${shownPath(present.path)} is a ${kind}`);
  }
  if (!kind) return false;
  if (others.length === 0) {
    const change = present === b ? 'added' : 'removed';
    const text = `${capitalised(kind)}: ${change}`;
    if (json) sayJson({ file, text, change, in: kind });
    else say(text);
    return true;
  }
  const changes = changesBetweenFiles(kind, a, b, place);
  if (json) for (const part of changes.flatMap(partsOf)) sayJson({ file, ...changeJson(part) });
  else for (const change of changes) say(wordsOf(change));
  return changes.length > 0;
}

/** Git gives a name, then a file, a hash and a mode for each side, and the new name of a renamed file. It stops at any exit code but 0. */
function forGit(
  [name = '', old = '', , , fresh = '', , , renamed = name]: readonly string[],
  json: boolean,
): void {
  const note = (text: string): void => (json ? sayJson({ file: renamed, text }) : say(text));
  if (!json) say(`--- ${renamed === name ? name : `${name} → ${renamed}`}`);
  try {
    if (!report(openVersion(old), openVersion(fresh), projectPath(renamed), json, renamed) && !json)
      note('No change in meaning');
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    note(`Not compared, since a version cannot be read: ${error.detail}. See git diff --no-ext-diff`);
  }
}

export function diff(files: readonly string[], { path, json = false }: Options): void {
  const [a = '', b = ''] = files;
  const isFromGit = process.env.GIT_DIFF_PATH_COUNTER !== undefined;
  if (files.length === 1 && isFromGit) say(`--- ${a} has conflicts: see tilewalk conflicts`);
  else if ([7, 8, 9].includes(files.length) && /^(\d{6}|\.)$/.test(files[3] ?? '')) forGit(files, json);
  else if (files.length !== 2)
    throw new UsageError('diff takes two files: the older version and the newer one');
  else if (report(openVersion(a), openVersion(b), path === undefined ? undefined : projectPath(path), json))
    process.exitCode = DIFFERENT;
}
