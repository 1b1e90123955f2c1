import { geometryOf } from '../../level/geometry';
import { add, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import { findLayer, type PlacedObject } from '../../level/layerTree';
import { isArea } from '../../level/meaning/footprint';
import { isThingKind } from '../../level/meaning/kinds';
import { kindOfObject, thingOfObject, thingsOf } from '../../level/meaning/things';
import { topologyOf, wrapCell } from '../../level/geometry/wrap';
import type { MapObject } from '../../level/objects';
import type { Template } from '../../level/template';
import { fileName, withoutExtension } from '../../level/paths';
import { openingWalls } from '../painting/doorway';
import type { Editor } from '../editor';
import { objectsUnder } from '../objects/hitTest';
import { addObjects, deleteObjects, movedObject, putObjects } from '../objects/objects';
import { classPrototype, isLike, newOwnThing } from '../objects/ownThings';
import { newThing, placeThing } from '../objects/things';
import { Refusal } from '../refusal';
import { dragObjects } from './dragObjects';
import { dragOut, dragsOut } from './dragOut';
import { drift } from './seen';
import { click, type Pointer, type Preview, type Tool } from '../tools/tool';

/** What is placed, unless it is a built-in thing. */
function prototypeOf({ level, thingKind, templatePath }: Editor, pointer: Pointer): Template | undefined {
  if (templatePath === undefined)
    return isThingKind(thingKind) ? undefined : classPrototype(level, thingKind);
  const instance = pointer.instanceOf?.(templatePath);
  if (!instance) throw new Refusal(`${fileName(templatePath)} is gone. Choose another of the Things.`);
  return instance;
}

/** Other things are placed on these, and do not take hold of them. */
const FLOORS: readonly unknown[] = ['ice', 'conveyor', 'crumble', 'platform'];

function thingUnder({ level, thingKind }: Editor, pointer: Pointer, own?: Template): number | undefined {
  function isHeld(placed: PlacedObject): boolean {
    const thing = thingOfObject(level, placed);
    const isFloor =
      thing && (FLOORS.includes(thing.kind) || (thing.kind === 'custom' && isArea(level, thing)));
    return (!!thing && !isFloor) || (own ? isLike(level, own, placed.object) : thing?.kind === thingKind);
  }
  return pointer.shift ? undefined : objectsUnder(level, pointer).find(isHeld)?.object.id;
}

/**
 * Things stand on the map's own cells, whatever the chosen layer's offset. They are seen `shift` away from there
 * only on an object layer with parallax that was chosen by hand.
 */
function aimedAt({ level, layerId, picksLayer }: Editor, pointer: Pointer): { cell?: Point; shift: Point } {
  const chosen = picksLayer ? undefined : findLayer(level, layerId);
  const shift = chosen?.layer.kind === 'objects' ? drift(level, chosen, pointer.viewCentre) : ORIGIN;
  return {
    shift,
    cell: wrapCell(topologyOf(level), geometryOf(level).cellAt(subtract(pointer.world, shift))),
  };
}

/** As the built-in one is placed, so that nothing is lost with it. */
const isBare = ({ className, name, gid, template, properties }: MapObject): boolean =>
  className === 'player' && !name && !gid && !template && properties.length === 0;

/**
 * The game starts at a map's first player, so one that is alone gives way to a new one: it moves if it is the like,
 * and a template replaces a bare one. With Shift, or among several, as in games with spawn points, one is added.
 */
function placed(
  editor: Editor,
  own: Template | undefined,
  cell: Point,
  { coverage, shift }: Pointer,
): Editor {
  const { thingKind } = editor;
  if (!own) return isThingKind(thingKind) ? placeThing(editor, thingKind, cell, coverage) : editor;
  const { level, ...thing } = newOwnThing(editor, own, cell, coverage);
  const [layerId, object] = [thing.home.layer.id, movedObject(level, thing, ORIGIN)];
  const isPlayer = !shift && kindOfObject(level, object) === 'player';
  const players = isPlayer ? thingsOf(level).filter(({ kind }) => kind === 'player') : [];
  const old = players.length === 1 ? players[0]?.object : undefined;
  if (old && isLike(level, own, old)) return placeThing(editor, 'player', cell, coverage);
  // Portals may lead to its id.
  if (old && object.template && isBare(old))
    return {
      ...editor,
      level: putObjects(deleteObjects(level, [old.id]), layerId, [{ ...object, id: old.id }]),
      selectedObjects: [old.id],
    };
  return { ...editor, level: addObjects(level, layerId, [object]), selectedObjects: [level.nextObjectId] };
}

function ghostOf(editor: Editor, own: Template, cell: Point, { coverage }: Pointer): Preview {
  const { level, object, home } = newOwnThing(editor, own, cell, coverage);
  return !object.gid && (kindOfObject(level, object) ?? 'custom') !== 'custom'
    ? { thing: { ...object, ...add(object, home.offset) } }
    : { ghosts: [{ object, home }], ghostLevel: level };
}

function previewAt(editor: Editor, pointer: Pointer): Preview {
  const { level, thingKind } = editor;
  const own = prototypeOf(editor, pointer);
  const objectId = thingUnder(editor, pointer, own);
  const { cell, shift } = aimedAt(editor, pointer);
  if (objectId !== undefined || !cell) return { objectId, outlines: [] };
  const way = subtract(shift, pointer.layerShift);
  return {
    ...(own
      ? ghostOf(editor, own, cell, pointer)
      : isThingKind(thingKind) && { thing: newThing(level, thingKind, cell, subtract(ORIGIN, shift)) }),
    outlines: [
      geometryOf(level)
        .cellOutline(cell)
        .map((corner) => add(corner, way)),
    ],
  };
}

/** Places the chosen thing. A press on a thing, or on another like it, takes hold of that instead, unless Shift is down. */
export const place: Tool = {
  press(editor, pointer) {
    const { thingKind, templatePath } = editor;
    const own = prototypeOf(editor, pointer);
    const id = thingUnder(editor, pointer, own);
    if (id !== undefined) return dragObjects('Move', { ...editor, selectedObjects: [id] }, pointer);
    const { cell } = aimedAt(editor, pointer);
    const label = `Place ${templatePath === undefined ? thingKind : withoutExtension(fileName(templatePath))}`;
    const drag = dragsOut(editor) ? dragOut : dragObjects;
    return cell
      ? openingWalls(drag(label, placed(editor, own, cell, pointer), pointer))
      : click(label, editor);
  },
  preview(editor, pointer) {
    try {
      return previewAt(editor, pointer);
    } catch (error) {
      if (error instanceof Refusal) return { cursor: 'not-allowed' };
      throw error;
    }
  },
};
