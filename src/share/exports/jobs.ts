// An export into a folder on disk: of a map, a game, or every map of a folder.
import { FormatError } from '../../formats';
import { CONVERTED } from '../../formats/exportList/ledger';
import { sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { fileName, folderOf, pathIn, type ProjectPath, withoutExtension } from '../../level/paths';
import { folded } from '../../project/project';
import type { Exporter, ExportOptions } from '../exporter';
import { GAME, TMJ, TMX } from '../exporters';
import { Delivery, type Destination, type Hashes } from './delivery';
import { type ExportSource, MANY_MAPS, type Order, prepare, type Prepared, produce } from './orders';

export interface Job {
  readonly exporter: Exporter;
  /** A map, or with `isFolder` a folder, which is empty for the root. */
  readonly from: ProjectPath;
  readonly isFolder: boolean;
  readonly isGame?: boolean;
  /** The main file, or with `isFolder` a folder. */
  readonly to: ProjectPath;
  /** Of the files of a folder's maps, if not the usual one. */
  readonly extension?: string;
  readonly options?: ExportOptions;
}

export interface Outcome {
  readonly written: readonly ProjectPath[];
  readonly removed: readonly ProjectPath[];
  /** Each with the main file that it is about. */
  readonly notes: readonly (readonly [ProjectPath, string])[];
  /** A map that fails does not stop the others. */
  readonly failures: readonly Error[];
}

/** What each order was last made from and gave. It keeps those levels parsed, and spares the work while they stay. */
export type Memory = Map<
  string,
  { inputs: (Level | Uint8Array)[]; hashes: Hashes; notes: readonly string[] }
>;

export interface Surroundings {
  readonly source: ExportSource;
  readonly disk: Destination;
  /** The maps among which those of a folder are found. */
  readonly maps: readonly ProjectPath[];
  /** The files of the user's that may be overwritten. */
  readonly overwrites?: (path: ProjectPath) => boolean;
  /** That of the last run, and the one to fill for the next. */
  readonly memory?: readonly [Memory, Memory];
  /** It is no remembered export. */
  readonly isOnce?: boolean;
  /** Hears of each order before it is made, and may throw. */
  readonly onPrepared?: (prepared: Prepared) => Promise<void> | void;
}

function ordersOf(
  { exporter, from, isFolder, isGame, to, options, extension = exporter.extensions[0] }: Job,
  all: readonly ProjectPath[],
): Order[] {
  if (!isFolder) return [{ exporter, maps: from, isGame, out: to, options }];
  const prefix = pathIn(from, '');
  const outOf = (name: string): ProjectPath => pathIn(to, `${withoutExtension(name)}.${extension}`);
  const within = all.filter((path) => path.startsWith(prefix));
  // A map that lies where another one goes is an earlier result, or else that one fails. Neither is exported in turn.
  const results = new Set(
    within.flatMap((path) => [outOf(path.slice(prefix.length))].filter((out) => out !== path)),
  );
  const maps = within.filter((path) => !results.has(path));
  if (maps.length === 0) return [];
  return exporter.takes.includes('game')
    ? [{ exporter, maps, out: outOf(MANY_MAPS), options }]
    : maps.map((path) => ({ exporter, maps: path, out: outOf(path.slice(prefix.length)), options }));
}

export const mainFilesOf = (job: Job, maps: readonly ProjectPath[]): ProjectPath[] =>
  ordersOf(job, maps).map(({ out }) => out);

const KEPT = 'it was changed after the last export, and stays so, since there is nothing new for it';

const asError = (cause: unknown): Error => (cause instanceof Error ? cause : new Error(String(cause)));

/** Throws only if the work is called off. `claimed` has the files of the jobs before it, by their folded paths. */
export async function runExport(
  job: Job,
  round: Surroundings,
  claimed = new Map<string, string>(),
): Promise<Outcome> {
  const { exporter, isFolder, to, options } = job;
  const { source, disk, overwrites, memory: [before, after] = [] } = round;
  const [notes, failures]: [[ProjectPath, string][], Error[]] = [[], []];
  const folder = isFolder ? to : folderOf(to);
  const mark = round.isOnce && [TMX, TMJ].includes(exporter) ? CONVERTED : '';
  const owner = mark + (isFolder ? `*.${job.extension ?? exporter.extensions[0]}` : fileName(to));
  let delivery: Delivery | undefined;

  function claim(path: ProjectPath, mine: string): void {
    if ((claimed.get(folded(path)) ?? mine) !== mine)
      throw new FormatError(path, 'another export goes there too; give each a name or a folder of its own');
    claimed.set(folded(path), mine);
  }

  async function deliver(order: Order, into: Delivery): Promise<void> {
    const prepared = await prepare(order, source);
    await round.onPrepared?.(prepared);
    const { levels } = prepared.request;
    const key = JSON.stringify([exporter.name, order.out, order.isGame, options, [...levels.keys()]]);
    const worlds = before && prepared.request.isGame ? source.worlds?.().values() : undefined;
    const inputs = [...levels.values(), ...(worlds ?? [])];
    // A game's sounds are no part of its levels.
    let made = exporter === GAME ? undefined : before?.get(key);
    if (!made || overwrites || !sameItems(made.inputs, inputs) || !(await into.keeps(made.hashes))) {
      const exported = await produce(prepared);
      const inner = folderOf(order.out).slice(folder.length).replace(/^\//, '');
      const files = new Map([...exported.files].map(([name, bytes]) => [pathIn(inner, name), bytes]));
      made = {
        inputs,
        notes: exported.notes,
        hashes: await into.put(files, overwrites, claim),
      };
    } else for (const [name, hash] of made.hashes) claim(pathIn(folder, name), hash);
    after?.set(key, made);
    for (const note of made.notes) notes.push([order.out, note]);
  }

  async function attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((cause: unknown) => failures.push(asError(cause)));
    await source.pause();
  }

  await attempt(async () => {
    const orders = ordersOf(job, round.maps);
    if (orders.length === 0) throw new FormatError(job.from || '.', 'there is no Tiled map in this folder');
    // Two of one owner would delete each other's files.
    claim(pathIn(folder, `${owner} `), String(claimed.size));
    const into = (delivery = await Delivery.open(disk, folder, owner));
    for (const order of orders) await attempt(() => deliver(order, into));
    for (const path of round.isOnce ? await into.changedByUser() : []) notes.push([path, KEPT]);
    // One folder after another may be converted into the same place.
    await into.close(failures.length === 0 && !(round.isOnce && isFolder));
  });
  return { written: delivery?.written ?? [], removed: delivery?.removed ?? [], notes, failures };
}

/** Runs a project's exports one after another. One that would write over another's files fails. */
export async function runExports(jobs: readonly Job[], round: Surroundings): Promise<Outcome[]> {
  const [claimed, outcomes] = [new Map<string, string>(), new Array<Outcome>()];
  for (const job of jobs) outcomes.push(await runExport(job, round, claimed));
  return outcomes;
}
