// What a wire is attached to: an object, or a painted thing.
import { GridDraft } from '../../level/cells/gridDraft';
import { cellCentre } from '../../level/geometry';
import { centreOf, type Point, samePoint, subtract } from '../../level/geometry/plane';
import { findLayer, findObject, mapLayers, type PlacedObject } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { isSolidThing } from '../../level/meaning/blocking';
import { type FlagUse, flagUsesOf } from '../../level/meaning/flagUses';
import { type Thing, thingOfObject, thingsOf } from '../../level/meaning/things';
import { DEFAULT_OBJECT } from '../../level/objects';
import { objectClass, objectProperties } from '../../level/properties/inheritance';
import type { Properties, Property } from '../../level/properties/properties';
import type { Editor } from '../editor';
import { requireEditable, tilesAt } from '../layers/editable';
import { objectsUnder } from '../objects/hitTest';
import { addObjects, changeObjects, homeForObjects, movedObject } from '../objects/objects';
import { type Texts, withTexts } from '../objects/withTexts';
import { tileSize } from '../objectTools/look';
import { seenCentre } from '../objectTools/seen';
import type { Pointer } from '../tools/tool';

/** It has an object, a thing or both. */
export interface End {
  readonly key: string;
  readonly placed?: PlacedObject;
  readonly thing?: Thing;
  /** With all that it inherits. */
  readonly properties: Properties;
  readonly uses: readonly FlagUse[];
  /** What to call it: its class, or else what it is. */
  readonly noun: string;
  readonly centre: Point;
  /** Whether it stands in the way, or would with an action. */
  readonly blocks: boolean;
}

const SOME_ACTION: Property = { name: 'onBump', type: 'string', value: 'win' };

function blocksWithAction(level: Level, { object, home }: PlacedObject): boolean {
  const acting = { ...object, properties: [...object.properties, SOME_ACTION] };
  const thing = thingOfObject(level, { object: acting, home });
  return !!thing && isSolidThing(level, thing);
}

export function endOfObject(level: Level, placed: PlacedObject): End {
  const [{ object }, thing] = [placed, thingOfObject(level, placed)];
  return {
    key: `object ${object.id}`,
    placed,
    thing,
    properties: objectProperties(level, object),
    uses: thing ? flagUsesOf(thing) : [],
    noun: objectClass(level, object) || 'object',
    centre: seenCentre(level, placed),
    blocks: blocksWithAction(level, placed),
  };
}

function paintedEnd(level: Level, pointer: Pointer): End | undefined {
  for (const { gid, home, cell } of tilesAt(level, pointer)) {
    const thing = thingsOf(level).find(
      (each) => each.layerId === home.layer.id && samePoint(each.cell, cell),
    );
    if (!thing) continue;
    const { key, properties, box } = thing;
    const noun = resolveGid(level.tilesets, gid)?.tile?.className ?? '';
    return {
      key,
      thing,
      properties,
      uses: flagUsesOf(thing),
      noun: noun || 'tile',
      centre: centreOf(box),
      blocks: isSolidThing(level, thing),
    };
  }
  return undefined;
}

/** What uses a flag comes first, then any thing, then any object. A locked layer counts, since one end may do. */
export function endAt(level: Level, pointer: Pointer): End | undefined {
  const ends = [
    ...objectsUnder(level, pointer, ({ visible }) => visible).map((placed) => endOfObject(level, placed)),
    paintedEnd(level, pointer) ?? [],
  ].flat();
  return ends.find(({ uses }) => uses.length > 0) ?? ends.find(({ thing }) => thing) ?? ends[0];
}

/** Throws a `Refusal` if it is on a locked or hidden layer. */
export function requireChangeable(level: Level, { placed, thing }: End): void {
  const home = placed?.home ?? findLayer(level, thing?.layerId ?? 0);
  if (home) requireEditable(home);
}

/** A cell has no properties of its own, so the painted thing becomes a tile object, under `level.nextObjectId`. */
function lifted(editor: Editor, { gid, cell, layerId: from }: Thing): Level {
  const { level, layerId } = homeForObjects({ ...editor, picksLayer: true });
  const id = level.nextObjectId;
  const added = addObjects(level, layerId, [{ ...DEFAULT_OBJECT, gid, ...tileSize(level, gid) }]);
  const inPlace = changeObjects(added, [id], (object) => {
    const placed = findObject(added, id);
    return placed
      ? movedObject(added, placed, subtract(cellCentre(added, cell), seenCentre(added, placed)))
      : object;
  });
  return mapLayers(inPlace, (layer) => {
    if (layer.id !== from || layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    draft.set(cell.x, cell.y, 0);
    return { ...layer, cells: draft.finish() };
  });
}

export function changeEnd(editor: Editor, end: End, texts: Texts | undefined): Editor {
  if (!texts) return editor;
  requireChangeable(editor.level, end);
  const id = end.placed?.object.id ?? editor.level.nextObjectId;
  const level = !end.placed && end.thing ? lifted(editor, end.thing) : editor.level;
  return { ...editor, level: changeObjects(level, [id], (object) => withTexts(level, object, texts)) };
}
