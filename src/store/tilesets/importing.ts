import { readImage, readTileset } from '../../formats';
import { IMAGE_TYPES } from '../../formats/fileKind';
import { imageFormat } from '../../formats/image';
import { otherImageKind, whyUnreadable } from '../../formats/unreadable';
import { sameBytes } from '../../level/bytes';
import type { LevelImage } from '../../level/image';
import { imagesOf, tilesetImages } from '../../level/images';
import type { Level, TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { isCollection, type Tileset } from '../../level/tileset';
import { pickFiles } from '../../storage/disk/pickers';
import { byName } from '../../storage/looseFiles';
import { currentSource, type Files, filesOfKind, folded, kindOf, sourceOf } from '../../project/project';
import { loadWhole } from '../view/decodeImages';
import { tilesetFinder } from './foreign';
import { ask, notify, showDialog, whileBusy } from '../shell/shell';
import { getState, levelOf, setState } from '../store';
import { addProjectTileset, bringTileset, defaultDestination, takeUpTileset } from './adding';
import { replaceWith } from './editing';
import { shownTileset } from './view';

/** Browsers number a download whose name is taken: `desert (2).tmx`. */
export const stemOf = (path: ProjectPath): string =>
  withoutExtension(fileName(path)).replace(/ ?\(\d+\)$/, '');

/** More images at once are taken for the tiles of a collection, and not for sheets. */
const MOST_SHEETS = 8;

const nameOf = ({ path = '' }: LevelImage): string => folded(fileName(path));

/** The names that an image which comes from a download may have in the project. */
const namesOf = (image: LevelImage): string[] => [
  nameOf(image),
  nameOf(image).replace(/ ?\(\d+\)(?=\.[^.]+$)/, ''),
];

async function decoded(files: readonly (readonly [ProjectPath, Uint8Array])[]): Promise<LevelImage[]> {
  const images = files.map((file) => readImage(...file));
  await loadWhole(images);
  return images;
}

/** Offers them as tiles of the palette's collection, or else of a new one. */
export function offerCollection(images: readonly LevelImage[]): void {
  const use = shownTileset(getState());
  showDialog('collection', { images, firstGid: use && isCollection(use.tileset) ? use.firstGid : undefined });
}

async function receiveTileset(path: ProjectPath, tileset: Tileset, bytes: Uint8Array): Promise<void> {
  const state = getState();
  const level = levelOf(state);
  const [twin] = filesOfKind(state.project, 'tileset').find(([, own]) => sameBytes(own, bytes)) ?? [];
  const own = twin && readTileset(twin, currentSource(state.project)).tileset;
  const isKnown =
    own && tilesetFinder(false)({ ...level, tilesets: [{ firstGid: 1, tileset: own }] }, tileset);
  const inUse = isKnown && level.tilesets.find((use) => use.tileset.path === twin);
  if (inUse) {
    takeUpTileset(inUse);
    notify({ kind: 'info', text: `This map has ${fileName(path)} already.` });
  } else if (isKnown) {
    await addProjectTileset(twin);
  } else if (state.example !== undefined || defaultDestination(state, tileset) === 'open') {
    await bringTileset(tileset, defaultDestination(state, tileset));
  } else {
    const choice = await ask(
      `Add ${fileName(path)}`,
      `Its tiles are ${tileset.tileWidth} × ${tileset.tileHeight} px, and this map’s cells ${level.tileWidth} × ${level.tileHeight} px.`,
      ['Add to this map', 'Start a new map'],
    );
    if (choice) await bringTileset(tileset, choice === 'Start a new map' ? 'new' : 'open');
  }
}

const imagesByName = memoize(
  (level: Level) =>
    new Map(
      imagesOf(level)
        .reverse()
        .map((image) => [nameOf(image), image]),
    ),
);

/** Offers to replace an image of the same name. Resolves to whether it is to be a new tileset instead. */
async function isNewSheet(image: LevelImage): Promise<boolean> {
  const { path = '', bytes } = image;
  if (bytes && imageFormat(bytes) === 'aseprite') {
    const { offerAsNewVersion } = await import('../characters/following');
    if (await offerAsNewVersion({ path, bytes })) return false;
  }
  const known = imagesByName(levelOf(getState()));
  const [old] = namesOf(image).flatMap((name) => known.get(name) ?? []);
  if (!old || (old.bytes && sameBytes(old.bytes, image.bytes))) return true;
  const choice = await ask(
    `Replace ${fileName(old.path ?? '')}?`,
    `This map has an image of that name, of ${old.width} × ${old.height} px; the new one has ${image.width} × ${image.height}. When it is replaced, every placed tile keeps its column and row of the sheet, in all maps of the project.`,
    ['Add as a new tileset', 'Replace'],
  );
  if (choice === 'Replace') await replaceWith(old, image, true);
  return choice === 'Add as a new tileset';
}

export const holdsArt = (files: Files): boolean =>
  [...files].some(
    ([path, bytes]) => ['tileset', 'image'].includes(kindOf(path, bytes)) || otherImageKind(path, bytes),
  );

/** Adds the tilesets among `files`, and sends the images that belong to none of them to the slicer. */
export async function receiveArt(files: Files): Promise<void> {
  const { project } = getState();
  const ofKind = (kind: string): [ProjectPath, Uint8Array][] =>
    [...files].filter(([path, bytes]) => kindOf(path, bytes) === kind);
  // Everything is read first, so that a bad file changes nothing.
  const tilesets = ofKind('tileset').map(([path, bytes]) => {
    const { source } = byName(byName(sourceOf(files), files).source, new Map(filesOfKind(project, 'image')));
    return { path, bytes, tileset: readTileset(path, source).tileset };
  });
  const taken = new Set(tilesets.flatMap(({ tileset }) => tilesetImages(tileset).map(({ bytes }) => bytes)));
  const loose = await decoded(ofKind('image').filter(([, bytes]) => !taken.has(bytes)));
  // What follows waits for the user, not for the files.
  setState({ busy: undefined });
  const [other] = ofKind('other').filter((file) => otherImageKind(...file));
  if (other) notify({ kind: 'error', text: `${fileName(other[0])} ${whyUnreadable(...other)}.` });
  for (const { path, tileset, bytes } of tilesets) await receiveTileset(path, tileset, bytes);
  const { dialog } = getState();
  if (dialog?.name === 'character' && loose[0]) {
    showDialog('character', { image: loose[0] });
    return;
  }
  if (dialog?.name === 'collection') {
    showDialog('collection', { ...dialog.subject, images: [...dialog.subject.images, ...loose] });
    return;
  }
  const images: LevelImage[] = [];
  for (const image of loose) if (await isNewSheet(image)) images.push(image);
  if (images.length > MOST_SHEETS) offerCollection(images);
  else if (images.length > 0) showDialog('slice', { images });
}

export async function pickReplacement({ tileset: { image: old } }: TilesetUse): Promise<void> {
  const delivery = await pickFiles({ accept: IMAGE_TYPES });
  if (!old || !delivery) return;
  await whileBusy('Replacing the image', async () => {
    const [image] = await decoded([...(await delivery()).files].slice(0, 1));
    if (!image) return;
    setState({ busy: undefined });
    await replaceWith(old, image, namesOf(image).includes(nameOf(old)));
  });
}

export async function pickScreenshot(): Promise<void> {
  const delivery = await pickFiles({ accept: IMAGE_TYPES });
  if (!delivery) return;
  await whileBusy('Opening the picture', async () => {
    const [image] = await decoded([...(await delivery()).files].slice(0, 1));
    if (image) showDialog('screenshot', { image });
  });
}
