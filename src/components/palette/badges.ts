import { hasMeaning, type Meaning, SOLID, tileOf } from '../../edit/tilesets/tiles';
import { ownSprites } from '../../level/characters/ownSprites';
import type { CustomTypes } from '../../level/properties/customTypes';
import type { Level, TilesetUse } from '../../level/level';
import { clamp, grown, type Rect } from '../../level/geometry/plane';
import { outlinesOf } from '../../level/geometry/tileShapes';
import { type Tile, type Tileset, tileSource } from '../../level/tileset';
import type { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { portraitFor } from '../../render/things/portrait';
import { drawSprite, spriteRect } from '../../render/things/sprites';
import { art } from '../../store/view/art';
import { isThingKind } from '../../level/meaning/kinds';
import { SPRITES } from '../../render/things/spriteOf';
import { type Decorate, fittedInto } from './drawPalette';

const RED = '#ff3b30';
const INK = '#1b1b22';

/** In CSS pixels. A smaller tile has no room for a mark, and is only tinted. */
const SMALLEST_MARKED = 10;

/** Returns whether the tile is so small that it was. */
function tintIfSmall(context: Context, { x, y, width, height }: Rect, lens: Lens, colour: string): boolean {
  if (width >= lens.line(SMALLEST_MARKED)) return false;
  context.fillStyle = `${colour}c0`;
  context.fillRect(x, y, width - 1, height - 1);
  return true;
}

function drawSolid(context: Context, slot: Rect, lens: Lens): void {
  if (tintIfSmall(context, slot, lens, RED)) return;
  const line = lens.line(slot.width < lens.line(14) ? 1 : 2);
  const { x, y, width, height } = grown(slot, -line * (slot.width < lens.line(24) ? 1 : 2));
  context.fillStyle = `${RED}59`;
  context.fillRect(x, y, width, height);
  // White sets it off from red art.
  context.lineWidth = line + lens.line(1) * 2;
  context.strokeStyle = '#ffffff';
  context.strokeRect(x, y, width, height);
  context.lineWidth = line;
  context.strokeStyle = RED;
  context.strokeRect(x, y, width, height);
}

/** Returns whether the tile has collision shapes, and room to show them. */
function drawShapes(context: Context, slot: Rect, lens: Lens, tileset: Tileset, tile: Tile): boolean {
  const [outlines, size] = [outlinesOf(tile), tileSource(tileset, tile.id)?.rect];
  if (!size || outlines.length === 0 || slot.width < lens.line(SMALLEST_MARKED)) return false;
  // Inside the slot, so that the shapes of neighbours stay apart.
  const { x, y, width, height } = grown(tileset.image ? slot : fittedInto(slot, size), -lens.line(2));
  for (const outline of outlines) {
    context.beginPath();
    for (const corner of outline)
      context.lineTo(
        x + clamp(corner.x / size.width, 0, 1) * width,
        y + clamp(corner.y / size.height, 0, 1) * height,
      );
    context.closePath();
    context.fillStyle = `${RED}59`;
    context.fill();
    for (const [strokeStyle, line] of [
      ['#ffffff', 3],
      [RED, 1.5],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth: lens.line(line), lineJoin: 'round' });
      context.stroke();
    }
  }
  context.lineJoin = 'miter';
  return true;
}

