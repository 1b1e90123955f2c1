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
import { drawPicture, type PicturePlan } from '../../share/levelPicture';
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
  const out = exporter.downloadName(state.path);
  const { bytes, notes } = await writeExport(exporter, { level: levelOf(state), path: state.path, out, art });
  return (await download(out, bytes)) ? notes : [];
}

/** Lets the page draw and hear of a cancel between blocks. */
export const pauseUnless = (signal: AbortSignal) => async (): Promise<void> => {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
};

export async function pictureFile(plan: PicturePlan, signal: AbortSignal): Promise<Uint8Array> {
  const bytes = await art.platform.encode(
    await drawPicture(art, levelOf(getState()), plan, pauseUnless(signal)),
  );
  signal.throwIfAborted();
  return bytes;
}

export async function downloadPicture(plan: PicturePlan, signal: AbortSignal): Promise<void> {
  await download(`${nameFor(plan.style === 'art' ? '' : plan.style)}.png`, await pictureFile(plan, signal));
}
