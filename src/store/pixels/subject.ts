// What a target comes to in the project as it is now.
import { shallow } from 'zustand/shallow';
import { FormatError, orFormatError } from '../../formats';
import { ownSprites } from '../../level/characters/ownSprites';
import { FRAME_MS, POSE_NAMES, type PoseName, posesOf } from '../../level/characters/poses';
import { ORIGIN, type Rect, type Size } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { fileName, type ProjectPath } from '../../level/paths';
import { type Tileset, tileSource } from '../../level/tileset';
import { counted } from '../../level/wording';
import { tilesetAt } from '../../project/documents';
import { loaderOf } from '../../project/link';
import { currentSource, folded, hasFile } from '../../project/project';
import { frameCount, type SpriteName, spriteRect } from '../../render/things/sprites';
import { getState, type State } from '../store';
import { art } from '../view/art';
import { usePixelEditor } from './pixelEditor';
import type { PixelTarget, TilesetRef, TilesTarget } from './target';

export interface Part {
  readonly image: LevelImage;
  readonly rect: Rect;
}

/** One picture: equal parts of images in rows of `columns`. */
export interface Frame {
  readonly parts: readonly (Part | undefined)[];
  readonly columns: number;
  /** In milliseconds. */
  readonly duration: number;
}

interface Frames {
  readonly title: string;
  readonly frames: readonly Frame[];
  /** The one that is drawn on, unless the target says which. */
  readonly at?: number;
  readonly tileset?: Tileset;
  readonly pose?: PoseName;
}

export interface Subject extends Frames {
  readonly at: number;
  readonly frame: Frame;
  /** Those of all frames. */
  readonly images: readonly LevelImage[];
}

export function partSize({ parts }: Frame): Size {
  const { width = 1, height = 1 } = parts.find(Boolean)?.rect ?? {};
  return { width, height };
}

export function frameSize(frame: Frame): Size {
  const [{ width, height }, { parts, columns }] = [partSize(frame), frame];
  return { width: width * columns, height: height * Math.ceil(parts.length / columns) };
}

/** A tileset with a file is found also when the open map does not use it. */
export function tilesetOf({ desk: { settled }, project }: State, ref: TilesetRef): Tileset | undefined {
  if (!('path' in ref)) {
    const namesakes = settled.tilesets.filter(({ tileset }) => !tileset.path && tileset.name === ref.name);
    return (namesakes.find(({ firstGid }) => firstGid === ref.firstGid) ?? namesakes[0])?.tileset;
  }
  const used = [...settled.tilesets, ...settled.characters].find(
    ({ tileset }) => !tileset.missing && folded(tileset.path ?? '') === folded(ref.path),
  );
  return used?.tileset ?? tilesetAt(project, ref.path);
}

const single = (part: Part | undefined, duration = FRAME_MS): Frame => ({
  parts: [part],
  columns: 1,
  duration,
});

function framesOfTiles(tileset: Tileset, { ids, columns }: TilesTarget): Frames | string {
  const [id, ...others] = ids.filter((each) => each !== undefined);
  if (id === undefined) return `“${tileset.name}” has no such tile.`;
  const title = `${others.length > 0 ? counted(others.length + 1, 'tile') : `Tile ${id}`} of “${tileset.name}”`;
  const animation = tileset.tiles.get(id)?.animation ?? [];
  if (others.length === 0 && animation.length > 0) {
    const frames = animation.map(({ tileId, duration }) => single(tileSource(tileset, tileId), duration));
    return { title, tileset, frames, at: animation.findIndex(({ tileId }) => tileId === id) };
  }
  const parts = ids.map((each) => (each === undefined ? undefined : tileSource(tileset, each)));
  return { title, tileset, frames: [{ parts, columns, duration: FRAME_MS }] };
}

function framesOfPose(tileset: Tileset, wanted: PoseName | undefined): Frames {
  const poses = posesOf(tileset);
  const pose = wanted && poses.has(wanted) ? wanted : POSE_NAMES.find((name) => poses.has(name));
  const frames = ((pose && poses.get(pose)) ?? []).map(({ tileId, duration }) =>
    single(tileSource(tileset, tileId), duration),
  );
  return { title: `Character “${tileset.name}”`, tileset, pose, frames };
}

function framesOfSprite({ desk: { settled: level } }: State, name: SpriteName): Frames {
  const image = ownSprites(level) ?? art.sprites;
  const frames = Array.from({ length: frameCount(name) }, (_, at) =>
    single(image && { image, rect: spriteRect(name, at) }),
  );
  return { title: 'Built-in sprite', frames };
}

function framesOfImage({ project }: State, path: ProjectPath): Frames | string {
  const image = orFormatError(() => loaderOf(currentSource(project)).image(path));
  if (image instanceof FormatError) return image.message;
  if (!image) return `${fileName(path)} is missing.`;
  const rect = { ...ORIGIN, width: image.width, height: image.height };
  return { title: fileName(path), frames: [single({ image, rect })] };
}

function framesOf(state: State, target: PixelTarget): Frames | string {
  if (target.kind === 'sprite') return framesOfSprite(state, target.name);
  if (target.kind === 'image')
    return framesOfImage(
      state,
      target.copy && hasFile(state.project, target.copy) ? target.copy : target.path,
    );
  const ref = target.tileset;
  const tileset = tilesetOf(state, ref);
  if (tileset)
    return target.kind === 'tiles' ? framesOfTiles(tileset, target) : framesOfPose(tileset, target.pose);
  return 'path' in ref
    ? `${fileName(ref.path)} is missing, or cannot be read.`
    : `This map has no tileset “${ref.name}”.`;
}

function resolve(state: State, target: PixelTarget): Subject | string {
  const found = framesOf(state, target);
  if (typeof found === 'string') return found;
  const at = Math.max(0, Math.min(target.frame ?? found.at ?? 0, found.frames.length - 1));
  const frame = found.frames[at];
  const images = [
    ...new Set(found.frames.flatMap(({ parts }) => parts.flatMap((part) => part?.image ?? []))),
  ];
  const missing = images.find(({ bytes }) => !bytes);
  if (missing) return `${fileName(missing.path ?? 'Its image')} is missing.`;
  return frame?.parts.some(Boolean) ? { ...found, at, frame, images } : `${found.title} is no longer there.`;
}

let last: { inputs: readonly unknown[]; subject: Subject | string } | undefined;

/** What is drawn on, or else why there is nothing. It stays the same object all through a stroke. */
export function subjectOrFault(
  state: State = getState(),
  target = usePixelEditor.getState().target,
): Subject | string | undefined {
  if (!target) return undefined;
  const inputs = [target, state.project, state.desk.settled, art.sprites];
  if (!last || !shallow(inputs, last.inputs)) last = { inputs, subject: resolve(state, target) };
  return last.subject;
}

export function subjectOf(state?: State): Subject | undefined {
  const subject = subjectOrFault(state);
  return typeof subject === 'string' ? undefined : subject;
}