function drawClass(
  context: Context,
  slot: Rect,
  lens: Lens,
  level: Level,
  className: string,
  isCurrent: boolean,
): void {
  if (tintIfSmall(context, slot, lens, isCurrent ? '#ffd23f' : '#ffffff')) return;
  const side = Math.round(Math.min(lens.line(20), Math.min(slot.width, slot.height) * 0.8));
  const badge = { x: slot.x + slot.width - side, y: slot.y + slot.height - side, width: side, height: side };
  context.beginPath();
  context.roundRect(badge.x + 0.5, badge.y + 0.5, side - 1, side - 1, side / 4);
  context.fillStyle = isCurrent ? '#ffd23f' : '#ffffff';
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = INK;
  context.stroke();
  // Any other class shows its first letter.
  const name = className.toLowerCase();
  const sprite = isThingKind(name) && (name === 'bear' ? 'bear-small' : SPRITES[name]);
  if (sprite) {
    const portrait = portraitFor(level, sprite);
    const [picture, from] = [portrait && art.picture(portrait.image), portrait?.rect ?? spriteRect(sprite)];
    const box = fittedInto(grown(badge, -side / 10), from);
    context.imageSmoothingEnabled = box.width < from.width;
    if (picture)
      context.drawImage(
        picture,
        from.x,
        from.y,
        from.width,
        from.height,
        box.x,
        box.y,
        box.width,
        box.height,
      );
    else if (!portrait) drawSprite(context, art, sprite, 0, box, undefined, ownSprites(level));
    return;
  }
  Object.assign(context, { fillStyle: INK, textAlign: 'center', textBaseline: 'middle' });
  context.font = `700 ${side * 0.7}px 'Inter Variable', sans-serif`;
  context.fillText(className.charAt(0).toUpperCase(), badge.x + side / 2, badge.y + side * 0.55);
}

/** The tiles that a stroke under way has covered, and what it does to them. */
export interface Stroke {
  readonly ids: ReadonlySet<number>;
  readonly on: boolean;
}

/** Frames solid tiles, or their collision shapes, in red, and gives those with a class a badge. */
export function meaningBadges(
  level: Level,
  use: TilesetUse,
  types: CustomTypes,
  meaning: Meaning,
  stroke?: Stroke,
): Decorate {
  return (context, gid, slot, lens) => {
    const id = gid - use.firstGid;
    const painted = stroke?.ids.has(id) ? stroke.on : undefined;
    if (painted === undefined && !use.tileset.tiles.has(id)) return;
    const tile = tileOf(use.tileset, id);
    const isCurrent = painted ?? hasMeaning(tile, meaning, types);
    const isSolid = meaning === SOLID ? isCurrent : hasMeaning(tile, SOLID, types);
    if (isSolid && !drawShapes(context, slot, lens, use.tileset, tile)) drawSolid(context, slot, lens);
    const others = hasMeaning(tile, meaning, types) && meaning !== SOLID ? '' : tile.className;
    const className = isCurrent && meaning !== SOLID ? meaning : others;
    if (className) drawClass(context, slot, lens, level, className, className === meaning);
  };
}

/** A small red corner on solid tiles, and a yellow one on those with a class. */
export function quietBadges({ firstGid, tileset }: TilesetUse, types: CustomTypes): Decorate {
  return (context, gid, { x, y, width, height }, lens) => {
    const tile = tileset.tiles.get(gid - firstGid);
    if (!tile || width < lens.line(SMALLEST_MARKED)) return;
    const side = Math.min(lens.line(9), width * 0.4);
    function corner(top: number, down: number, colour: string): void {
      context.beginPath();
      context.moveTo(x + width - side, top);
      context.lineTo(x + width, top);
      context.lineTo(x + width, top + down * side);
      context.closePath();
      context.fillStyle = colour;
      context.fill();
      context.lineWidth = lens.line(1);
      context.strokeStyle = colour === RED ? '#ffffff' : INK;
      context.stroke();
    }
    if (hasMeaning(tile, SOLID, types)) corner(y, 1, RED);
    if (tile.className) corner(y + height, -1, '#ffd23f');
  };
}

/** The same, over the collision shapes of solid tiles. */
export function shapeBadges(use: TilesetUse, types: CustomTypes): Decorate {
  const quiet = quietBadges(use, types);
  return (context, gid, slot, lens) => {
    const tile = use.tileset.tiles.get(gid - use.firstGid);
    if (tile && hasMeaning(tile, SOLID, types)) drawShapes(context, slot, lens, use.tileset, tile);
    quiet(context, gid, slot, lens);
  };
}

/** What is said about a tile, in a word or two. */
export const meaningsOf = (tile: Tile, types: CustomTypes): string[] =>
  [hasMeaning(tile, SOLID, types) && SOLID, tile.className].flatMap((word) => word || []);
