// A project's remembered exports, as `tilewalk-exports.json` has them.
import { FormatError, orFormatError } from '../../formats';
import { utf8 } from '../../formats/cells/format';
import { type Fail, quoted } from '../../formats/formatError';
import { parseDocument } from '../../formats/syntax/parsedFile';
import { extensionOf, type ProjectPath, relativePath, resolvePath } from '../../level/paths';
import type { ExportOptions } from '../exporter';
import { exporterNamed, EXPORTERS } from '../exporters';
import { isPlainPath } from './delivery';
import type { Job } from './jobs';

type Members = Readonly<Record<string, unknown>>;

const isRecord = (value: unknown): value is Members =>
  typeof value === 'object' && !!value && !Array.isArray(value);
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isText = (value: unknown): boolean => typeof value === 'string';
const isWithin = (value: unknown, least: number, most: number): boolean =>
  typeof value === 'number' && value >= least && value <= most;

const TESTS: Record<Exclude<keyof ExportOptions, 'projectId'>, (value: unknown) => boolean> = {
  embed: isFlag,
  collision: isFlag,
  everyLayer: isFlag,
  schematic: isFlag,
  title: isText,
  layer: (value) => isText(value) || Number.isInteger(value),
  scale: (value) => isWithin(value, 0.01, 64),
  margin: (value) => Number.isInteger(value) && isWithin(value, 0, 4096),
  area: (value) =>
    isRecord(value) &&
    [value.x, value.y, value.width, value.height].every(Number.isSafeInteger) &&
    [value.width, value.height].every((side) => isWithin(side, 1, Infinity)),
};

export const isOption = (name: keyof typeof TESTS, value: unknown): boolean => TESTS[name](value);

/** What is wrong with a job in itself, worded as an error's cause. */
export function whyUnsound({ exporter, isFolder, isGame, to }: Job): string | undefined {
  const { name, takes, extensions } = exporter;
  if (isFolder && !takes.includes('map')) return `an export to ${name} starts from one map, not a folder`;
  if (isGame && !takes.includes('game')) return `an export to ${name} is of one map, not a game`;
  if (!isFolder && ![...extensions, 'zip'].includes(extensionOf(to)))
    return `the name of an export to ${name} must end in .${extensions.join(', .')} or .zip`;
  return undefined;
}

export const OUTSIDE = 'an export must stay inside the project’s folder, and out of hidden ones';

/** Of the list at `path`. Its paths hold from its own folder. */
function jobOf(path: ProjectPath, entry: unknown, fail: Fail): Job {
  const { as, map, folder, to, game, ...options } = isRecord(entry) ? entry : {};
  const exporter = typeof as === 'string' ? exporterNamed(as) : undefined;
  if (!exporter) return fail(`"as" must be one of ${EXPORTERS.map(({ name }) => name).join(', ')}`);
  if (map !== undefined && folder !== undefined) fail('it has both "map" and "folder"');
  const place = (text: unknown, name: string): ProjectPath =>
    typeof text === 'string' && text ? resolvePath(path, text).replace(/^\.$/, '') : fail(`it needs ${name}`);
  if (game !== undefined && !isFlag(game)) fail('"game" must be true or false');
  for (const [name, value] of Object.entries(options)) {
    const known = exporter.options?.find((each) => each === name);
    if (!known) fail(`${exporter.name} has no option ${quoted(name)}`);
    else if (!isOption(known, value)) fail(`${quoted(name)} cannot have that value`);
  }
  const from = place(map ?? folder, 'a "map" or a "folder"');
  const job = {
    extension: exporter.extensions.find((each) => each === as),
    exporter,
    from,
    isFolder: map === undefined,
    isGame: game === true,
    to: place(to, '"to"'),
    options,
  };
  const why = job.to && !isPlainPath(job.to) ? OUTSIDE : whyUnsound(job);
  return why ? fail(why) : job;
}

function contentOf(path: ProjectPath, bytes: Uint8Array): Members & { exports: unknown[] } {
  // That says where a mistake is.
  const { source } = parseDocument(path, bytes);
  const content: unknown = source.syntax === 'json' && JSON.parse(source.text.trimStart());
  if (!isRecord(content) || !Array.isArray(content.exports))
    throw new FormatError(path, 'it has no list "exports"');
  return { ...content, exports: content.exports };
}

/** A faulty entry gives its error, and leaves the others usable. Throws a `FormatError` if there is no list. */
export const readExportList = (path: ProjectPath, bytes: Uint8Array): (Job | FormatError)[] =>
  contentOf(path, bytes).exports.map((entry, index) =>
    orFormatError(() =>
      jobOf(path, entry, (cause) => {
        throw new FormatError(path, `export ${index + 1}: ${cause}`);
      }),
    ),
  );

const printed = (content: Members): Uint8Array => utf8(`${JSON.stringify(content, undefined, 2)}\n`);

export function withExport(path: ProjectPath, bytes: Uint8Array | undefined, job: Job): Uint8Array {
  const content = bytes ? contentOf(path, bytes) : { exports: [] };
  const entry = {
    as: job.exporter.name,
    [job.isFolder ? 'folder' : 'map']: relativePath(path, job.from || '.'),
    ...(job.isGame && { game: true }),
    to: relativePath(path, job.to || '.'),
    ...job.options,
  };
  return printed({ ...content, exports: [...content.exports, entry] });
}

export function withoutExport(path: ProjectPath, bytes: Uint8Array, index: number): Uint8Array {
  const content = contentOf(path, bytes);
  return printed({ ...content, exports: content.exports.toSpliced(index, 1) });
}
