import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';
import { FormatError, readLevel } from '../formats';
import { pastLimit } from '../formats/formatError';
import { withTypes } from '../formats/tiled/classMembers';
import { whyUndecodable } from '../formats/images/whyUndecodable';
import { tilesetImages } from '../level/images';
import type { Level } from '../level/level';
import { LIMITS } from '../level/limits';
import { extensionOf, type ProjectPath } from '../level/paths';
import type { Size } from '../level/geometry/plane';
import { usedCharacters } from '../level/properties/statedDefaults';
import { Art } from '../render/art';
import { pictureBlocks, pictureSize } from '../render/picture';
import { shownArt } from '../render/shownArt';
import { withCurrentCharacters } from './characters';
import { projectPath, shownPath, whyLacking, writeToDisk } from './disk';
import { encodePng } from '../share/images/encodePng';
import { openInput, tellMissing, tellStatedSizes } from './input';
import { builtInSprites } from './levels';
import { nodePlatform } from './nodePlatform';
import { readTypes } from './tiledProject';
import { tellUndrawn } from './undrawn';

export function scaleFactor(text: string): number {
  const scale = Number(text);
  if (!(scale > 0 && scale < Infinity))
    throw new InvalidArgumentError('Use a number above 0, such as 0.5 or 2.');
  return scale;
}

function checkSize(map: ProjectPath, { width, height }: Size): void {
  const picture = `a picture of ${width}x${height}`;
  if (width < 1 || height < 1) throw new FormatError(map, `${picture} would have no pixels`);
  if (width * height > LIMITS.picturePixels) {
    throw new FormatError(
      map,
      `${pastLimit(picture, LIMITS.picturePixels, 'pixels')}; use a smaller --scale`,
    );
  }
}

/** Refuses a level whose picture would have placeholders or holes in it. */
async function loadArt(art: Art, level: Level, map: ProjectPath): Promise<void> {
  const shown = shownArt(level);
  const characters = usedCharacters(level).map(({ tileset }) => tileset);
  const tilesets = [...shown.tilesets, ...characters];
  const images = [...shown.images, ...characters.flatMap(tilesetImages)];
  const lacking = tilesets.find(({ missing }) => missing) ?? images.find(({ bytes }) => !bytes);
  const unusable = lacking ?? (await art.load(images))[0];
  if (!unusable) return;
  if (lacking?.path !== undefined) throw new FormatError(map, whyLacking(lacking.path));
  const name = unusable.path === undefined ? 'an embedded image' : shownPath(unusable.path);
  const cause = await whyUndecodable('bytes' in unusable ? unusable.bytes : undefined);
  throw new FormatError(map, cause ? `${name}: ${cause}` : `${name} is damaged and cannot be decoded`);
}

export async function render(
  from: string,
  to: string,
  { scale, things }: { scale: number; things?: boolean },
): Promise<void> {
  const [{ path, files, projects }, out] = [openInput(from), projectPath(to)];
  if (extensionOf(out) !== 'png') throw new FormatError(out, 'the name of a picture must end in .png');
  const { level: read, missing } = readLevel(path, files);
  const typed = withTypes(read, readTypes(projects));
  const level = things ? withCurrentCharacters(typed, files) : typed;
  const size = pictureSize(level, scale);
  checkSize(path, size);
  const art = new Art(nodePlatform());
  await loadArt(art, level, path);
  if (things) await art.load([(art.sprites = builtInSprites())]);
  const draw = pictureBlocks(art, level, scale, { withThings: things });
  // Native memory that the last block let go is freed only between turns of the event loop.
  const png = await encodePng(
    size,
    (block) => draw(block).getImageData(0, 0, block.width, block.height).data,
    setImmediate,
  );
  writeToDisk(out, png);
  tellMissing(path, missing);
  await tellUndrawn(shownArt(level).images);
  tellStatedSizes(path, level.tilesets);
}
