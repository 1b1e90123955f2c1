// The conversions that are exports: a map, its game or a folder of maps, through the table of exporters.
import { InvalidArgumentError } from 'commander';
import { FormatError } from '../../formats';
import { formatsNamed } from '../../formats/formats';
import { isSokobanPath } from '../../formats/sokoban/collection';
import { TILED } from '../../formats/tiled/format';
import type { Rect } from '../../level/geometry/plane';
import { extensionOf, type ProjectPath } from '../../level/paths';
import { bareProject } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import type { Exporter, ExportOptions } from '../../share/exporter';
import { ENGINES, exporterNamed, exporterOfExtension, EXPORTERS } from '../../share/exporters';
import { type Job, runExport } from '../../share/exports/jobs';
import { isOption, whyUnsound } from '../../share/exports/list';
import { onlyFile, prepare, produce } from '../../share/exports/orders';
import { projectPath, shownPath, writeToDisk } from '../disk';
import type { Input } from '../input';
import { levelsOfCollection } from '../levels';
import { tell, UsageError, warnings } from '../messages';
import { openProjectFolder } from '../projectFolder';
import { nearestAbove } from '../tiledProject';
import { tellCaveats, tellOutcome } from './outcome';
import { diskDestination, type DiskSource, diskSource } from './source';

export interface ExportFlags extends ExportOptions {
  readonly engine?: string;
  readonly to?: string;
  readonly game?: boolean;
  readonly force?: boolean;
}

export const numberOption =
  (name: 'scale' | 'margin', advice: string) =>
  (text: string): number => {
    if (!text.trim() || !isOption(name, Number(text))) throw new InvalidArgumentError(advice);
    return Number(text);
  };

export function areaOption(text: string): Rect {
  const [x = NaN, y = NaN, width = NaN, height = NaN, ...more] = text.split(',').map(Number);
  const area = { x, y, width, height };
  if (more.length > 0 || !isOption('area', area))
    throw new InvalidArgumentError('Use cells, such as 0,0,20,15.');
  return area;
}

export function exporterOption(name: string): string {
  if (exporterNamed(name)) return name;
  throw new InvalidArgumentError(`Use ${EXPORTERS.map((each) => each.name).join(', ')}.`);
}

/** The one that the options name, or else the name of `out`. */
export function exporterFor(out: ProjectPath, { engine, to }: ExportFlags): Exporter {
  const extension = extensionOf(out);
  const [named, usual] = [exporterNamed(engine ?? to ?? ''), exporterOfExtension(extension)];
  if (engine && extension !== 'zip' && named !== usual)
    throw new FormatError(out, `the name of an export for ${engine} must end in .zip`);
  const exporter = named ?? usual;
  if (exporter) return exporter;
  if (extension === 'zip')
    throw new FormatError(
      out,
      `say what it is for: --engine ${ENGINES.map(({ name }) => name).join(' or ')}, or --to`,
    );
  const [format] = formatsNamed(out);
  throw new FormatError(
    out,
    format?.writer && format !== TILED
      ? `.${extension} files can only be read; the name of ${format.noun} must end in .${format.writer.extensions.join(', .')}`
      : `the name of a map must end in .${TILED.writer.extensions.join(', .')}, or as one of the exports in tilewalk convert --help`,
  );
}

/** Refuses the options that are for other exports than this one, or for any if there is none. */
export function checkFlags(exporter: Exporter | undefined, flags: ExportFlags): void {
  for (const name of ['everyLayer', 'scale', 'margin', 'schematic', 'area'] as const) {
    if (flags[name] === undefined || exporter?.options?.includes(name)) continue;
    const fitting = EXPORTERS.filter(({ options }) => options?.includes(name)).map(
      (each) => `.${each.extensions[0]}`,
    );
    const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    throw new UsageError(`--${flag} is for converting a map to a ${fitting.join(' or ')} file`);
  }
  if (flags.game && !exporter?.takes.includes('game'))
    throw new UsageError('--game is for an export that holds several maps');
}

async function deliver(
  job: Job,
  source: DiskSource,
  { force }: ExportFlags,
  maps: readonly ProjectPath[] = [],
): Promise<void> {
  const outcome = await runExport(job, {
    source,
    maps,
    disk: diskDestination(source),
    isOnce: true,
    overwrites: force ? () => true : undefined,
    onPrepared: (prepared) => tellCaveats(prepared, source),
  });
  if (!job.isFolder && outcome.failures.length > 0) warnings.clear();
  for (const path of outcome.removed) tell(`${shownPath(path)}: removed, since the export needs it no more`);
  tellOutcome(outcome, source);
}

function checked(job: Job): Job {
  const why = whyUnsound(job);
  if (why) throw new FormatError(job.to, why);
  return job;
}

export async function convertMap(
  input: Input,
  out: ProjectPath,
  exporter: Exporter,
  flags: ExportFlags,
): Promise<void> {
  const given = isSokobanPath(input.path) ? levelsOfCollection(input) : undefined;
  const [from] = given?.keys() ?? [input.path];
  if (from === undefined) throw new FormatError(input.path, 'it holds no level');
  const nearby = (): ProjectPath[] => nearestAbove(input.path, (name) => extensionOf(name) === 'world');
  const source = diskSource({ projects: input.projects, given, nearby });
  const job = checked({ exporter, from, isFolder: false, isGame: flags.game, to: out, options: flags });
  // The user has named OUT, and so it is theirs to replace. Files beside it, and an engine's, are another matter.
  if (extensionOf(out) !== 'zip' && (ENGINES.includes(exporter) || flags.everyLayer))
    return deliver(job, source, flags);
  const prepared = await prepare({ ...job, maps: from, out }, source);
  const exported = await produce(prepared).catch((error: unknown) => {
    // A picture that is too large is refused in the page's words.
    throw error instanceof Error && error.constructor === Error
      ? new FormatError(input.path, error.message)
      : error;
  });
  writeToDisk(out, onlyFile(exported));
  await tellCaveats(prepared, source);
  tellOutcome({ notes: exported.notes.map((note) => [out, note]), failures: [] }, source);
}

export async function convertFolder(from: string, to: string, flags: ExportFlags): Promise<void> {
  const exporter = exporterNamed(flags.engine ?? flags.to ?? '');
  if (!exporter) throw new UsageError(`${from} is a folder; say what its maps become, as with --to tmj`);
  checkFlags(exporter, flags);
  if ((flags.layer ?? flags.collision) !== undefined && !exporter.options?.includes('layer'))
    throw new UsageError('--layer and --collision are for converting a map to a .csv file');
  const folder = openProjectFolder({ project: from });
  const [root, out] = [projectPath(from), projectPath(to)];
  const isOutput = (path: ProjectPath): boolean => out.startsWith(`${root}/`) && path.startsWith(`${out}/`);
  const maps = levelMapsOf(bareProject(folder.files))
    .map((path) => folder.onDisk(path))
    .filter((path) => !isOutput(path));
  const job = checked({
    exporter,
    extension: exporter.extensions.find((each) => each === flags.to),
    from: root,
    isFolder: true,
    to: out,
    options: flags,
  });
  const nearby = (): ProjectPath[] => [...folder.files.keys()].map((path) => folder.onDisk(path));
  await deliver(job, diskSource({ nearby }), flags, maps);
}
