// The one way from a project's maps to an export's files, for the page, the command and Save.
import { FormatError } from '../../formats';
import { conflictedFiles, withoutAnyNotes } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import { extensionOf, fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import { finish } from '../../storage/background/task';
import { packZip } from '../../storage/disk/zip';
import type { Exported, Exporter, ExportOptions, ExportRequest } from '../exporter';
import { ENGINES } from '../exporters';
import { gatherGame } from '../gather';
import { findingOldArt } from '../shortfalls';

/** What one call of an exporter is to make. */
export interface Order {
  readonly exporter: Exporter;
  /** One map, or with `isGame` the first of a game. Several are a game as they are, whatever they lead to. */
  readonly maps: ProjectPath | readonly ProjectPath[];
  readonly isGame?: boolean;
  /** The main file, or a `.zip` of all the files. */
  readonly out: ProjectPath;
  readonly options?: ExportOptions;
}

/** Where an export finds what it needs. */
export interface ExportSource extends Pick<ExportRequest, 'art' | 'pause' | 'audio' | 'worlds' | 'writeMap'> {
  /** Nothing if there is no such map. It may throw a `FormatError`. */
  readonly level: (path: ProjectPath) => Level | undefined | Promise<Level | undefined>;
  /** In place of `packZip`, which the page cannot wait for. */
  readonly zip?: (files: Exported['files'], date: Date) => Promise<Uint8Array>;
}

/** An order with its maps read. */
export interface Prepared extends Pick<ExportSource, 'zip'> {
  readonly order: Order;
  readonly request: ExportRequest;
  /** The maps of its game that are not there. */
  readonly missing: readonly ProjectPath[];
  /** The maps and tilesets in which a merge left conflicts. */
  readonly conflicted: readonly ProjectPath[];
}

/** What the files that a list of maps share are named after. */
export const MANY_MAPS = 'game';

const OLD_ART =
  'The art of its auto layers is out of date. Redraw it from the Problems tab, or with tilewalk automap.';

/** A zip's files are dated so, or no two would be the same. */
const ZIP_DATE = new Date(2000, 0, 1, 12);

export async function prepare(
  order: Order,
  { level: read, zip, ...source }: ExportSource,
): Promise<Prepared> {
  const { exporter, maps, options } = order;
  const listed = [maps].flat();
  const [path = ''] = listed;
  const isGame = typeof maps !== 'string' || !!order.isGame || !exporter.takes.includes('map');
  const found = new Map<ProjectPath, Level>();
  const game = isGame && typeof maps === 'string' ? await gatherGame(maps, read) : undefined;
  for (const each of game ? [] : listed) {
    const level = await read(each);
    if (level) found.set(each, level);
  }
  const whole = game?.levels ?? found;
  // An engine would take what keeps a conflict for the game's own data.
  const isForEngine = ENGINES.includes(exporter) || options?.embed;
  const levels = isForEngine
    ? new Map([...whole].map(([each, level]) => [each, withoutAnyNotes(level)]))
    : whole;
  const level = levels.get(path);
  if (!level) throw new FormatError(path, 'there is no such map');
  // A zip is made as if it were unpacked beside the map, wherever it goes itself.
  const isZipped = extensionOf(order.out) === 'zip';
  const stem = typeof maps === 'string' ? withoutExtension(path) : resolvePath(path, MANY_MAPS);
  const out = isZipped ? `${stem}.${exporter.extensions[0]}` : order.out;
  const missing = game?.missing ?? listed.filter((each) => !levels.has(each));
  return {
    order,
    missing,
    zip,
    conflicted: conflictedFiles(whole),
    request: { ...source, path, level, levels, isGame, isZipped, out, options },
  };
}

export async function produce({
  order: { exporter, out },
  request,
  missing,
  conflicted,
  zip,
}: Prepared): Promise<Exported> {
  const written = await exporter.write(request);
  const notes = [
    ...written.notes,
    ...conflicted.map(
      (path) => `A merge left conflicts in ${fileName(path)}, and this has our side of each.`,
    ),
  ];
  if (ENGINES.includes(exporter)) {
    if ((await finish(findingOldArt(request))).length > 0) notes.push(OLD_ART);
    notes.push(...missing.map((path) => `The map ${fileName(path)} is missing or cannot be read.`));
  }
  await request.pause();
  const files = request.isZipped
    ? new Map([[fileName(out), await (zip ?? packZip)(written.files, ZIP_DATE)]])
    : written.files;
  return { files, notes };
}

export const carryOut = async (order: Order, source: ExportSource): Promise<Exported> =>
  produce(await prepare(order, source));

/** Of an export that is one file, such as a zip. */
export function onlyFile({ files }: Exported): Uint8Array {
  const [bytes] = files.values();
  if (!bytes || files.size > 1) throw new Error('The export is not one file.');
  return bytes;
}
