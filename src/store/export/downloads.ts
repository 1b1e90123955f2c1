import { findLayer } from '../../level/layerTree';
import { asFileName, fileName, resolvePath, withoutExtension } from '../../level/paths';
import { currentFiles } from '../../project/project';
import { levelMapsOf } from '../../project/ruleMaps';
import { asUrlName } from '../../share/engine/images';
import type { Exported, Exporter, ExportOptions } from '../../share/exporter';
import { ENGINES } from '../../share/exporters';
import { carryOut, type ExportSource, onlyFile, type Order } from '../../share/exports/orders';
import { audioAmongFiles } from '../../share/gameAudio';
import { nextTask } from '../../storage/background/task';
import { download } from '../../storage/disk/download';
import { writeMap } from '../../storage/largeMaps';
import { writeZip } from '../../storage/largeZips';
import { levelReader } from '../files/levels';
import { getState, levelOf } from '../store';
import { art } from '../view/art';
import { isWorld } from '../world/worlds';

/** Lets the page draw and hear of a cancel between blocks. */
export const pauseUnless = (signal: AbortSignal) => async (): Promise<void> => {
  await nextTask();
  signal.throwIfAborted();
};

/** The project as it is now, with its unsaved work. */
export function pageSource(signal: AbortSignal, state = getState()): ExportSource {
  return {
    art,
    level: levelReader(state, signal),
    pause: pauseUnless(signal),
    audio: () => audioAmongFiles(currentFiles(state.project)),
    worlds: () => new Map([...currentFiles(state.project)].filter(([path]) => isWorld(path))),
    zip: (files, date) => writeZip(files, { signal }, date),
    writeMap: (level, path) => writeMap(level, path, { signal }),
  };
}

function partName({ layer, collision, everyLayer, schematic }: ExportOptions): string {
  if (typeof layer === 'number') return findLayer(levelOf(getState()), layer)?.layer.name ?? '';
  return layer ?? (everyLayer ? 'layers' : collision ? 'collision' : schematic ? 'schematic' : '');
}

/** The open map's name, and what part of it a file holds. */
export const nameOfPart = (options: ExportOptions): string =>
  asFileName([withoutExtension(fileName(getState().path)), partName(options)].filter(Boolean).join('-'));

/** The open map, or the game that starts in it, as one file. */
export function orderOfOpenMap(exporter: Exporter, options: ExportOptions = {}, isGame = false): Order {
  const [{ path }, [extension]] = [getState(), exporter.extensions];
  const stem = withoutExtension(fileName(path));
  const name = ENGINES.includes(exporter)
    ? `${asUrlName(stem)}-${extension === 'json' ? extension : exporter.name}.zip`
    : `${nameOfPart(options)}.${options.everyLayer ? 'zip' : extension}`;
  return { exporter, maps: path, isGame, out: resolvePath(path, name), options };
}

export function orderOfEveryMap(exporter: Exporter): Order {
  const { project } = getState();
  return { exporter, maps: levelMapsOf(project), out: `${asUrlName(project.name)}-${exporter.name}.zip` };
}

export const exported = (order: Order, signal: AbortSignal): Promise<Exported> =>
  carryOut(order, pageSource(signal));

/** Resolves to sentences on what had to be left out, or to nothing if the user cancels. */
export async function downloadOrder(
  order: Order,
  signal: AbortSignal,
  source = pageSource(signal),
): Promise<readonly string[] | undefined> {
  const made = await carryOut(order, source);
  signal.throwIfAborted();
  return (await download(fileName(order.out), onlyFile(made))) && made.notes;
}
