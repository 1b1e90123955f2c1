import { utf8 } from '../../formats/cells/format';
import {
  arrayText,
  collisionGrid,
  csvText,
  type LevelGrid,
  levelGrid,
  type NumberGrid,
} from '../../formats/grid';
import { findLayer, isKind, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { asFileName, fileName, withoutExtension } from '../../level/paths';
import type { Exporter } from '../../share/exporter';
import { writeExport } from '../../share/exporters';
import { canvasPng, checkReadBack } from '../../share/images/canvasPng';
import { drawPicture, type PicturePlan } from '../../share/levelPicture';
import { nextTask } from '../../storage/background/task';
import { download } from '../../storage/disk/download';
import { packZip } from '../../storage/disk/zip';
import { art } from '../view/art';
import { getState, levelOf } from '../store';

/** The whole map, what blocks, or the tile layer with this id. */
export type GridPart = 'map' | 'collision' | number;
export type GridForm = 'csv' | 'js';

/** The open map's name, and what part of it a file holds. */
const nameFor = (part = ''): string =>
  asFileName([withoutExtension(fileName(getState().path)), part].filter(Boolean).join('-'));

export function gridOfPart(level: Level, part: GridPart): LevelGrid {
  if (part === 'collision') return collisionGrid(level);
  const placed = part === 'map' ? undefined : findLayer(level, part);
  return levelGrid(level, placed && isKind(placed, 'tiles') ? placed : undefined);
}

export const gridText = (grid: NumberGrid, part: GridPart, form: GridForm): string =>
  form === 'csv' ? csvText(grid) : arrayText(grid, part === 'collision' ? 'walls' : 'level');

export async function downloadGrid(grid: NumberGrid, part: GridPart, form: GridForm): Promise<void> {
  const label = typeof part === 'number' ? findLayer(levelOf(getState()), part)?.layer.name : part;
  await download(`${nameFor(part === 'map' ? '' : label)}.${form}`, utf8(gridText(grid, part, form)));
}

/** The files are numbered from the bottom layer up, which also keeps layers of one name apart. */
export async function downloadLayers(form: GridForm): Promise<void> {
  const level = levelOf(getState());
  const parts: [string, GridPart][] = [
    ...tileLayers(level).map(({ layer }, index): [string, GridPart] => [
      `${index + 1}-${layer.name}`,
      layer.id,
    ]),
    ['collision', 'collision'],
  ];
  const files = parts.map(
    ([name, part]) =>
      [`${asFileName(name)}.${form}`, utf8(gridText(gridOfPart(level, part).grid, part, form))] as const,
  );
  await download(`${nameFor('layers')}.zip`, packZip(new Map(files)));
}

/** Resolves to sentences on what had to be left out. */
export async function downloadExport(exporter: Exporter): Promise<readonly string[]> {
  const state = getState();
  const [{ path }, level, [extension]] = [state, levelOf(state), exporter.extensions];
  const out = `${withoutExtension(path)}.${extension}`;
  const levels = new Map([[path, level]]);
  const { files, notes } = await writeExport(exporter, {
    path,
    level,
    levels,
    isGame: false,
    out,
    art,
    pause: nextTask,
  });
  return (await download(`${nameFor(extension)}.zip`, packZip(files))) ? notes : [];
}

/** Lets the page draw and hear of a cancel between blocks. */
export const pauseUnless = (signal: AbortSignal) => async (): Promise<void> => {
  await nextTask();
  signal.throwIfAborted();
};

/** A PNG in the making, and sentences on how it falls short. Throws if the browser would give only noise. */
export function pictureFile(
  plan: PicturePlan,
  signal: AbortSignal,
): { bytes: Promise<Uint8Array>; notes: string[] } {
  const [notes, pause] = [checkReadBack(art.platform), pauseUnless(signal)];
  const drawn = drawPicture(art, levelOf(getState()), plan, pause);
  return { bytes: drawn.then((context) => canvasPng(art.platform, context, pause)), notes };
}

export async function downloadPicture(plan: PicturePlan, signal: AbortSignal): Promise<string[]> {
  const { bytes, notes } = pictureFile(plan, signal);
  const file = await bytes;
  signal.throwIfAborted();
  return (await download(`${nameFor(plan.style === 'art' ? '' : plan.style)}.png`, file)) ? notes : [];
}
