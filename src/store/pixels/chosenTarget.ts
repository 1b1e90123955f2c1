// The targets that what is chosen elsewhere in the page stands for.
import { selectedOf } from '../../edit/objects/objects';
import { classPrototype } from '../../edit/objects/ownThings';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { characterOf, characterOfKind } from '../../level/characters/characters';
import { lookIn } from '../../level/characters/lookProperty';
import { posesOf } from '../../level/characters/poses';
import { boundsOf, type Point } from '../../level/geometry/plane';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { type BuiltInKind, isThingKind, kindOf, looksLike } from '../../level/meaning/kinds';
import { thingOfObject } from '../../level/meaning/things';
import type { ProjectPath } from '../../level/paths';
import { propertiesOf } from '../../level/properties/inheritance';
import type { Template } from '../../level/template';
import { sheetLayout, tileIds, type Tileset } from '../../level/tileset';
import { templateAt } from '../../project/link';
import { inView, spriteOf, SPRITES } from '../../render/things/spriteOf';
import { levelOf, type State } from '../store';
import { heldTiles, shownTileset } from '../tilesets/view';
import { type PixelTarget, refOf, tileTarget } from './target';

/** The tiles as they lie on their sheet, if they fill a rectangle there. */
function blockOnSheet(use: TilesetUse, ids: readonly number[]): PixelTarget | undefined {
  const { columns } = sheetLayout(use.tileset);
  const placeOf = (id: number): Point => ({ x: id % columns, y: Math.floor(id / columns) });
  const { width, height } = boundsOf(ids.map(placeOf));
  return (width + 1) * (height + 1) === ids.length
    ? { kind: 'tiles', tileset: refOf(use), ids, columns: width + 1 }
    : undefined;
}

/** For ids in rising order. A collection's tiles differ in size, so of those it is the first. */
export const targetOfTiles = (use: TilesetUse, ids: readonly number[]): PixelTarget =>
  (use.tileset.image && blockOnSheet(use, ids)) ?? tileTarget(use, ids[0] ?? 0);

/** The stamp's tiles of the tileset in the palette, or else its first tile. */
export function targetInPalette(state: State): PixelTarget | undefined {
  const use = shownTileset(state);
  if (!use || use.tileset.missing) return undefined;
  const held = heldTiles(state, use.firstGid);
  if (held.length < 2 || !use.tileset.image) return tileTarget(use, held[0] ?? tileIds(use.tileset)[0] ?? 0);
  const { gids, width } = state.desk.editor.stamp;
  const isHeld = new Set(held);
  const ids = gids
    .map((gid) => withoutFlips(gid) - use.firstGid)
    .map((id) => (isHeld.has(id) ? id : undefined));
  // A stamp from the map keeps its own arrangement, so that its seams can be drawn across.
  return blockOnSheet(use, held) ?? { kind: 'tiles', tileset: refOf(use), ids, columns: width };
}

const targetOfCharacter = (tileset: Tileset | undefined): PixelTarget | undefined =>
  tileset?.path === undefined ? undefined : { kind: 'character', tileset: { path: tileset.path } };

/** For a tileset's file, which the palette may not have: a character's poses, or else the whole sheet. */
export function targetOfFile(tileset: Tileset, path: ProjectPath): PixelTarget {
  if (posesOf(tileset).size > 0) return { kind: 'character', tileset: { path } };
  return tileset.image?.path === undefined
    ? { kind: 'tiles', tileset: { path }, ids: tileIds(tileset).slice(0, 1), columns: 1 }
    : { kind: 'image', path: tileset.image.path };
}

function targetOfGid({ tilesets }: Level, gid: Gid): PixelTarget | undefined {
  const tile = resolveGid(tilesets, gid);
  return tile && !tile.tileset.missing ? tileTarget(tile, tile.id) : undefined;
}

/** What the first selected object is drawn with. */
export function targetOfSelected({ desk: { editor } }: State): PixelTarget | undefined {
  const [{ level }, [placed]] = [editor, selectedOf(editor)];
  if (!placed) return undefined;
  const thing = thingOfObject(level, placed);
  const name = thing && spriteOf(level, thing);
  return (
    targetOfCharacter(thing && characterOf(level, thing)) ??
    targetOfGid(level, placed.object.gid) ??
    (name && { kind: 'sprite', name })
  );
}

const targetOfKind = (level: Level, kind: BuiltInKind): PixelTarget =>
  targetOfCharacter(characterOfKind(level, kind)) ?? { kind: 'sprite', name: inView(level, SPRITES[kind]) };

/** Its tile, its character, or else the art of the thing that it plays or looks like. A bare shape has none. */
function targetOfTemplate(level: Level, { object, tileset }: Template): PixelTarget | undefined {
  if (tileset && object.gid) {
    const use = level.tilesets.find((own) => own.tileset === tileset) ?? { firstGid: 1, tileset };
    return tileTarget(use, withoutFlips(object.gid) - 1);
  }
  const properties = propertiesOf(level.types, 'object', object);
  const path = lookIn(properties);
  if (path) return { kind: 'character', tileset: { path } };
  const played = kindOf({ className: object.className, properties });
  const kind = played === 'custom' ? looksLike(properties) : played;
  return kind && targetOfKind(level, kind);
}

/** What the thing, class or template in hand is drawn with. */
export function targetOfThingInHand(state: State): PixelTarget | undefined {
  if (state.tool !== 'place') return undefined;
  const [level, { thingKind, templatePath }] = [levelOf(state), state.desk.editor];
  if (templatePath === undefined && isThingKind(thingKind)) return targetOfKind(level, thingKind);
  const template =
    templatePath === undefined ? classPrototype(level, thingKind) : templateAt(state.project, templatePath);
  return template && targetOfTemplate(level, template);
}

export const targetOfThing = (state: State): PixelTarget | undefined =>
  targetOfThingInHand(state) ?? targetOfSelected(state);
